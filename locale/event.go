package locale

import (
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// Event returns an event as a clause, such as "Ann captures Blue’s plane 2".
//
// Its message is "event." and its kind. The arguments are seat, by, token (from
// 1), piece (the token with its owner), from, to, faces, counts, n (the steps
// that it goes), and name (the message "face." and a single die's face); or for
// an offer that is taken, seat and offer.
func (p Printer) Event(e variant.Event) string { return p.speaker().event(e, false) }

// Events returns a clause for each of a run of events. It says "it" for the
// token that the clause before was about.
func (p Printer) Events(events []variant.Event) []string {
	s, clauses := p.speaker(), make([]string, len(events))
	for i, e := range events {
		clauses[i] = s.event(e, i > 0 && continues(events[i-1], e))
	}
	return clauses
}

// continues reports whether e is more of what a token did in the event before.
func continues(before, e variant.Event) bool {
	begins := e.Counts.Len() > 0 || e.Kind == variant.Captured || e.Kind == variant.SentBack || e.Carried
	return !begins && before.Path() != nil && before.Kind != variant.Captured && before.Seat == e.Seat && before.Token == e.Token
}

func (s speaker) event(e variant.Event, sameToken bool) string {
	args := values{
		"seat": e.Seat.String(), "by": e.By.String(), "token": strconv.Itoa(e.Token + 1), "from": s.place(e.From), "to": s.place(e.To),
		"kind": strings.ReplaceAll(string(e.Kind), "-", " "), "n": strconv.Itoa(len(e.Path())),
		"faces": s.list(asAll, variant.Values(facesOf(e.Roll)...)), "counts": s.list(asAll, each(countsOf(e.Counts), s.count)),
	}
	if sameToken {
		args["piece"] = s.text("piece.same", args)
	} else {
		args["piece"] = s.text("piece", args)
	}
	key := Key("event." + e.Kind)
	if e.Kind == variant.Rolled && e.Roll.Len() == 1 {
		args["name"], _ = s.find(Key("face."+strconv.Itoa(e.Roll.Face(0))), nil)
	}
	switch first := e.Counts.At(0); {
	case e.Kind == variant.Chose:
		return s.text(key, values{"seat": args["seat"], "offer": s.offer(e.Reason.Code, e.Reason.Text)})
	case e.Token < 0:
		args["case"] = "seat"
	case e.Kind == variant.Rolled && s.Rules != (variant.Rules{}) && s.Rules.Dice().Look == dice.Cards:
		args["case"] = "card"
	case args["name"] != "" && args["counts"] != "":
		args["case"] = "named"
	case e.Carried && e.Path() != nil && e.Kind != variant.SentBack && e.Kind != variant.Captured:
		key = "event.carried"
	case e.Kind == variant.Rolled && args["counts"] != "" && !showsCounts(e):
		args["case"] = "gives"
		if s.Rules != (variant.Rules{}) && s.Rules.Dice().Look != dice.Pips {
			args["case"] = "lots" // shells and sticks are read by what they count
		} else if countsUndersides(e) {
			args["case"] = "under"
		}
	case e.Kind == variant.CountsLost && args["counts"] == "":
		args["case"] = "none"
	case e.Kind == variant.Bonus && !first.IsBonus():
		args["case"] = "rest"
	case e.Kind == variant.Entered && e.Counts.Len() > 1:
		args["case"] = "both"
	case e.Back, e.Kind == variant.Jumped && e.To < e.From:
		args["case"] = "back"
	case e.Kind == variant.Stepped && first.IsBonus():
		args["case"] = "bonus"
	}
	clause, ok := s.find(key, args)
	if !ok {
		clause, _ = s.find("event.other", args)
	}
	if e.Reason.Code == "" && e.Reason.Text == "" {
		return clause
	}
	return s.text("because", values{"clause": clause, "reason": s.reason(e.Reason)})
}

// Offer returns the phrase that names an offer, such as "swap with a rival".
// Its message is "offer." and its name.
func (p Printer) Offer(o variant.Offer) string { return p.speaker().offer(o.Name(), o.Text()) }

func (s speaker) offer(name, english string) string {
	if text, ok := s.find(Key("offer."+name), nil); ok {
		return text
	}
	return s.fallBack(english)
}

func (s speaker) place(p board.Place) string {
	if p == board.Yard {
		return s.text("place.yard", nil)
	}
	return p.String()
}

func (s speaker) count(c variant.Count) string {
	steps := values{"n": strconv.Itoa(max(c.Steps(), -c.Steps()))}
	switch {
	case c.Steps() < 0:
		return s.text("count.back", steps)
	case c.IsBonus():
		return s.text("count.bonus", steps)
	}
	return steps["n"]
}

// showsCounts reports whether a roll counts just what its dice show.
func showsCounts(e variant.Event) bool {
	var faces variant.Counts
	for _, face := range facesOf(e.Roll) {
		faces = faces.With(variant.Die(face))
	}
	return faces == e.Counts
}

// countsUndersides reports whether doubles also count the faces under the dice.
func countsUndersides(e variant.Event) bool {
	const opposite = 7 // what opposite faces add up to
	face := e.Roll.Face(0)
	return e.Roll == dice.Of(face, face) && slices.ContainsFunc(countsOf(e.Counts), func(c variant.Count) bool {
		return !c.IsDie() && !c.IsBonus() && c.Steps() == opposite-face
	})
}

func facesOf(roll dice.Roll) (faces []int) {
	for i := range roll.Len() {
		faces = append(faces, roll.Face(i))
	}
	return faces
}

func countsOf(counts variant.Counts) (list []variant.Count) {
	for i := range counts.Len() {
		list = append(list, counts.At(i))
	}
	return list
}
