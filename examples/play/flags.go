package main

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// errReported is a fault that package flag has already explained.
var errReported = errors.New("bad flags")

// setUp reads the flags. It returns no session if there is nothing to play.
func setUp(args []string, c console) (*session, error) {
	s := &session{console: c}
	flags := flag.NewFlagSet("play", flag.ContinueOnError)
	flags.SetOutput(c.errs)
	rules := flags.String("rules", "ludo", "the game and its house rules, as `text`; see -list")
	list := flags.Bool("list", false, "list the games, and the options of -rules")
	humans := flags.String("humans", "", "the `seats` that people play, as red,blue or none (default: the first seat)")
	bot := flags.String("bot", "medium", "the other seats' `bot`: easy, medium, hard, random, heuristic, expectimax, mcts or expert")
	seed := flags.Uint64("seed", 0, "a `number` that fixes the dice and the bots (default: a new game each time)")
	load := flags.String("load", "", "go on with the game in this `file`")
	flags.StringVar(&s.savePath, "save", "", "keep the game in this `file`, as JSON if it ends in .json")
	flags.IntVar(&s.limit, "limit", 10_000, "stop after this many `rolls` in a row that ask nobody anything")
	flags.DurationVar(&s.pause, "pause", 250*time.Millisecond, "the `time` to read each roll, while people play in a terminal")
	if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		return nil, err
	} else if err != nil {
		return nil, errReported
	}
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	switch {
	case flags.NArg() > 0:
		return nil, fmt.Errorf("unexpected %q; put rules in quotes, as in -rules \"ludo players=2\"", flags.Arg(0))
	case given["load"] && (given["rules"] || given["seed"]):
		return nil, errors.New("-load takes its rules and dice from the file, so it goes with neither -rules nor -seed")
	case s.limit < 1:
		return nil, fmt.Errorf("-limit is %d; it must be 1 or more", s.limit)
	}

	r, err := variant.Parse(*rules)
	if err != nil {
		return nil, fmt.Errorf("-rules: %w", err)
	}
	if *list {
		return nil, listGames(c.out, r)
	}
	if s.bot, err = ai.Parse(*bot); err != nil {
		return nil, fmt.Errorf("-bot: %w", err)
	}
	source := dice.Crypto()
	if given["seed"] {
		source, s.random = dice.Seeded(*seed), rand.New(rand.NewPCG(*seed, 1))
	} else {
		s.random = rand.New(rand.NewPCG(rand.Uint64(), 1))
	}
	if given["load"] {
		s.game, err = loadGame(*load)
	} else {
		s.game, err = variant.NewGame(r, variant.WithDice(source))
	}
	if err != nil {
		return nil, err
	}
	if err := checkSavePath(s.savePath, *load); err != nil {
		return nil, err
	}
	if s.humans, err = parseHumans(*humans, s.game.Rules().Seats()); err != nil {
		return nil, fmt.Errorf("-humans: %w", err)
	}
	return s, nil
}

func parseHumans(text string, inPlay []board.Seat) (humans []board.Seat, err error) {
	names := strings.Fields(strings.ReplaceAll(strings.ToLower(text), ",", " "))
	switch strings.Join(names, ",") {
	case "":
		return inPlay[:1], nil
	case "none":
		return nil, nil
	case "all":
		return inPlay, nil
	}
	for _, name := range names {
		seat, err := board.ParseSeat(name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(inPlay, seat) {
			return nil, fmt.Errorf("%v is not in play; the seats are %v", seat, inPlay)
		}
		humans = append(humans, seat)
	}
	return humans, nil
}
