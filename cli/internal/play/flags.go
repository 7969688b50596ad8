package play

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/cli/internal/command"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/bots"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/locale"
	"github.com/homeward-go/homeward/variant"
)

const usage = `$0 [flags]

Plays a game in the terminal: by default, you in the first seat against bots.

  $0 -rules "aeroplane players=2" -humans red,blue
  $0 -list -lang de`

// setUp reads the flags. It leaves the session without a game if there is none to play.
func (s *session) setUp(c command.Call) error {
	flags := new(flag.FlagSet)
	rules := flags.String("rules", command.DefaultRules("ludo"), "the game and its house rules, as `text`; see -list")
	listing := flags.Bool("list", false, "list the games; with -rules, also explain those rules and their options")
	humans := flags.String("humans", "", "the `seats` that people play, as red,blue or none (default: those of the loaded game, or the first seat)")
	botText := flags.String("bot", "medium", "the other seats' `bot`: easy, medium, hard, random, heuristic, expectimax, mcts, expert or weights:FILE")
	seed := flags.Uint64("seed", 0, "a `number` that fixes the dice and the bots (default: a new game each time)")
	load := flags.String("load", "", "go on with the game in this `file`")
	lang := flags.String("lang", "", "the `language` of the game: "+knownLanguages()+" (default: as $LANG says)")
	catalogue := flags.String("words", "", "add the language or the words in this catalogue's `file`")
	flags.StringVar(&s.savePath, "save", "", "keep the game in this `file`, as JSON if it ends in .json")
	flags.IntVar(&s.limit, "limit", 10_000, "stop after this many `rolls` in a row that ask nobody anything")
	flags.DurationVar(&s.pause, "pause", 250*time.Millisecond, "the `time` to read each roll, while people play in a terminal")
	args, err := c.Parse(flags, usage)
	given := args.Given
	switch {
	case err != nil:
		return err
	case len(args.Rest) > 0:
		return fmt.Errorf("unexpected %q; put rules in quotes, as in -rules \"ludo players=2\"", args.Rest[0])
	case given["load"] && (given["rules"] || given["seed"]):
		return errors.New("-load takes its rules and dice from the file, so it goes with neither -rules nor -seed")
	case s.limit < 1:
		return fmt.Errorf("-limit is %d; it must be 1 or more", s.limit)
	}

	if s.language, err = chooseLanguage(*lang, *catalogue, s.preferred); err != nil {
		return err
	}
	r, err := variant.Parse(*rules)
	if err != nil {
		return fmt.Errorf("-rules: %w", err)
	}
	if *listing {
		list(s.out, voice{locale.Printer{Language: s.language, Rules: r, AsTyped: true}}, given["rules"])
		return nil
	}
	bot, err := bots.Parse(*botText)
	if err != nil {
		return fmt.Errorf("-bot: %w", err)
	}
	source := dice.Crypto()
	if given["seed"] {
		source, s.Rand = dice.Seeded(*seed), rand.New(rand.NewPCG(*seed, 1))
	}
	if given["load"] {
		s.Game, err = command.Load(*load, func(r io.Reader) (*variant.Game, error) { return variant.Load(r) })
	} else {
		s.Game, err = variant.NewGame(r, variant.WithDice(source))
	}
	if err != nil {
		return err
	}
	if err := checkSavePath(s.savePath, *load); err != nil {
		return err
	}
	people, err := parseHumans(*humans, s.Game)
	if err != nil {
		return fmt.Errorf("-humans: %w", err)
	}
	return s.seat(people, bot)
}

// seat gives the other seats to the bot, and has the record say so.
func (s *session) seat(people []board.Seat, bot ai.Bot) error {
	var holders []variant.GameOption
	s.Bots = map[board.Seat]ai.Bot{}
	for _, seat := range s.Game.Rules().Seats() {
		holder := variant.WithPerson(seat)
		if !slices.Contains(people, seat) {
			s.Bots[seat], holder = bot, variant.WithBot(seat, fmt.Sprint(bot))
		}
		holders = append(holders, holder)
	}
	return s.Game.Set(holders...)
}

func parseHumans(text string, g *variant.Game) (humans []board.Seat, err error) {
	inPlay := g.Rules().Seats()
	names := strings.Fields(strings.ReplaceAll(strings.ToLower(text), ",", " "))
	switch strings.Join(names, ",") {
	case "":
		humans = slices.DeleteFunc(g.Rules().Seats(), func(seat board.Seat) bool {
			holder, _ := g.HeldBy(seat)
			return holder != variant.ByPerson
		})
		if len(humans) == 0 {
			return inPlay[:1], nil
		}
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
			return nil, fmt.Errorf("%v is not in play; the seats are %s", seat, words.List(inPlay))
		}
		humans = append(humans, seat)
	}
	return humans, nil
}
