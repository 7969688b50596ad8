package arena_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/ai/arena"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// The test binary doubles as a bot program, whose manner a variable sets.
func TestMain(m *testing.M) {
	if manner := os.Getenv("ARENA_TEST_BOT"); manner != "" {
		serve(manner)
		return
	}
	os.Exit(m.Run())
}

// serve keeps what it hears in a file of its own, and notes there how it ends.
func serve(manner string) {
	heard, err := os.CreateTemp(".", "heard")
	if err != nil {
		panic(err)
	}
	lines := bufio.NewScanner(os.Stdin)
	for lines.Scan() {
		fmt.Fprintln(heard, lines.Text())
		var message struct{ ID int }
		if err := json.Unmarshal(lines.Bytes(), &message); err != nil {
			panic(err)
		}
		switch {
		case message.ID == 0 && manner == "from the future":
			fmt.Println(`{"protocol": 2}`)
		case message.ID == 0 && manner == "starts slowly, then crashes":
			time.Sleep(time.Second)
			fmt.Fprintln(heard, "started")
			fmt.Println(`{"protocol": 1}`)
		case message.ID == 0:
			fmt.Printf("\ufeff{\"protocol\": 1, \"observe\": %t}\r\n\r\n", manner == "observes")
		case strings.HasSuffix(manner, "crashes"):
			os.Exit(3)
		case manner == "hangs":
			time.Sleep(time.Minute)
		case manner == "floods":
			fmt.Print(strings.Repeat("x", 1<<20))
		case strings.HasPrefix(manner, "says "):
			fmt.Println(manner[len("says "):])
		default:
			fmt.Printf("{\"id\": %d, \"move\": 0}\n", message.ID)
		}
	}
	if manner == "lingers" {
		time.Sleep(time.Minute)
	}
	fmt.Fprint(heard, "goodbye")
}

// program also returns a way to read what each of its processes has heard.
func program(t *testing.T, manner string) (p *arena.Program, heard func() []string) {
	self, err := os.Executable()
	require.NoError(t, err)
	cmd := exec.Command(self)
	cmd.Dir, cmd.Env = t.TempDir(), append(os.Environ(), "ARENA_TEST_BOT="+manner, "GORACE=atexit_sleep_ms=0")
	p = arena.NewProgram(cmd)
	t.Cleanup(func() { p.Close() })
	return p, func() (texts []string) {
		files, err := filepath.Glob(filepath.Join(cmd.Dir, "heard*"))
		require.NoError(t, err)
		for _, file := range files {
			data, err := os.ReadFile(file)
			require.NoError(t, err)
			texts = append(texts, string(data))
		}
		return texts
	}
}

func turn(t *testing.T) ai.Turn {
	r := match(t, "ludo/classic players=2 tokens=2", 1).Rules
	s, err := variant.ParseState(r, "red=-,24 blue=4,- turn=red")
	require.NoError(t, err)
	s = r.Roll(s, dice.Of(6), nil)
	return ai.Turn{Rules: r, State: s, Moves: r.AppendMoves(nil, s)}
}

func TestAProgramPlaysLikeTheSameBotInGo(t *testing.T) {
	p, heard := program(t, "plays")
	m := match(t, quick, 12, p, ai.Random{})
	m.Workers, m.Entrants[0].Name = 3, "first"
	got := run(t, m)
	m.Entrants[0].Bot = first
	assert.Equal(t, run(t, m), got)

	require.NoError(t, p.Close())
	require.Len(t, heard(), 3, "one process for each worker")
	for _, text := range heard() {
		assert.True(t, strings.HasSuffix(text, "goodbye"), "it must get to end by itself")
	}
	_, err := p.Choose(context.Background(), turn(t))
	assert.ErrorContains(t, err, "closed")
}

// The page's example is the protocol's golden file.
func TestTheProtocolIsAsDocumented(t *testing.T) {
	page, err := os.ReadFile("../../docs/bots.md")
	require.NoError(t, err)
	var documented []string
	for _, block := range strings.Split(string(page), "```json")[1:] {
		block, _, _ = strings.Cut(block, "```")
		documented = append(documented, block)
	}
	require.Len(t, documented, 2)

	p, heard := program(t, "plays")
	ask := turn(t)
	ask.Rand = rand.New(rand.NewPCG(1, 2))
	_, err = p.Choose(context.Background(), ask)
	require.NoError(t, err)
	for i, line := range strings.Split(heard()[0], "\n")[:2] {
		assert.JSONEq(t, documented[i], line)
	}
}

