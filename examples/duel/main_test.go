package main

import (
	"bufio"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPersonPlaysToTheEnd(t *testing.T) {
	out, err := os.Create(filepath.Join(t.TempDir(), "out"))
	require.NoError(t, err)
	defer out.Close()
	stdout := os.Stdout
	defer func() { os.Stdout = stdout }()
	os.Stdout, keyboard = out, bufio.NewScanner(strings.NewReader(strings.Repeat("9\nno\n 1\r\n", 10_000)))
	main()

	shown, err := os.ReadFile(out.Name())
	require.NoError(t, err)
	assert.Regexp(t, `(?s)Your move.*\n(Red|Blue) wins\n`, string(shown))
}
