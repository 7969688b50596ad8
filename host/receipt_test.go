package host_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/variant"
)

func sitSealed(t *testing.T, g game, seat board.Seat) *host.Receipt {
	t.Helper()
	receipt, err := host.NewReceipt()
	require.NoError(t, err)
	g.must(g.Sit(ctx, seat, host.Person{Key: seat.String(), Commitment: receipt.Commitment()}))
	return receipt
}

func reveal(t *testing.T, g game, receipt *host.Receipt) host.Status {
	t.Helper()
	seed, err := receipt.Reveal(g.status())
	require.NoError(t, err)
	return g.must(g.Reveal(ctx, seed))
}

func TestEveryPlayerVerifiesAnHonestGame(t *testing.T) {
	r := newRoom(t, host.Config{})
	g := r.open(host.Setup{Rules: shortGame})
	blue, red := sitSealed(t, g, board.Blue), sitSealed(t, g, board.Red)
	_, err := red.Reveal(g.status())
	require.ErrorContains(t, err, "takes no seeds", "another could still sit down")
	_, err = g.Reveal(ctx, red.Seed)
	require.ErrorIs(t, err, host.ErrNotStarted)

	require.Equal(t, host.Revealing, g.must(g.Start(ctx)).Stage)
	_, err = g.Reveal(ctx, "another seed")
	require.ErrorIs(t, err, host.ErrInvalid)
	s := reveal(t, g, red)
	assert.Equal(t, []bool{false, true, false}, []bool{s.Seats[0].Sealed, s.Seats[1].Sealed, s.Unseeded})
	_, err = g.Do(ctx, "red", next(s.View))
	require.ErrorIs(t, err, host.ErrNotStarted)

	g = r.restart(t).find(g.ID())
	require.Equal(t, host.Playing, reveal(t, g, blue).Stage)
	g.must(g.Reveal(ctx, blue.Seed)) // sent again, as after a lost answer
	for s = g.status(); s.Stage == host.Playing; s = g.step() {
		map[board.Seat]*host.Receipt{board.Red: red, board.Blue: blue}[s.View.Turn].Note(next(s.View))
	}
	s = g.must(g.Since(ctx, 0))
	assert.NoError(t, red.Verify(g.record(), s, s.Actions))
	assert.NoError(t, blue.Verify(g.record(), s, s.Actions))
	assert.ErrorIs(t, new(host.Receipt).Verify(g.record(), s, s.Actions), host.ErrUnvouched)
}

func TestAWithheldSeedCallsTheGameOff(t *testing.T) {
	r := newRoom(t, host.Config{})
	g := r.open(host.Setup{Rules: shortGame})
	red, blue := sitSealed(t, g, board.Red), sitSealed(t, g, board.Blue)
	g.must(g.Start(ctx))
	reveal(t, g, red)
	g.must(g.Leave(ctx, "blue"))
	r.clock.Advance(time.Minute)
	s := g.status()
	assert.Equal(t, []any{host.Cancelled, "seed-withheld", true, 0}, []any{s.Stage, s.Ending.Code, s.Seats[1].Sealed, s.View.Number})
	_, err := g.Reveal(ctx, blue.Seed)
	assert.ErrorIs(t, err, *s.Ending)
	_, err = g.Rematch(ctx)
	assert.NoError(t, err)
}

func TestAGameWithoutSeedsSaysSo(t *testing.T) {
	g := newRoom(t, host.Config{}).start(host.Setup{Rules: shortGame}, board.Red)
	s := g.finish()
	assert.True(t, s.Unseeded)
	assert.ErrorIs(t, new(host.Receipt).Verify(g.record(), s, nil), host.ErrUnseeded)
}

func TestAReceiptAllowsTheHostsOwnLimitOnActions(t *testing.T) {
	g := newRoom(t, host.Config{MaxActions: 10}).open(host.Setup{Rules: "ludo/classic players=2"})
	red := sitSealed(t, g, board.Red)
	g.must(g.Start(ctx))
	s := reveal(t, g, red)
	for ; s.Stage == host.Playing; s = g.step() {
		red.Note(next(s.View))
	}
	require.Equal(t, "out-of-actions", s.Ending.Code)
	assert.NoError(t, red.Verify(g.record(), s, nil))
}

