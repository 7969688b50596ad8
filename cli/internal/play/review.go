package play

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/homeward-go/homeward/ai"
)

func (s *session) showReview(review *ai.Review) {
	v := s.voice()
	fmt.Fprintln(s.out)
	s.tell("review")
	rows := [][]string{{v.say("review.seat"), v.say("review.rank"), v.say("review.luck"), v.say("review.loss"), v.say("review.errors")}}
	for _, seat := range review.Seats {
		rows = append(rows, []string{
			v.byColour().Seat(seat.Seat), strconv.Itoa(s.Game.State().Rank(seat.Seat)), fmt.Sprintf("%+.1f", 100*seat.Luck), fmt.Sprintf("%.1f", 100*seat.Loss),
			v.say("review.count", "errors", strconv.Itoa(seat.Errors), "choices", strconv.Itoa(seat.Choices)),
		})
	}
	fmt.Fprint(s.out, columns(rows))
	worst := slices.DeleteFunc(slices.Clone(review.Steps), func(step ai.Step) bool {
		return step.Loss < 0.001 || !s.isPerson(step.Action.Seat)
	})
	slices.SortStableFunc(worst, func(a, b ai.Step) int { return cmp.Compare(b.Loss, a.Loss) })
	for _, step := range worst[:min(3, len(worst))] {
		s.tell("review.slip", "move", v.move(step.Action.Move), "loss", fmt.Sprintf("%.1f", 100*step.Loss), "best", v.move(step.Best))
	}
	fmt.Fprintln(s.out)
}

// columns sets a table with its first column to the left. Package tabwriter
// would take a Chinese character for one column wide.
func columns(rows [][]string) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], width(cell))
		}
	}
	var out strings.Builder
	for _, row := range rows {
		out.WriteString(row[0] + strings.Repeat(" ", widths[0]-width(row[0])))
		for i, cell := range row[1:] {
			out.WriteString(strings.Repeat(" ", 2+widths[i+1]-width(cell)) + cell)
		}
		out.WriteByte('\n')
	}
	return out.String()
}

func width(text string) (n int) {
	for _, r := range text {
		if n++; unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana) {
			n++
		}
	}
	return n
}
