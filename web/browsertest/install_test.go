package browsertest

import (
	"archive/zip"
	"bufio"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	module  = "github.com/homeward-go/homeward"
	version = "v0.0.1"
)

// publish writes the checkout's Go files and page into a folder that serves as a module proxy.
func publish(t *testing.T) (proxy string) {
	t.Helper()
	proxy = t.TempDir()
	dir := filepath.Join(proxy, module, "@v")
	require.NoError(t, os.MkdirAll(dir, 0o755))
	mod, err := os.ReadFile(filepath.Join(repository, "go.mod"))
	require.NoError(t, err)
	for name, text := range map[string]string{"list": version, version + ".info": `{"Version":"` + version + `"}`, version + ".mod": string(mod)} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	file, err := os.Create(filepath.Join(dir, version+".zip"))
	require.NoError(t, err)
	defer file.Close()
	archive := zip.NewWriter(file)
	source := os.DirFS(repository)
	require.NoError(t, fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		if entry.IsDir() {
			if _, err := fs.Stat(source, name+"/go.mod"); err == nil || entry.Name() == "testdata" || entry.Name()[0] == '.' {
				return fs.SkipDir
			}
			return nil
		}
		data, err := fs.ReadFile(source, name)
		if err != nil {
			return err
		}
		w, err := archive.Create(module + "@" + version + "/" + name)
		if err == nil {
			_, err = w.Write(data)
		}
		return err
	}))
	require.NoError(t, archive.Close())
	return proxy
}

func fileURL(dir string) string { return "file:///" + strings.TrimPrefix(filepath.ToSlash(dir), "/") }

// With -trimpath the program does not know where its source was, and has to find it by version.
func TestAnInstalledCommandServesTheGame(t *testing.T) {
	cache, err := exec.Command("go", "env", "GOMODCACHE").Output()
	require.NoError(t, err)
	bin := t.TempDir()
	env := append(os.Environ(), "GOBIN="+bin, "GOMODCACHE="+t.TempDir(), "GOSUMDB=off", "GOFLAGS=", "GONOPROXY=none",
		"GOPROXY="+fileURL(publish(t))+","+fileURL(filepath.Join(strings.TrimSpace(string(cache)), "cache", "download")))
	command := func(name string, args ...string) *exec.Cmd {
		cmd := exec.Command(name, args...)
		cmd.Dir, cmd.Env = bin, env
		return cmd
	}
	t.Cleanup(func() { assert.NoError(t, command("go", "clean", "-modcache").Run()) }) // it is read-only
	out, err := command("go", "install", "-trimpath", module+"/cmd/homeward@"+version).CombinedOutput()
	require.NoError(t, err, "%s", out)

	web := command(filepath.Join(bin, "homeward"), "web", "-addr", "127.0.0.1:0")
	web.Stderr = os.Stderr
	stdout, err := web.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, web.Start())
	t.Cleanup(func() {
		assert.NoError(t, web.Process.Kill())
		_ = web.Wait() // it reports the kill
	})
	line, err := bufio.NewReader(stdout).ReadString('\n')
	require.NoError(t, err)

	tb := newTab(t, desktop)
	tb.navigate(func() { require.NoError(t, tb.page.Navigate(strings.TrimSpace(strings.TrimPrefix(line, "Play at ")))) })
	tb.click("#play")
	assert.Equal(t, "roll", tb.waiting())
	tb.until(`navigator.serviceWorker.controller`)
}