// Whatever a table does by its own setup, the receipts of both players allow.
func TestReceiptsAllowAllThatATableDoes(t *testing.T) {
	const rules = "ludo/classic players=3 tokens=1 enter=1,2,3,4,5,6"
	made := map[string]bool{}
	for i, setup := range []host.Setup{
		{TurnTime: turnTime},
		{TurnTime: turnTime, PassOnMiss: true, OnlyMove: true},
		{TurnTime: turnTime, Misses: 2, Tags: map[string]string{"stake": "5"}},
		{TurnTime: turnTime, Misses: 2, Resign: true, PassOnMiss: true},
		{TurnTime: turnTime, GameTime: 4 * turnTime},
	} {
		for seed := range uint64(4) {
			setup.Rules = rules
			r, random := newRoom(t, host.Config{}), rand.New(rand.NewPCG(seed, uint64(i)))
			g := r.open(setup)
			receipts := map[board.Seat]*host.Receipt{board.Red: sitSealed(t, g, board.Red), board.Blue: sitSealed(t, g, board.Blue)}
			g.must(g.Start(ctx))
			reveal(t, g, receipts[board.Red])
			s := reveal(t, g, receipts[board.Blue])
			for ; s.Stage == host.Playing; s = g.status() {
				receipt, key := receipts[s.View.Turn], s.View.Turn.String()
				switch n := random.IntN(20); {
				case n < 9 || receipt == nil:
					r.clock.Advance(turnTime)
				case n == 9:
					receipt.NoteLeave(s.View.Number)
					g.must(g.Leave(ctx, key))
				case n == 10:
					g.must(g.Return(ctx, key))
				default:
					receipt.Note(next(s.View))
					g.step()
				}
			}
			record := g.record()
			for _, receipt := range receipts {
				require.NoError(t, receipt.Verify(record, s, slices.Collect(record.Actions())), g.recordText())
			}
			for a := range record.Actions() {
				made[fmt.Sprint(a.Kind, " by ", a.By)] = true
			}
		}
	}
	assert.Subset(t, slices.Collect(maps.Keys(made)), []string{"move by clock", "pass by clock", "resign by clock", "end-on-score by clock", "move by host"})
}

// A forger is a server that writes what it likes, knowing the secret and all
// the seeds. Red is the honest player, blue its accomplice, and yellow a bot.
type forger struct {
	*variant.Game
	t       *testing.T
	receipt *host.Receipt
	setup   host.Setup
	secret  dice.Secret
}

const honest, accomplice = "the honest seed", "the accomplice's seed"

const forgedRules = "ludo/classic players=3 tokens=2 enter=1,2,3,4,5,6"

func (f *forger) promise() host.Status {
	return host.Status{
		Stage: host.Revealing, Setup: f.setup, MaxActions: 20_000, View: f.View(), People: []board.Seat{board.Red, board.Blue},
		Commitments: []dice.Commitment{dice.CommitTo(honest), dice.CommitTo(accomplice)},
		Seats:       []host.SeatStatus{{Seat: board.Red, Person: true}, {Seat: board.Yellow, Bot: "easy"}, {Seat: board.Blue, Person: true}},
	}
}

// newForger has made an honest promise, and seen red's seed.
func newForger(t *testing.T, setup host.Setup) *forger {
	f := &forger{t: t, receipt: &host.Receipt{Seed: honest}, setup: setup, secret: dice.Secret{1}}
	f.deal(forgedRules)
	_, err := f.receipt.Reveal(f.promise())
	require.NoError(t, err)
	return f
}

