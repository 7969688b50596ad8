package locale_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/locale"
	"github.com/homeward-go/homeward/variant"
)

func Example() {
	rules, err := aeroplane.New()
	if err != nil {
		log.Fatal(err)
	}
	game, err := variant.NewGame(rules, variant.WithName(board.Red, "Ana"))
	if err != nil {
		log.Fatal(err)
	}
	events, err := game.RollAs(dice.Of(3))
	if err != nil {
		log.Fatal(err)
	}
	p := locale.For(locale.Match("es-MX", "en"), game)
	for _, clause := range p.Events(events) {
		fmt.Println(p.Sentence(clause))
	}
	// Output:
	// Ana saca 3.
	// Ana pierde el turno: hace falta un 6 para salir del hangar.
	// Le toca a Amarillo.
}

func ExampleRegister() {
	french, err := locale.Load(strings.NewReader(`{
		"language": "fr", "name": "Français",
		"messages": {
			"seat.red": "Rouge",
			"word.token": "pion",
			"piece": "{@token} {token} de {seat:seat}",
			"event.came-home": "{piece} est arrivé"
		},
		"games": {"aeroplane": {"word.token": "avion"}}
	}`))
	if err == nil {
		err = locale.Register(french)
	}
	if err != nil {
		log.Fatal(err)
	}
	rules, _ := aeroplane.New()
	p := locale.Printer{Language: "fr", Rules: rules}
	fmt.Println(p.Event(variant.Event{Kind: variant.CameHome, Seat: board.Red, Token: 1}))
	fmt.Println(p.Error(variant.ErrHome))
	// Output:
	// avion 2 de Rouge est arrivé
	// the plane is already home
}
