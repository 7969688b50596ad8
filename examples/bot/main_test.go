package main

import (
	"context"
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/ai/arena"
	"github.com/homeward-go/homeward/ludo"
)

func TestMainPrintsTheTable(t *testing.T) {
	out, err := os.Create(t.TempDir() + "/out")
	require.NoError(t, err)
	defer out.Close()
	stdout := os.Stdout
	defer func() { os.Stdout = stdout }()
	os.Stdout = out
	main()

	table, err := os.ReadFile(out.Name())
	require.NoError(t, err)
	assert.Regexp(t, `66.5%  63.5 to 69.4%  25.0% .* hunter`, string(table))
}

func TestThePythonBotPlaysTheSameGames(t *testing.T) {
	if err := exec.Command("python3", "--version").Run(); err != nil && os.Getenv("CI") == "" {
		t.Skip("there is no python3")
	}
	python := arena.NewProgram(exec.Command("python3", "bot.py"))
	defer python.Close()
	rules, err := ludo.New(ludo.Classic)
	require.NoError(t, err)
	play := func(bot ai.Bot) *arena.Result {
		m := arena.Match{Rules: rules, Games: 20, Workers: 2, Entrants: []arena.Entrant{{Name: "hunter", Bot: bot}, {Bot: ai.Random{}}}}
		r, err := m.Run(context.Background())
		require.NoError(t, err)
		r.Scores[0].Time, r.Scores[1].Time = 0, 0
		return r
	}
	assert.Equal(t, play(ai.BotFunc(hunter)), play(python))
}