func (f *forger) deal(text string, opts ...variant.GameOption) {
	rules, err := variant.Parse(text)
	require.NoError(f.t, err)
	f.Game, err = variant.NewGame(rules, append([]variant.GameOption{
		variant.WithDice(dice.Verifiable(f.secret, honest, accomplice)), variant.WithBot(board.Yellow, "easy"),
		variant.WithPerson(board.Red), variant.WithName(board.Red, "Player 1"), variant.WithPerson(board.Blue), variant.WithName(board.Blue, "Player 2"),
	}, opts...)...)
	require.NoError(f.t, err)
}

// shareDice deals again, with one sequence of rolls for all seats.
func (f *forger) shareDice() {
	shared, err := dice.Pledge{Commitment: f.secret.Commitment(), Seeds: []string{honest, accomplice}}.Open(f.secret)
	require.NoError(f.t, err)
	f.deal(forgedRules, variant.WithDice(shared))
}

func (f *forger) apply(a variant.Action) {
	_, err := f.Apply(a)
	require.NoError(f.t, err)
}

// step makes the next roll or the first move, in an actor's name.
func (f *forger) step(by variant.Actor) {
	req := next(f.View())
	f.apply(variant.Action{Seat: req.Seat, Kind: req.Kind, Move: req.Move, By: by})
}

// playTo plays honestly until it is a seat's turn, or else to the end.
func (f *forger) playTo(seat board.Seat) {
	for s := f.State(); s.Phase() != variant.Over && s.Turn() != seat; s = f.State() {
		by := variant.ByPerson
		switch s.Turn() {
		case board.Red:
			f.receipt.Note(next(f.View()))
		case board.Yellow:
			by = variant.ByBot
		}
		f.step(by)
	}
}

// finish returns the status at the end of the game.
func (f *forger) finish() host.Status {
	f.playTo(board.NoSeat)
	s := f.promise()
	s.Stage, s.Secret = host.Ended, &f.secret
	for a := range f.ActionsAfter(f.Number() - 1) {
		s.Ending = a.Reason
	}
	return s
}

