package engine

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// An event is a [variant.Event] with its roll and counts as numbers, so that
// the page has no text to parse.
type event struct {
	Kind   variant.EventKind `json:"kind"`
	Seat   board.Seat        `json:"seat"`
	Token  int               `json:"token"`
	From   board.Place       `json:"from"`
	To     board.Place       `json:"to"`
	Path   []board.Place     `json:"path,omitempty"`
	Faces  []int             `json:"faces,omitempty"`
	Counts []int             `json:"counts"`
	Reason string            `json:"reason,omitempty"`
}

func eventsOf(log []variant.Event) []event {
	events := make([]event, len(log))
	for i, e := range log {
		events[i] = event{
			Kind: e.Kind, Seat: e.Seat, Token: e.Token, From: e.From, To: e.To, Path: e.Path(),
			Faces: facesOf(e.Roll), Counts: stepsOf(e.Counts), Reason: e.Reason.Text,
		}
	}
	return events
}

func facesOf(roll dice.Roll) []int {
	faces := make([]int, roll.Len())
	for i := range faces {
		faces[i] = roll.Face(i)
	}
	return faces
}

func stepsOf(counts variant.Counts) []int {
	steps := make([]int, counts.Len())
	for i := range steps {
		steps[i] = counts.At(i).Steps()
	}
	return steps
}

// A preview is a move and what would come of it.
type preview struct {
	Move   variant.Move `json:"move"`
	Seat   board.Seat   `json:"seat"`
	Token  int          `json:"token"`
	From   board.Place  `json:"from"`
	Counts []int        `json:"counts"`
	Events []event      `json:"events"`
	// Twin marks a move that is the same as another token's.
	Twin bool `json:"twin,omitempty"`
}

func previewOf(r variant.Rules, s variant.State, m variant.Move) preview {
	var log variant.Log
	r.Move(s, m, &log)
	return preview{Move: m, Seat: m.Seat(), Token: m.Token(), From: m.From(), Counts: stepsOf(m.Counts()), Events: eventsOf(log)}
}
