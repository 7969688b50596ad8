package browsertest

import (
	"crypto/rand"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
)

var (
	browser *rod.Browser
	siteDir string // what the web command wrote
	seed    uint64
)

func TestMain(m *testing.M) {
	flag.StringVar(&siteDir, "site", "", "test the game in this `folder`, rather than build it")
	flag.DurationVar(&patience, "patience", 2*time.Minute, "the longest `time` to wait for any one thing")
	flag.Uint64Var(&seed, "seed", 1, "the `seed` of the dice that the page and the host throw")
	flag.Parse()
	rand.Reader = secrets
	code, err := withBrowser(m.Run)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}

func withBrowser(run func() int) (code int, err error) {
	if siteDir == "" {
		if siteDir, err = os.MkdirTemp("", "homeward-site"); err != nil {
			return 0, err
		}
		defer os.RemoveAll(siteDir)
		if err := buildSite("./cmd/homeward", siteDir); err != nil {
			return 0, err
		}
	}

	var quit func()
	if browser, quit, err = startChromium(); err != nil {
		return 0, err
	}
	defer quit()
	return run(), nil
}

// buildSite has a program of the repository write its browser game to a folder.
func buildSite(program, dir string) error {
	build := exec.Command("go", "run", program, "web", "-out", dir)
	build.Dir = repository
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building the game: %w\n%s", err, out)
	}
	return nil
}

// startChromium starts a browser with a profile of its own.
func startChromium() (started *rod.Browser, quit func(), err error) {
	bin, err := findProgram("chromium", "chromium-browser", "google-chrome")
	if err != nil {
		return nil, nil, err
	}
	chromium := launcher.New().Bin(bin).NoSandbox(os.Geteuid() == 0).
		Set("disable-gpu").Set("disable-quic").Set("disable-component-update").Set("no-proxy-server").
		// These only save time: no address bar, and no second, optimising compile of the engine.
		Append("disable-features", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup").Set("js-flags", "--liftoff-only").
		Set("accept-lang", "en-GB"). // whatever the machine's language
		Set("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	address, err := chromium.Launch()
	if err != nil {
		return nil, nil, fmt.Errorf("starting %s: %w", bin, err)
	}
	quit = func() {
		chromium.Kill()
		chromium.Cleanup()
	}
	started = rod.New().ControlURL(address).NoDefaultDevice()
	if err := started.Connect(); err != nil {
		quit()
		return nil, nil, err
	}
	return started, quit, nil
}

const repository = "../.."

// findProgram returns the first of the names that is on PATH.
func findProgram(names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("these tests need %s on PATH", strings.Join(names, " or "))
}
