package arena

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/board"
)

// check returns an error if no match could have given the result.
func (r *Result) check() error {
	switch {
	case r == nil:
		return errors.New("it is nil")
	case r.Rules == "":
		return errors.New("it has no rules")
	case r.Games < 1 || r.Games > maxGames:
		return fmt.Errorf("a match has 1 to %d games, not %d", maxGames, r.Games)
	case len(r.Scores) < 2 || len(r.Scores) > board.MaxSeats:
		return fmt.Errorf("a match has 2 to %d scores, not %d", board.MaxSeats, len(r.Scores))
	case r.MoveTime <= 0 || r.MaxRolls <= 0 || r.Rolls < 0:
		return errors.New("its time for a move, limit on rolls or count of rolls is missing or negative")
	}
	if err := r.Shard.check(); err != nil {
		return err
	}
	open := r.Shard.of(r.Games)
	for _, s := range r.Played {
		if s.First > s.Last || s.shared(open) != s {
			return fmt.Errorf("games %v are out of order, or not in shard %v of %d games", s, r.Shard, r.Games)
		}
		open.First = s.Last + 1
	}
	if err := cmp.Or(r.checkScores(), r.checkForfeits()); err != nil {
		return err
	}
	return r.Paired.check(r)
}

func (r *Result) checkScores() error {
	played, counted := r.Completed(), int64(r.Unfinished)+int64(r.Drawn)
	for _, s := range r.Scores {
		if s.Sides < 1 || s.Sides >= board.MaxSeats || s.Moves < 0 || s.Time < 0 ||
			s.Wins < 0 || s.Wins > played || s.Forfeits < 0 || s.Forfeits > played-s.Wins {
			return fmt.Errorf("the score of %q is impossible in %d games", s.Name, played)
		}
		counted += int64(s.Wins)
	}
	if r.Unfinished < 0 || counted != int64(played) {
		return fmt.Errorf("%d games were played, but wins and unfinished games come to %d", played, counted)
	}
	return cmp.Or(within("the number of stuck games", r.Stuck, played), within("the number of drawn games", r.Drawn, played))
}

func (r *Result) checkForfeits() error {
	for _, f := range r.Forfeits[:min(len(r.Forfeits), maxForfeits)] {
		_, played := slices.BinarySearchFunc(r.Played, f.Game, func(s Span, game int) int {
			return cmp.Compare(min(max(game, s.First), s.Last), game)
		})
		if !played || f.Entrant < 0 || f.Entrant >= len(r.Scores) {
			return fmt.Errorf("it has a forfeit by entrant %d in game %d, but no such entrant or game", f.Entrant, f.Game)
		}
	}
	return within("the number of forfeits listed", len(r.Forfeits), maxForfeits)
}
