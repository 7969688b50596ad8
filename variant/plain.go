package variant

import "github.com/homeward-go/homeward/internal/plain"

func init() {
	plain.Rules = func(fast any) any {
		t := fast.(Rules).t
		return Rules{newTables(t.Spec, t.sharedOptions, t.name, false)}
	}
}
