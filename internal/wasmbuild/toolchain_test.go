package wasmbuild

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func writeLoader(t *testing.T, dir, text string) {
	t.Helper()
	require.NoError(t, os.CopyFS(dir, fstest.MapFS{"wasm/wasm_exec.js": {Data: []byte(text)}}))
}

func TestLoaderOfGo123(t *testing.T) {
	root := t.TempDir()
	writeLoader(t, filepath.Join(root, "misc"), "old")
	loader, err := readLoader(root)
	require.NoError(t, err)
	assert.Equal(t, "old", string(loader))
}

// The real download is tested by .ci/oldest.
func TestAGoWithoutALoaderIsReplacedOnlyIfItMayDownload(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for go is a shell script")
	}
	dir := t.TempDir()
	const script = "#!/bin/sh\n[ $2 = GOROOT ] && echo \"${0%/*}/$GOTOOLCHAIN\" || echo $GOTOOLCHAIN\n"
	require.NoError(t, os.WriteFile(filepath.Join(dir, "go"), []byte(script), 0o700))
	t.Setenv("PATH", dir)
	find := func(setting string) (Go, []byte, error) {
		t.Setenv("GOTOOLCHAIN", setting)
		return Go{Dir: dir}.withLoader(context.Background())
	}
	const cure = "install Go from"
	_, _, err := find("auto")
	assert.ErrorContains(t, err, cure, "the download has failed")

	writeLoader(t, filepath.Join(dir, goWithLoader, "lib"), "new")
	found, loader, err := find("go1.23.0")
	require.NoError(t, err)
	assert.Contains(t, found.Env, "GOTOOLCHAIN="+goWithLoader)
	assert.Equal(t, "new", string(loader))
	for _, setting := range []string{"local", "go1.23.0+path"} {
		_, _, err = find(setting)
		assert.ErrorContains(t, err, cure, setting)
	}
}
