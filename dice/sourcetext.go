package dice

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/internal/line"
	"github.com/homeward-go/homeward/internal/words"
)

// FormatSource returns the text of one of this package's sources, and false
// for any other. The text gives away every roll, unless it is that of [Crypto]
// or a [Pledge]. It is one of:
//
//	crypto
//	seeded 42
//	script 6 5+3
//	verifiable-per-seat <secret> "a seed" "another"
//	pledge-per-seat <commitment> "a seed" "another"
//
// The last two lack "-per-seat" if their seats share one sequence.
func FormatSource(source Source) (string, bool) {
	switch s := source.(type) {
	case crypto:
		return "crypto", true
	case seeded:
		return fmt.Sprintf("seeded %d", uint64(s)), true
	case *script:
		text := []byte("script")
		for _, roll := range s.rolls {
			if _, err := roll.MarshalText(); err != nil || roll.Len() == 0 {
				break // no game gets past a roll that no dice can show
			}
			text = fmt.Appendf(text, " %v", roll)
		}
		return string(text), true
	case *verifiable:
		return fmt.Sprintf("verifiable %x%s", s.secret[:], quoteAll(s.seeds)), true
	case verifiablePerSeat:
		return fmt.Sprintf("verifiable-per-seat %x%s", s.secret[:], quoteAll(s.seeds)), true
	case Pledge:
		if s.PerSeat {
			return fmt.Sprintf("pledge-per-seat %v%s", s.Commitment, quoteAll(s.Seeds)), true
		}
		return fmt.Sprintf("pledge %v%s", s.Commitment, quoteAll(s.Seeds)), true
	}
	return "", false
}

func quoteAll(seeds []string) string {
	var text []byte
	for _, seed := range seeds {
		text = strconv.AppendQuote(append(text, ' '), seed)
	}
	return string(text)
}

// ParseSource reads what [FormatSource] writes. Outside the quoted seeds,
// letter case, spacing and a # comment do not matter.
func ParseSource(text string) (Source, error) {
	kind, rest := line.Cut(text)
	switch kind {
	case "crypto":
		return only(Crypto(), rest)
	case "seeded":
		word, rest := line.Cut(rest)
		seed, err := strconv.ParseUint(word, 10, 64)
		if err != nil {
			return nil, fmt.Errorf("the seed %s is not a whole number from 0 to 2^64-1", words.Quote(word))
		}
		return only(Seeded(seed), rest)
	case "script":
		return parseScript(rest)
	case "verifiable", "verifiable-per-seat":
		var secret Secret
		seeds, err := parseSeeds((*[32]byte)(&secret), "secret", rest)
		if err != nil {
			return nil, err
		}
		return newVerifiable(secret, seeds, kind != "verifiable"), nil
	case "pledge", "pledge-per-seat":
		var commitment Commitment
		seeds, err := parseSeeds((*[32]byte)(&commitment), "commitment", rest)
		if err != nil {
			return nil, err
		}
		return Pledge{commitment, seeds, kind != "pledge"}, nil
	}
	return nil, words.Unknown("kind of dice", kind, []string{"crypto", "seeded", "script", "verifiable-per-seat", "pledge-per-seat"})
}

func only(source Source, rest string) (Source, error) {
	if err := line.End(rest); err != nil {
		return nil, err
	}
	return source, nil
}

func parseScript(text string) (Source, error) {
	text = words.Clean(text)
	rolls := make([]Roll, 0, strings.Count(text, " ")+1)
	for text != "" {
		var word string
		word, text, _ = strings.Cut(text, " ")
		roll, err := ParseRoll(word)
		if err != nil {
			return nil, err
		}
		rolls = append(rolls, roll)
	}
	return &script{rolls}, nil
}

// parseSeeds reads a secret or a commitment into key, and returns the seeds after it.
func parseSeeds(key *[32]byte, what, text string) ([]string, error) {
	word, text := line.Cut(text)
	if err := readHex(key, what, []byte(word)); err != nil {
		return nil, err
	}
	seeds := make([]string, 0, strings.Count(text, `"`)/2)
	for !line.Empty(text) {
		seed, rest, err := line.CutQuoted(text)
		if err != nil {
			return nil, err
		}
		seeds, text = append(seeds, seed), rest
	}
	return seeds, nil
}
