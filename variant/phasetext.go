package variant

import (
	"fmt"
)

// MarshalText returns "rolling", "moving" or "over".
func (p Phase) MarshalText() ([]byte, error) {
	if p > Over {
		return nil, fmt.Errorf("there is no %v", p)
	}
	return []byte(p.String()), nil
}

// UnmarshalText reads what MarshalText writes.
func (p *Phase) UnmarshalText(text []byte) error {
	i, err := indexOfWord("phase", text, []string{Rolling.String(), Moving.String(), Over.String()})
	if err == nil {
		*p = Phase(i)
	}
	return err
}
