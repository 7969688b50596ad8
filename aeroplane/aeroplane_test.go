package aeroplane_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/board"
)

func TestEachOptionHasAText(t *testing.T) {
	for want, opts := range map[string][]aeroplane.Option{
		"aeroplane": nil,
		"aeroplane/traditional players=3 stack=wall":   {aeroplane.Stack(aeroplane.Wall), aeroplane.Traditional, aeroplane.Players(3)},
		"aeroplane seats=yellow,blue tokens=2":         {aeroplane.Seats(board.Yellow, board.Blue), aeroplane.Tokens(2)},
		"aeroplane again=six,capture third=furthest":   {aeroplane.Again(aeroplane.OnCapture, aeroplane.OnSix), aeroplane.ThirdRoll(aeroplane.LoseFurthest)},
		"aeroplane finish=exact tries=3 head-start=on": {aeroplane.Finish(aeroplane.Exact), aeroplane.Tries(3), aeroplane.HeadStart(true)},
		"aeroplane play-on=on teams=on":                {aeroplane.PlayOn(true), aeroplane.Teams(true)},
	} {
		r, err := aeroplane.New(opts...)
		require.NoError(t, err)
		assert.Equal(t, want, r.String())
	}
}

func TestBadOptions(t *testing.T) {
	_, err := aeroplane.New(aeroplane.TakeOff(7), aeroplane.Again("doubles"), aeroplane.Stack("wal"))
	assert.ErrorContains(t, err, `takeoff: unknown value "7"`)
	assert.ErrorContains(t, err, "again=doubles needs two dice")
	assert.ErrorContains(t, err, `did you mean "wall"`)
}

func ExampleNew() {
	rules, err := aeroplane.New(aeroplane.Cross, aeroplane.TakeOff(2, 4, 6))
	fmt.Println(rules, err)
	// Output: aeroplane/cross takeoff=even <nil>
}
