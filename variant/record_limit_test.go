package variant_test

import (
	"bytes"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// hostileRecords fills a size with each part of a record that can repeat.
func hostileRecords(size int) map[string][]byte {
	const text, object = "homeward record 1\nrules aeroplane players=2\n", `{"format":"homeward record","version":1,"rules":"aeroplane players=2",`
	pledge := "dice pledge " + dice.Commitment{}.String()
	records := map[string][]byte{}
	for name, parts := range map[string][3]string{
		"actions":      {text, "red roll 1\nblue roll 1\n", "end"},
		"blank lines":  {text, "\n", "end"},
		"one line":     {text + "red move ", "9", "\nend"},
		"script":       {text + "dice script", " 1", "\nend"},
		"ahead":        {text + "ahead", " 1", "\nend"},
		"seeds":        {text + pledge, `""`, "\nend"},
		"json actions": {object + `"actions":[`, `{"seat":"red","kind":"roll","roll":"1"},{"seat":"blue","kind":"roll","roll":"1"},`, `{}]}`},
		"json empties": {object + `"actions":[`, `{},`, `{}]}`},
		"json members": {object, `"":0,`, `"actions":[]}`},
		"json depth":   {object + `"actions":`, `[`, ``},
	} {
		records[name] = []byte(parts[0] + strings.Repeat(parts[1], (size-len(parts[0])-len(parts[2]))/len(parts[1])) + parts[2])
	}
	return records
}

func TestHostileRecordsKeepLittleMemory(t *testing.T) {
	const size = 256 << 10
	live := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	for name, data := range hostileRecords(size) {
		before := live()
		g, err := variant.Load(bytes.NewReader(data))
		assert.Less(t, live()-before, 12*size, name)
		assert.Less(t, len(fmt.Sprint(err)), 500, name)
		runtime.KeepAlive(g)
	}
}

type endlessSpaces struct{}

func (endlessSpaces) Read(p []byte) (int, error) { return copy(p, strings.Repeat(" ", 1<<16)), nil }

func TestARecordPastTheLimitIsRefused(t *testing.T) {
	_, err := variant.Load(io.MultiReader(strings.NewReader(shortRecord), endlessSpaces{}))
	assert.ErrorContains(t, err, "at most 16 MiB")
	g := gameAt(t, "ludo", "", variant.WithDice(dice.Pledge{Seeds: []string{strings.Repeat("x", 1<<20)}}))
	_, err = g.MarshalText()
	assert.ErrorContains(t, err, "at most 1 MiB")
	_, err = variant.Load(bytes.NewReader(hostileRecords(2 << 20)["script"]))
	assert.ErrorContains(t, err, "line 3: a field of a record, such as its dice, has at most 1 MiB")
}
