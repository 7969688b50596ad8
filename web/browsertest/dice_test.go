package browsertest

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io"
	"sync/atomic"
	"testing"

	"github.com/homeward-go/homeward/dice"
)

// Online, the rolls follow from the host's secret and the players' seeds. Here the
// secret follows from -seed and the seeds are fixed, so a test plays the same game each time.

// secrets is crypto/rand for the whole run. It leaves ids random, since how
// many are drawn depends on timing.
var secrets = &secretSource{others: rand.Reader}

type secretSource struct {
	others io.Reader
	drawn  atomic.Uint64 // in this test
}

func (s *secretSource) Read(p []byte) (int, error) {
	if len(p) != len(dice.Secret{}) {
		return s.others.Read(p)
	}
	secret := sha256.Sum256(fmt.Append(nil, seed, s.drawn.Add(1)))
	return copy(p, secret[:]), nil
}

// fixPlayerSeed has the engine draw the same bytes each time.
func (s *site) fixPlayerSeed(t *testing.T, player int) {
	t.Helper()
	s.edit(t, "engine.js", "crypto.getRandomValues(loadSlice(sp + 8))", fmt.Sprintf("loadSlice(sp + 8).fill(%d)", player))
}
