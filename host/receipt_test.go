package host_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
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
	g.finish()
	s = g.must(g.Since(ctx, 0))
	assert.NoError(t, red.Verify(g.record(), *s.Secret, s.Actions))
	assert.NoError(t, blue.Verify(g.record(), *s.Secret, s.Actions))
	assert.ErrorIs(t, new(host.Receipt).Verify(g.record(), *s.Secret, s.Actions), host.ErrUnvouched)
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
	assert.ErrorIs(t, new(host.Receipt).Verify(g.record(), *s.Secret, nil), host.ErrUnseeded)
}

// grind tries candidates until one's dice start with six sixes in twelve rolls.
func grind(t *testing.T, candidate func(try string) (dice.Secret, []string)) (dice.Secret, []string) {
	for try := 0; ; try++ {
		secret, seeds := candidate(fmt.Sprint("try ", try))
		sixes := 0
		for n := range 12 {
			roll, err := dice.Verifiable(secret, seeds...).Roll(dice.Cubes(1), n)
			require.NoError(t, err)
			sixes += roll.Face(0) / 6
		}
		if sixes >= 6 {
			return secret, seeds
		}
	}
}

// A server and its accomplice, having seen the honest seed, try to steer the
// dice. Each of their records passes Game.Verify, and none passes the receipt.
func TestAServerCannotSteerTheDice(t *testing.T) {
	const rules, honest, accomplice = "ludo/classic players=2 tokens=1", "the honest seed", "the accomplice's seed"
	secret := dice.Secret{1}
	promise := host.Status{
		Stage: host.Revealing, Commitments: []dice.Commitment{dice.CommitTo(honest), dice.CommitTo(accomplice)},
		View: variant.View{Rules: rules, Pledge: &dice.Pledge{Commitment: secret.Commitment()}},
	}
	receipt := &host.Receipt{Seed: honest}
	_, err := receipt.Reveal(promise)
	require.NoError(t, err)

	play := func(rules, start string, secret dice.Secret, seeds ...string) *variant.Game {
		position := newGame(t, rules, start)
		g, err := variant.NewGame(position.Rules(), variant.WithStart(position.State()), variant.WithDice(dice.Verifiable(secret, seeds...)))
		require.NoError(t, err)
		require.NoError(t, ai.Play(ctx, g, nil, 10_000, ai.Heuristic{}))
		require.NoError(t, g.Public().Verify(secret))
		return g.Public()
	}
	fair := play(rules, "", secret, honest, accomplice)
	shown := slices.Collect(fair.Actions())
	require.NoError(t, receipt.Verify(fair, secret, shown))

	for attack, candidate := range map[string]func(string) (dice.Secret, []string){
		"a seed of its own in front": func(try string) (dice.Secret, []string) { return secret, []string{try, honest, accomplice} },
		"a seed of its own behind":   func(try string) (dice.Secret, []string) { return secret, []string{honest, accomplice, try} },
		"another accomplice's seed":  func(try string) (dice.Secret, []string) { return secret, []string{honest, try} },
		"another secret": func(try string) (dice.Secret, []string) {
			return dice.Secret(dice.CommitTo(try)), []string{honest, accomplice}
		},
	} {
		secret, seeds := grind(t, candidate)
		assert.ErrorContains(t, receipt.Verify(play(rules, "", secret, seeds...), secret, nil), "committed to before", attack)
	}
	for _, seeds := range [][]string{{accomplice, honest}, {honest}, {honest, ""}, {}} {
		assert.ErrorContains(t, receipt.Verify(play(rules, "", secret, seeds...), secret, nil), "the seeds are not those", seeds)
	}
	assert.ErrorContains(t, receipt.Verify(play(rules+" enter=1", "", secret, honest, accomplice), secret, nil), "as agreed")
	assert.ErrorContains(t, receipt.Verify(play(rules, "red=- blue=- turn=blue", secret, honest, accomplice), secret, nil), "at the start")
	assert.ErrorContains(t, receipt.Verify(fair, dice.Secret{2}, shown), "does not match")

	shown[0].Roll = dice.Of(shown[0].Roll.Face(0)%6 + 1)
	assert.ErrorContains(t, receipt.Verify(fair, secret, shown), "action 1 of the record is not the one")

	promise.Commitments = append(promise.Commitments, dice.CommitTo("a late seed"))
	_, err = receipt.Reveal(promise)
	assert.ErrorContains(t, err, "has changed its commitments", "a second list must not replace the first")
	_, err = (&host.Receipt{Seed: "left out"}).Reveal(promise)
	assert.ErrorContains(t, err, "does not list")
}
