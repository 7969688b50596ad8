package bind

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestThePageHasEveryCallWithItsArguments(t *testing.T) {
	page, err := os.ReadFile("../docs/bind.md")
	require.NoError(t, err)
	// A paragraph names the prefix, and the argument, that the calls of the next table share.
	shared, mention := regexp.MustCompile("begins? with `(\\w+)\\.`"), regexp.MustCompile("`([\\w.]+)\\(([^)]*)\\)`")
	var subject string
	var documented, declared []string
	for block := range strings.SplitSeq(string(page), "\n\n") {
		if !strings.HasPrefix(block, "|") {
			subject = ""
		}
		if match := shared.FindStringSubmatch(block); match != nil {
			subject = match[1]
		}
		for _, match := range mention.FindAllStringSubmatch(block, -1) {
			params := strings.Fields(subject + " " + strings.NewReplacer(",", "", "?", "").Replace(match[2]))
			documented = append(documented, strings.TrimPrefix(subject+"."+match[1], ".")+" "+strings.Join(params, " "))
		}
	}
	for name, handler := range calls {
		declared = append(declared, name+" "+strings.Join(handler.Params(), " "))
	}
	for _, signature := range declared {
		assert.True(t, slices.Contains(documented, signature), "docs/bind.md lacks %q", signature)
	}
	for _, signature := range documented {
		assert.True(t, slices.Contains(declared, signature), "there is no call %q", signature)
	}
}