func TestAReceiptRefusesEachForgedGame(t *testing.T) {
	act := func(seat board.Seat, kind variant.ActionKind, by variant.Actor) func(*forger) {
		return func(f *forger) { f.playTo(seat); f.apply(variant.Action{Seat: seat, Kind: kind, By: by}) }
	}
	end := func(code string) func(*forger) {
		return func(f *forger) {
			f.apply(variant.Action{Kind: variant.EndAction, By: variant.ByClock, Reason: &variant.Reason{Code: code}})
		}
	}
	set := func(opts ...variant.GameOption) func(*forger) {
		return func(f *forger) { require.NoError(t, f.Set(opts...)) }
	}
	seeds := func(seeds ...string) func(*forger) {
		return func(f *forger) { f.deal(forgedRules, variant.WithDice(dice.Verifiable(f.secret, seeds...))) }
	}
	const roll, resign, pass = variant.RollAction, variant.ResignAction, variant.PassAction
	clock, strict := host.Setup{TurnTime: turnTime}, host.Setup{TurnTime: turnTime, PassOnMiss: true, Misses: 2, Resign: true}
	for name, forgery := range map[string]struct {
		setup host.Setup
		forge func(*forger)
		want  string
	}{
		"none": {forge: func(*forger) {}},

		"a seed of its own in front": {forge: seeds("mine", honest, accomplice), want: "the seeds are not those"},
		"a seed of its own behind":   {forge: seeds(honest, accomplice, "mine"), want: "the seeds are not those"},
		"another accomplice's seed":  {forge: seeds(honest, "mine"), want: "the seeds are not those"},
		"the seeds in another order": {forge: seeds(accomplice, honest), want: "the seeds are not those"},
		"a seed left out":            {forge: seeds(honest), want: "the seeds are not those"},
		"no seeds":                   {forge: seeds(), want: "the seeds are not those"},
		"another secret":             {forge: func(f *forger) { f.secret[0]++; f.deal(forgedRules) }, want: "secret is not the one"},
		"one sequence for all seats": {forge: (*forger).shareDice, want: "their own sequence"},
		"other rules":                {forge: func(f *forger) { f.deal(forgedRules + " again=never") }, want: "as agreed"},
		"another start": {forge: func(f *forger) {
			f.deal(forgedRules, variant.WithStart(f.Rules().Pass(f.State(), nil)))
		}, want: "at the start"},
		"an undo": {forge: func(f *forger) { f.step(variant.ByPerson); require.NoError(t, f.Undo()) }, want: "has an undo"},

		"swapped names":     {forge: set(variant.WithName(board.Red, "Player 2"), variant.WithName(board.Blue, "Player 1")), want: "names red's player"},
		"a person as a bot": {forge: set(variant.WithBot(board.Blue, "easy")), want: "who held blue"},
		"a bot as a person": {forge: set(variant.WithPerson(board.Yellow)), want: "who held yellow"},
		"another bot":       {forge: set(variant.WithBot(board.Yellow, "hard")), want: "who held yellow"},
		"a tag":             {forge: set(variant.WithTag("stake", "100")), want: "tags"},

		"a bot passes":           {clock, act(board.Yellow, pass, variant.ByBot), "only rolls and moves"},
		"the clock passes a bot": {strict, act(board.Yellow, pass, variant.ByClock), "only rolls and moves"},
		"a bot resigns":          {clock, act(board.Yellow, resign, variant.ByBot), "only rolls and moves"},
		"a person passes":        {strict, act(board.Blue, pass, variant.ByPerson), "no player may pass"},
		"a stand-in passes":      {clock, act(board.Blue, pass, variant.ByBot), "only rolls and moves"},
		"nobody's action":        {clock, act(board.Blue, roll, 0), "who made it"},
		"my resignation":         {clock, act(board.Red, resign, variant.ByPerson), "you did not ask"},
		"another move than mine": {forge: func(f *forger) {
			f.receipt.Note(next(f.View()))
			f.step(variant.ByPerson)
			f.receipt.Note(next(f.View()))
			f.apply(variant.Action{Seat: board.Red, Kind: variant.MoveAction, Move: f.MovesOf(1)[0], By: variant.ByPerson})
		}, want: "action 2, red's move: you did not ask"},
		"a bot plays for me": {clock, act(board.Red, roll, variant.ByBot), "who is away"},
		"a bot stays on": {forge: func(f *forger) {
			f.receipt.NoteLeave(0)
			f.step(variant.ByBot)
			f.playTo(board.Blue)
			act(board.Red, roll, variant.ByBot)(f)
		}, want: "who is away"},
		"the table rolls for me": {host.Setup{OnlyMove: true}, act(board.Red, roll, variant.ByHost), "has no other"},
		"the table moves for me": {forge: func(f *forger) {
			f.receipt.Note(next(f.View()))
			f.step(variant.ByPerson)
			f.step(variant.ByHost)
		}, want: "if its setup says so"},

		"a miss with no clock":        {forge: act(board.Red, roll, variant.ByClock), want: "no clock was running"},
		"a pass in place of playing":  {clock, act(board.Blue, pass, variant.ByClock), "something else"},
		"playing in place of a pass":  {strict, act(board.Red, roll, variant.ByClock), "something else"},
		"a clock that cannot resign":  {clock, act(board.Red, resign, variant.ByClock), "not missed enough"},
		"resigning at the first miss": {strict, act(board.Red, resign, variant.ByClock), "not missed enough"},
		"resigning out of turn": {strict, func(f *forger) {
			f.apply(variant.Action{Seat: board.Blue, Kind: resign, By: variant.ByClock})
		}, "no clock was running"},

		"out of time with no game clock": {clock, end("out-of-time"), "had no clock"},
		"out of actions too soon":        {clock, end("out-of-actions"), "limit on actions"},
		"stuck when it is not":           {clock, end("stuck"), "could still move"},
		"an ending of its own":           {host.Setup{GameTime: time.Hour}, end("stopped"), "for that reason"},
	} {
		f := newForger(t, forgery.setup)
		forgery.forge(f)
		last := f.finish()
		require.NoError(t, f.Public().Verify(f.secret), "%s: the record alone does not show it", name)
		if err := f.receipt.Verify(f.Public(), last, nil); forgery.want == "" {
			assert.NoError(t, err)
		} else {
			assert.ErrorContains(t, err, forgery.want, name)
		}
	}
}

