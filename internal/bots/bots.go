// Package bots reads the bots that a program's own user names, which unlike those
// of a network's client may come from files.
package bots

import (
	"fmt"
	"os"
	"strings"

	"github.com/homeward-go/homeward/ai"
)

// Parse is [ai.Parse], and also reads "weights:FILE" as expert with those weights.
func Parse(text string) (ai.Bot, error) {
	kind, path, _ := strings.Cut(text, ":")
	if !strings.EqualFold(strings.TrimSpace(kind), "weights") {
		return ai.Parse(text)
	}
	weights, err := LoadWeights(strings.TrimSpace(path))
	return ai.Expert{Weights: weights}, err
}

// LoadWeights reads a file that the command train wrote.
func LoadWeights(path string) (*ai.Weights, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	weights, err := ai.LoadWeights(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return weights, nil
}
