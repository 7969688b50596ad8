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
// the first few forfeits. A comparison adds the baseline's, and the difference.
func (r *Result) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s, seed %d: %d", printable(r.shortRules()), r.Seed, r.Completed())
	if r.Completed() != r.Games && r.Verdict() == Undecided {
		fmt.Fprintf(&b, " of %d", r.Games)
	}
	b.WriteString(" games")
	if r.Shard.Count > 1 {
		fmt.Fprintf(&b, ", shard %v", r.Shard)
	}
	r.writeGames(&b)
	if r.Paired != nil {
		b.WriteString("the baseline, on the same seats and dice")
		r.Paired.Baseline.writeGames(&b)
		r.writeDifference(&b)
	}
	return strings.TrimSuffix(b.String(), "\n")
}

func (r *Result) shortRules() string {
	if parsed, err := variant.Parse(r.Rules); err == nil {
		return parsed.String()
	}
	return r.Rules
}

// writeGames ends a heading, and writes the table under it.
func (r *Result) writeGames(b *strings.Builder) {
	if r.Stuck > 0 {
		fmt.Fprintf(b, ", %d stuck and ended on score (no seat could ever move again)", r.Stuck)
	}
	if r.Drawn > 0 {
		fmt.Fprintf(b, ", %d drawn", r.Drawn)
	}
	if r.Unfinished > 0 {
		fmt.Fprintf(b, ", %d unfinished after %d rolls", r.Unfinished, r.MaxRolls)
	}
	b.WriteString("\n")
	sides := 0
	for _, s := range r.Scores {
		sides += s.Sides
	}
	// The name comes last, where its width on screen cannot upset the columns.
	columns := tabwriter.NewWriter(b, 0, 0, 2, ' ', tabwriter.AlignRight)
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
	r.writeForfeits(b)
}

func (r *Result) writeDifference(b *strings.Builder) {
	d, p := r.Difference(), r.Paired
	fmt.Fprintf(b, "difference: %+.2f points, 95%% interval %+.2f to %+.2f", 100*d.Value, 100*d.Low, 100*d.High)
	if d.LuckRemoved {
		fmt.Fprintf(b, ", without the luck that %s saw", printable(p.Judge))
	}
	b.WriteString("\n")
	if t := p.Test.withDefaults(); t != (Test{}) {
		verdict := string(r.Verdict())
		if r.Shard.Count > 1 {
			verdict = "merge the shards"
		}
		fmt.Fprintf(b, "test for %+.4g points, with error rates of %.4g%% and %.4g%%: %s\n", 100*t.Gain, 100*t.Alpha, 100*t.Beta, verdict)
	}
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