func TestAReceiptRefusesWhatDiffersFromTheRecord(t *testing.T) {
	for want, forge := range map[string]func(s *host.Status, shown *variant.Action){
		"as the winner":      func(s *host.Status, _ *variant.Action) { s.View.Winner = (s.View.Winner + 1) % 3 },
		"another result":     func(s *host.Status, _ *variant.Action) { s.View.Seats[0].Won = !s.View.Seats[0].Won },
		"another reason":     func(s *host.Status, _ *variant.Action) { s.Ending = &variant.Reason{Code: "out-of-time"} },
		"not revealed":       func(s *host.Status, _ *variant.Action) { s.Secret = nil },
		"does not match":     func(s *host.Status, _ *variant.Action) { s.Secret = &dice.Secret{2} },
		"lacks action 9999":  func(_ *host.Status, a *variant.Action) { a.Number = 9999 },
		"action 1 of the":    func(_ *host.Status, a *variant.Action) { a.Roll = dice.Of(a.Roll.Face(0)%6 + 1) },
		"that you were show": func(_ *host.Status, a *variant.Action) { a.By = variant.ByClock },
	} {
		f := newForger(t, host.Setup{})
		last, shown := f.finish(), slices.Collect(f.Actions())
		forge(&last, &shown[0])
		assert.ErrorContains(t, f.receipt.Verify(f.Public(), last, shown), want)
	}
}

func TestAReceiptFromTheLastReleaseStillVerifies(t *testing.T) {
	f := newForger(t, host.Setup{})
	f.shareDice()
	var old host.Receipt
	require.NoError(t, json.Unmarshal(fmt.Appendf(nil, `{"seed":%q,"rules":%q,"host":"%v","players":["%v","%v"]}`,
		honest, forgedRules, f.secret.Commitment(), dice.CommitTo(honest), dice.CommitTo(accomplice)), &old))
	last := f.finish()
	assert.NoError(t, old.Verify(f.Public(), last, nil))
}

func TestASeedIsRevealedToOneListOnly(t *testing.T) {
	f := newForger(t, host.Setup{})
	promise := f.promise()
	promise.Commitments[1] = dice.CommitTo("a late seed")
	_, err := f.receipt.Reveal(promise)
	assert.ErrorContains(t, err, "has changed its commitments")
	_, err = (&host.Receipt{Seed: "left out"}).Reveal(promise)
	assert.ErrorContains(t, err, "does not list")
	f.shareDice()
	_, err = (&host.Receipt{Seed: honest}).Reveal(f.promise())
	assert.ErrorContains(t, err, "their own sequence")
}

func TestAReceiptAllowsATakeOverOnlyIfTheSetupDoes(t *testing.T) {
	g := newRoom(t, host.Config{MaxActions: 60}).open(host.Setup{Rules: longGame, TakeOver: true})
	red := sitSealed(t, g, board.Red)
	g.must(g.Start(ctx))
	s := reveal(t, g, red)
	for ; s.Stage == host.Playing; s = g.step() {
		if s.View.Number > 20 {
			g.must(g.Sit(ctx, board.Blue, host.Person{Key: "blue", Name: "Newcomer"}))
		}
		red.Note(next(s.View))
	}
	require.Subset(t, g.actors(board.Blue, 0), map[variant.Actor]bool{variant.ByBot: true, variant.ByPerson: true})
	assert.NoError(t, red.Verify(g.record(), s, nil))
	assert.ErrorIs(t, new(host.Receipt).Verify(g.record(), s, nil), host.ErrUnvouched)
	red.Setup.TakeOver = false
	assert.ErrorContains(t, red.Verify(g.record(), s, nil), "blue")
}