func TestAProgramMayAskForObservations(t *testing.T) {
	p, heard := program(t, "observes")
	ctx, cancel := context.WithTimeout(context.Background(), time.Hour)
	defer cancel()
	ask := turn(t)
	_, err := p.Choose(ctx, ask)
	require.NoError(t, err)
	var question struct {
		Observation []float32
		Time        int `json:"timeMs"`
	}
	require.NoError(t, json.Unmarshal([]byte(strings.Split(heard()[0], "\n")[1]), &question))
	assert.Equal(t, ai.NewEncoding(ask.Rules).AppendObservation(nil, ask.State, ask.State.Mover()), question.Observation)
	assert.InDelta(t, 3_600_000, question.Time, 60_000)
}

func TestABadProgramForfeitsAndIsReplaced(t *testing.T) {
	for manner, want := range map[string]string{
		"crashes":                    "error: the program ended: exit status 3",
		"hangs":                      "timeout: no move within 300ms",
		"floods":                     "error: the program wrote a line of over 64 KiB",
		"says thinking...":           `error: the program wrote "thinking...", which is no answer`,
		`says {"id": 1, "move": 40}`: "illegal: 40 is not a legal move",
		`says {"id": 1, "move": -1}`: "illegal: -1 is not a legal move",
		`says {"id": 1}`:             `must have the "id" of the question, and a "move"`,
		`says {"id": 7, "move": 0}`:  `must have the "id" of the question, and a "move"`,
		`says {"error": "no model"}`: `error: the program reported "no model"`,
	} {
		t.Run(manner, func(t *testing.T) {
			p, heard := program(t, manner)
			// Against itself, since on a busy machine a sound bot could be late too.
			m := match(t, "ur", 2, p, p)
			if m.Workers = 1; manner == "hangs" {
				m.MoveTime = 300 * time.Millisecond
			}
			r := run(t, m)
			require.Len(t, r.Forfeits, 2)
			assert.Contains(t, fmt.Sprintf("%s: %s", r.Forfeits[0].Cause, r.Forfeits[0].Detail), want)
			assert.Len(t, heard(), 2)
		})
	}
}

func TestAReplacementStartsOutsideTheTimeOfAMove(t *testing.T) {
	p, heard := program(t, "starts slowly, then crashes")
	m := match(t, "ur", 1, p, p)
	m.Workers, m.MoveTime = 1, time.Millisecond
	m.Compare = &arena.Comparison{Baseline: arena.Entrant{Bot: p}, KeepLuck: true}
	run(t, m)
	require.Len(t, heard(), 2, "one for each game of the pair")
	for _, text := range heard() {
		assert.Contains(t, text, "started")
	}
}

func TestAProgramThatCannotStartStopsTheMatch(t *testing.T) {
	future, _ := program(t, "from the future")
	for want, p := range map[string]*arena.Program{
		`must answer hello with {"protocol": 1}, and gave 2`: future,
		"executable file not found":                          arena.NewProgram(exec.Command("no-such-bot-program")),
	} {
		r, err := match(t, "ur", 2, p, first).Run(context.Background())
		assert.Nil(t, r)
		assert.ErrorContains(t, err, want)
	}
}

func TestCloseKillsAProgramThatLingers(t *testing.T) {
	p, heard := program(t, "lingers")
	_, err := p.Choose(context.Background(), turn(t))
	require.NoError(t, err)
	require.NoError(t, p.Close())
	assert.NotContains(t, heard()[0], "goodbye")
}

// fork returns a turn in which either of two joined tokens can go two ways.
func fork(t *testing.T) ai.Turn {
	r := match(t, "yut players=2 tokens=2", 1).Rules
	s, err := variant.ParseState(r, "red=4,4 blue=-,- turn=red")
	require.NoError(t, err)
	s = r.Roll(s, dice.Of(2), nil)
	return ai.Turn{Rules: r, State: s, Moves: r.AppendMoves(nil, s)}
}

func TestAProgramCanTellTheWaysOfAForkApart(t *testing.T) {
	p, heard := program(t, `says {"id": 1, "move": 1}`)
	m, err := p.Choose(context.Background(), fork(t))
	require.NoError(t, err)
	var question struct {
		Moves []struct {
			Text, After      string
			Action, To, Cell int
		}
	}
	require.NoError(t, json.Unmarshal([]byte(strings.Split(heard()[0], "\n")[1]), &question))
	require.Len(t, question.Moves, 2)
	a, b := question.Moves[0], question.Moves[1]
	assert.ElementsMatch(t, []int{6, 21}, []int{a.To, b.To})
	assert.True(t, a.Text != b.Text && a.After != b.After && a.Action != b.Action && a.Cell != b.Cell, "%+v", question)
	assert.EqualValues(t, b.To, m.To())
}
