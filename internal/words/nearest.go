package words

import (
	"fmt"
	"strings"
)

// Unknown returns the error for a word that is none of the known ones. It
// suggests the nearest, and lists them all if they are few or none is near.
func Unknown(what, word string, known []string) error {
	hint := ""
	near, isNear := Nearest(word, known)
	if isNear {
		hint = fmt.Sprintf("; did you mean %q?", near)
	}
	if !isNear || len(known) <= 8 {
		hint = " (known: " + strings.Join(known, ", ") + ")" + hint
	}
	return fmt.Errorf("unknown %s %s%s", what, Quote(word), hint)
}

// Nearest returns the known word that a misspelt one may stand for.
func Nearest(word string, known []string) (best string, ok bool) {
	const longest = 64
	if word == "" || len(word) > longest {
		return "", false
	}
	least := 1 + (len(word)+1)/2
	if len(word) == 1 {
		least = 0 // any letter is one edit from any other
	}
	for _, k := range known {
		d := distance(word, k)
		if _, tail, cut := strings.Cut(k, "/"); cut {
			d = min(d, distance(word, tail))
		}
		if len(word) >= 3 && strings.HasPrefix(k, word) {
			d = min(d, 1)
		}
		if d < least {
			best, least, ok = k, d, true
		}
	}
	return best, ok
}

// distance is Levenshtein's edit distance.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
