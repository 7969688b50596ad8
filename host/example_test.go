package host_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosttest"
	"github.com/homeward-go/homeward/variant"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func Example() {
	ctx, clock := context.Background(), new(hosttest.Clock)
	h, err := host.New(ctx, host.Config{Store: new(host.Memory), Clock: clock})
	check(err)
	defer h.Close()

	table, err := h.Open(ctx, host.Setup{Rules: "ludo/classic", TurnTime: 15 * time.Second, Misses: 2})
	check(err)
	_, err = table.Sit(ctx, board.Red, host.Person{Key: "user-17", Name: "Player 1"})
	check(err)
	_, err = table.Start(ctx) // bots take the other seats
	check(err)

	clock.Advance(2 * time.Minute)
	status, err := table.Status(ctx)
	check(err)
	fmt.Println("away:", status.Seats[0].Away)

	status, err = table.Return(ctx, "user-17")
	check(err)
	status, err = table.Do(ctx, "user-17", variant.Request{Number: status.View.Number + 1, Seat: board.Red, Kind: variant.RollAction})
	check(err)
	fmt.Println("rolled by:", status.Actions[0].By)
	// Output:
	// away: true
	// rolled by: person
}

func ExampleLocal() {
	rules, err := variant.Parse("ludo/classic players=2 tokens=1")
	check(err)
	game, err := variant.NewGame(rules, variant.WithDice(dice.Seeded(1)))
	check(err)
	ctx, ask := context.Background(), func() variant.Move { return game.Moves()[0] }

	local := host.Local{Game: game, Bots: map[board.Seat]ai.Bot{board.Blue: ai.Hard}, AutoRoll: true}
	for game.State().Phase() != variant.Over {
		if local.Waiting() {
			_, err = game.Move(ask())
		} else {
			_, err = local.Step(ctx)
		}
		check(err)
	}
	fmt.Println(local.CanUndo())
	// Output: true
}

func ExampleReceipt() {
	ctx := context.Background()
	h, err := host.New(ctx, host.Config{Store: new(host.Memory)})
	check(err)
	defer h.Close()
	table, err := h.Open(ctx, host.Setup{Rules: "ludo players=2"})
	check(err)

	receipt, err := host.NewReceipt()
	check(err)
	_, err = table.Sit(ctx, board.Red, host.Person{Key: "user-17", Commitment: receipt.Commitment()})
	check(err)
	status, err := table.Start(ctx)
	check(err)
	seed, err := receipt.Reveal(status)
	check(err)
	_, err = table.Reveal(ctx, seed)
	check(err)

	var shown []variant.Action
	for status, err = range table.Watch(ctx, 0) {
		check(err)
		shown = append(shown, status.Actions...)
		if status.Stage == host.Ended && !status.More {
			break
		}
		if view := status.View; view.Turn == board.Red && !status.More {
			request := variant.Request{Number: view.Number + 1, Seat: board.Red, Kind: variant.RollAction}
			if len(view.Moves) > 0 {
				request.Kind, request.Move = variant.MoveAction, view.Moves[0]
			}
			receipt.Note(request)
			_, err = table.Do(ctx, "user-17", request)
			check(err)
		}
	}
	record, err := table.Record(ctx)
	check(err)
	fmt.Println(receipt.Verify(record, status, shown), len(shown) == status.View.Number)
	// Output: <nil> true
}
