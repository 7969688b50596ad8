package main

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The real download is tested by .ci/oldest.
func TestAGoWithoutALoaderIsReplacedOnlyIfItMayDownload(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for go is a shell script")
	}
	dir := t.TempDir()
	const script = "#!/bin/sh\n[ $2 = GOROOT ] && echo \"${0%/*}/$GOTOOLCHAIN\" || echo $GOTOOLCHAIN\n"
	require.NoError(t, os.WriteFile(filepath.Join(dir, "go"), []byte(script), 0o700))
	t.Setenv("PATH", dir)
	find := func(setting string) (toolchain, []byte, error) {
		t.Setenv("GOTOOLCHAIN", setting)
		return findToolchain(context.Background(), dir)
	}
	const cure = "install Go from"
	_, _, err := find("auto")
	assert.ErrorContains(t, err, cure, "the download has failed")

	require.NoError(t, site{string(goWithLoader) + "/lib/wasm/wasm_exec.js": []byte("new")}.write(dir))
	found, loader, err := find("go1.23.0")
	require.NoError(t, err)
	assert.Equal(t, goWithLoader, found)
	assert.Equal(t, "new", string(loader))
	for _, setting := range []string{"local", "go1.23.0+path"} {
		_, _, err = find(setting)
		assert.ErrorContains(t, err, cure, setting)
	}
}
