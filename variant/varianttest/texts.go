package varianttest

import (
	"errors"
	"fmt"

	"github.com/homeward-go/homeward/variant"
)

// readRulesBack makes twins of the rules from their two texts.
func (c *checker) readRulesBack() error {
	full, err := c.r.FullText()
	if errors.Is(err, variant.ErrUnnamed) {
		return nil
	}
	for _, text := range []string{c.r.String(), full} {
		back, err := variant.Parse(text)
		if err != nil {
			return fmt.Errorf("the rules' text does not read back: %w", err)
		}
		if back.String() != c.r.String() {
			return fmt.Errorf("the text %q reads back as %q", text, back)
		}
		c.twins = append(c.twins, twin{r: back, fault: "the rules' text reads back as another game"})
	}
	return nil
}

func (c *checker) readPositionBack() error {
	back, err := variant.ParseState(c.r, c.at.String())
	if err != nil {
		return fmt.Errorf("the position does not read back: %w", err)
	}
	if back != c.at {
		return fmt.Errorf("the position reads back as another, %v", back)
	}
	for _, m := range c.r.AppendMoves(nil, c.at) {
		if back, err := variant.ParseMove(m.String()); err != nil || back != m {
			return errors.Join(fmt.Errorf("the move %v does not read back", m), err)
		}
	}
	return nil
}
