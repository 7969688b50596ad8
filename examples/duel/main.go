// Duel is a game of Ludo between you and a bot, in the terminal.
package main

import (
	"bufio"
	"context"
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/locale"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func main() {
	rules, err := ludo.New(ludo.Classic, ludo.Players(2))
	if err != nil {
		log.Fatal(err)
	}
	game, err := variant.NewGame(rules)
	table := host.Local{Game: game, Bots: map[board.Seat]ai.Bot{board.Blue: ai.Medium}, AutoRoll: true, OnlyMove: true}
	for err == nil && game.State().Phase() != variant.Over {
		var action variant.Action
		if table.Waiting() {
			action.Events, err = game.Move(ask(game.Moves()))
		} else {
			action, err = table.Step(context.Background()) // a roll, or the bot's move
		}
		for _, event := range action.Events {
			fmt.Println(locale.For(locale.English, game).Event(event))
		}
	}
	if err != nil {
		log.Fatal(err)
	}
}

var keyboard = bufio.NewScanner(os.Stdin)

// ask returns the move that the person chooses.
func ask(moves []variant.Move) variant.Move {
	for {
		for i, move := range moves {
			fmt.Printf("  %d) %v\n", i+1, move)
		}
		fmt.Print("Your move? ")
		if !keyboard.Scan() {
			os.Exit(0)
		}
		if n, _ := strconv.Atoi(strings.TrimSpace(keyboard.Text())); n >= 1 && n <= len(moves) {
			return moves[n-1]
		}
	}
}
