package dice_test

import (
	"fmt"
	"log"

	"github.com/homeward-go/homeward/dice"
)

func ExampleSeeded() {
	source := dice.Seeded(42)
	for n := range 3 {
		roll, err := source.Roll(dice.Cubes(2), n)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(roll)
	}
	// Output:
	// 6+1
	// 4+1
	// 2+3
}

func ExampleSet_Outcomes() {
	ways := 0
	for _, o := range dice.Cubes(2).Outcomes() {
		if o.Roll.Face(0) == 5 || o.Roll.Face(1) == 5 || o.Roll.Sum() == 5 {
			ways += o.Ways
		}
	}
	fmt.Println(ways, "of", dice.Cubes(2).Ways(), "rolls make a 5")
	// Output: 15 of 36 rolls make a 5
}

func ExampleVerifiable() {
	secret, err := dice.NewSecret()
	if err != nil {
		log.Fatal(err)
	}
	// The server shows the commitment first, and then takes the players' seeds.
	played := dice.Verifiable(secret, "red's seed", "blue's seed")
	pledge, _ := dice.PledgeOf(played)

	// Afterwards it reveals the secret, and anyone can throw the dice again.
	opened, err := pledge.Open(secret)
	if err != nil {
		log.Fatal(err)
	}
	redsFirst := func(source dice.Source) dice.Roll {
		roll, _ := source.(dice.SeatSource).ForSeat(0).Roll(dice.Cubes(1), 0)
		return roll
	}
	fmt.Println(redsFirst(opened) == redsFirst(played))
	// Output: true
}
