package ai_test

import (
	"fmt"
	"log"
	"math/rand/v2"
	"slices"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

// One episode, played by an agent that takes the first legal action.
func ExampleEncoding() {
	rules, err := ludo.New(ludo.Classic)
	if err != nil {
		log.Fatal(err)
	}
	agent := func(_ []float32, mask []bool) int { return slices.Index(mask, true) }
	random := rand.New(rand.NewPCG(1, 2))

	enc, set := ai.NewEncoding(rules), rules.Dice()
	var seen []float32
	var mask []bool
	s := rules.Start()
	for step := 0; step < 10_000 && s.Phase() != variant.Over; step++ {
		if s.Phase() == variant.Rolling {
			s = rules.Roll(s, set.Roll(random.IntN(set.Ways())), nil)
			continue
		}
		seen = enc.AppendObservation(seen[:0], s, s.Mover())
		mask = enc.AppendMask(mask[:0], s)
		if m, legal := enc.Move(s, agent(seen, mask)); legal {
			s = rules.Move(s, m, nil)
		}
	}
	fmt.Println(enc.Actions(), "actions,", enc.Features(), "features:", s.Phase())
	// Output: 20 actions, 1042 features: over
}
