package arena

import (
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"
	"unicode/utf8"

	"github.com/homeward-go/homeward/variant"
)

// String returns the result as a table with a line for each entrant, and then
// the first few forfeits.
func (r *Result) String() string {
	var b strings.Builder
	r.writeHeading(&b)
	sides := 0
	for _, s := range r.Scores {
		sides += s.Sides
	}
	// The name comes last, where its width on screen cannot upset the columns.
	columns := tabwriter.NewWriter(&b, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(columns, "won\t95% interval\teven\twins\tforfeits\ttime/move\t  bot")
	for i, s := range r.Scores {
		rate, name := r.WinRate(i), printable(s.Name)
		if s.Sides > 1 {
			name += fmt.Sprintf(" (%d sides)", s.Sides)
		}
		fmt.Fprintf(columns, "%.1f%%\t%.1f to %.1f%%\t%.1f%%\t%d\t%d\t%s\t  %s\n", 100*rate.Value, 100*rate.Low, 100*rate.High,
			100*float64(s.Sides)/float64(sides), s.Wins, s.Forfeits, s.timePerMove(), name)
	}
	columns.Flush()
	r.writeForfeits(&b)
	return strings.TrimSuffix(b.String(), "\n")
}

func (r *Result) writeHeading(b *strings.Builder) {
	rules := r.Rules
	if parsed, err := variant.Parse(rules); err == nil {
		rules = parsed.String()
	}
	fmt.Fprintf(b, "%s, seed %d: %d", printable(rules), r.Seed, r.Completed())
	if r.Completed() != r.Games {
		fmt.Fprintf(b, " of %d", r.Games)
	}
	b.WriteString(" games")
	if r.Shard.Count > 1 {
		fmt.Fprintf(b, ", shard %v", r.Shard)
	}
	if r.Unfinished > 0 {
		fmt.Fprintf(b, ", %d unfinished after %d rolls", r.Unfinished, r.MaxRolls)
	}
	b.WriteString("\n")
}

func (r *Result) writeForfeits(b *strings.Builder) {
	const most = 5
	unlisted := 0
	for _, s := range r.Scores {
		unlisted += s.Forfeits
	}
	for _, f := range r.Forfeits[:min(len(r.Forfeits), most)] {
		fmt.Fprintf(b, "game %d: %s forfeited as %v: %s: %s\n",
			f.Game, printable(r.Scores[f.Entrant].Name), f.Seat, printable(string(f.Cause)), printable(f.Detail))
		unlisted--
	}
	if unlisted > 0 {
		fmt.Fprintf(b, "and %d more forfeits\n", unlisted)
	}
}

func (s Score) timePerMove() string {
	if s.Moves == 0 {
		return "-"
	}
	mean, unit := s.Time/time.Duration(s.Moves), time.Duration(1)
	for mean/unit >= 1000 {
		unit *= 10
	}
	return mean.Round(unit).String()
}

// printable quotes a text that could otherwise steer a terminal or forge a line.
func printable(text string) string {
	if utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsGraphic(r) }) {
		return text
	}
	return strconv.QuoteToGraphic(text)
}
