package arena

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/homeward-go/homeward/board"
)

// maxForfeits bounds the records that a bot which always fails can pile up.
const maxForfeits = 1000

// A Result is the score of a match, or of a part of it. For one seed, only
// [Score.Time] differs from run to run, as long as each bot's choice depends
// only on its turn and no bot reaches its deadline.
type Result struct {
	// Rules, Games, Seed, MoveTime and MaxRolls are those of the whole match.
	Rules    string        `json:"rules"`
	Games    int           `json:"games"`
	Seed     uint64        `json:"seed,string"`
	MoveTime time.Duration `json:"moveTimeNs"`
	MaxRolls int           `json:"maxRolls"`
	Shard    Shard         `json:"shard"`

	// Played lists the games that the rest counts, in order.
	Played     []Span `json:"played"`
	Unfinished int    `json:"unfinished"`
	// Stuck counts the games that were ended on score because no seat could
	// ever move again. Drawn counts those in which rivals shared the first rank.
	Stuck int   `json:"stuck,omitempty"`
	Drawn int   `json:"drawn,omitempty"`
	Rolls int64 `json:"rolls"`
	// Scores has one for each entrant, in their order.
	Scores []Score `json:"scores"`
	// Forfeits holds the first 1000, by game.
	Forfeits []Forfeit `json:"forfeits"`
	// Paired is set if the match had a [Comparison].
	Paired *Paired `json:"paired,omitempty"`
}

// A Score is how one entrant did.
type Score struct {
	Name string `json:"name"`
	// Sides is how many seats, or teams, it held in each game.
	Sides int `json:"sides"`
	// Wins counts the games that any of them won.
	Wins     int `json:"wins"`
	Forfeits int `json:"forfeits"`
	// Moves counts its choices among several moves, and Time is what they took.
	Moves int64         `json:"moves"`
	Time  time.Duration `json:"timeNs"`
}

// A Cause is why a bot forfeited.
type Cause string

// The causes.
const (
	Panicked Cause = "panic"
	TimedOut Cause = "timeout"
	Illegal  Cause = "illegal"
	Failed   Cause = "error" // it returned an error, or its program broke down
)

// A Forfeit is a game that a bot lost by failing to move.
type Forfeit struct {
	Game int `json:"game"`
	// Entrant is an index into [Result.Scores].
	Entrant int        `json:"entrant"`
	Seat    board.Seat `json:"seat"`
	Cause   Cause      `json:"cause"`
	Detail  string     `json:"detail"`
	// Position is the text of the state in which the bot was asked.
	Position string `json:"position"`
	// Record is the text of the game up to there. Rules that have no name
	// leave it empty.
	Record string `json:"record"`
}

// A Rate is a share of games, from 0 to 1, with its 95% interval.
type Rate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Completed returns the number of games played, unfinished ones included.
func (r *Result) Completed() (games int) {
	for _, s := range r.Played {
		games += s.len()
	}
	return games
}

// WinRate returns the share of the completed games that an entrant won, with
// Wilson's interval. Each game is one trial, however many sides it held. The
// entrant is an index into Scores; WinRate panics on any other.
func (r *Result) WinRate(entrant int) Rate {
	const z = z95
	n, wins := float64(r.Completed()), float64(r.Scores[entrant].Wins)
	if n == 0 {
		return Rate{High: 1}
	}
	middle, half := wins+z*z/2, z*math.Sqrt(wins*(n-wins)/n+z*z/4)
	return Rate{rounded(wins / n), max(0, rounded((middle-half)/(n+z*z))), rounded((middle + half) / (n + z*z))}
}

// z95 is how many standard errors a 95% interval reaches to each side.
const z95 = 1.959963984540054

// rounded keeps the last bits, which depend on the processor, out of files.
func rounded(x float64) float64 { return math.Round(x*1e9) / 1e9 }

// add counts other games of the same match.
func (r *Result) add(more *Result) {
	r.Played = joined(append(r.Played, more.Played...))
	r.Unfinished += more.Unfinished
	r.Stuck += more.Stuck
	r.Drawn += more.Drawn
	r.Rolls += more.Rolls
	if more.Paired != nil {
		r.Paired.add(more.Paired)
		r.Paired.Baseline.add(more.Paired.Baseline)
	}
	for i, s := range more.Scores {
		sum := &r.Scores[i]
		sum.Wins += s.Wins
		sum.Forfeits += s.Forfeits
		sum.Moves += s.Moves
		sum.Time += s.Time
	}
	if len(more.Forfeits) > 0 {
		r.Forfeits = append(r.Forfeits, more.Forfeits...)
		slices.SortStableFunc(r.Forfeits, func(a, b Forfeit) int { return cmp.Compare(a.Game, b.Game) })
		r.Forfeits = r.Forfeits[:min(len(r.Forfeits), maxForfeits)]
	}
}
