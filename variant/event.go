package variant

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// An EventKind names a thing that can happen. A [Rule] may add kinds, which
// never move a token, so a front end may skip any kind that it does not know.
type EventKind string

// The kinds that move a token. Each has Seat, Token, From and To, and the first
// event of a move, which may be Chose, has the Counts that it spends. Applying these alone to a picture of
// the board gives the new position.
const (
	Entered  EventKind = "entered"
	Stepped  EventKind = "stepped"
	Bounced  EventKind = "bounced"
	Slipped  EventKind = "slipped"
	Jumped   EventKind = "jumped"
	Flew     EventKind = "flew"
	Captured EventKind = "captured"  // Seat's token was captured; has By
	SentBack EventKind = "sent-back" // by a penalty, a crash or resigning; may have Reason
)

// The kinds that move no token. Each has Seat.
const (
	Rolled     EventKind = "rolled"      // has Roll, and the Counts that it gives; in a roll-off, a Reason
	Chose      EventKind = "chose"       // an Offer is taken; has Token, Counts, and the offer's name and text as Reason
	CameHome   EventKind = "came-home"   // has Token, with From and To at its place
	Bonus      EventKind = "bonus"       // has Counts: one that is earned, or that a split leaves
	CountsLost EventKind = "counts-lost" // what is left of the roll cannot be played; has Counts and Reason
	RollAgain  EventKind = "roll-again"  // has Reason if it is a further try or Counts are kept
	TurnLost   EventKind = "turn-lost"   // the roll was not played and the turn ends; has Reason
	TurnBegan  EventKind = "turn-began"  // has Reason if a rule chose the seat
	Finished   EventKind = "finished"
	Resigned   EventKind = "resigned"
	Passed     EventKind = "passed" // the turn was passed for the seat
	Scored     EventKind = "scored" // the game ends on score, in Seat's turn; may have Reason
	Won        EventKind = "won"    // one for each seat of the winning team
)

// An Event is one thing that happened. Its Kind says which fields are set; the
// others are zero.
type Event struct {
	Kind     EventKind
	Seat     board.Seat
	Token    int // -1 for an offer or a note that is about no token
	From, To board.Place
	By       board.Seat
	Roll     dice.Roll
	Counts   Counts
	Reason   Reason // there is none if its Code is empty
	// Carried says that the token moves together with that of the event before.
	Carried bool
	// Back says that the steps go backwards, which across a lap the places do not show.
	Back bool

	// veers has the lanes of Path, if they do not run in order from From to To.
	veers string
}

// A Log collects events in the order that they happen.
type Log []Event

// add is for callers that have checked for a nil log: making an Event costs
// more than a whole move does.
func (l *Log) add(e Event) { *l = append(*l, e) }

// note adds an event that is about a seat, with a reason if there is one.
//
//go:noinline
func (l *Log) note(kind EventKind, seat board.Seat, counts Counts, why error) {
	if l == nil {
		return
	}
	l.add(Event{Kind: kind, Seat: seat, Counts: counts}.because(why))
}

// because returns the event with a reason, if there is one.
func (e Event) because(why error) Event {
	if why != nil {
		e.Reason = reasonOf(why)
	}
	return e
}

//go:noinline
func (l *Log) rolled(seat board.Seat, roll dice.Roll, counts Counts, why error) {
	if l != nil {
		l.add(Event{Kind: Rolled, Seat: seat, Roll: roll, Counts: counts}.because(why))
	}
}

// Path returns the places that the event takes its token through, in order,
// after From and as far as To. On a lap or a side way their numbers do not run
// in order. Only Stepped and Bounced pass any on the way.
// It is empty for an event that moves no token.
func (e Event) Path() []board.Place {
	if e.veers != "" {
		path := make([]board.Place, len(e.veers))
		for i := range path {
			path[i] = placeOf(e.veers[i])
		}
		return path
	}
	if !e.Kind.movesToken() || e.From == e.To {
		return nil
	}
	if e.Kind != Stepped && e.Kind != Bounced {
		return []board.Place{e.To}
	}
	step := board.Place(1)
	if e.To < e.From {
		step = -1
	}
	var path []board.Place
	for p := e.From; p != e.To; {
		p += step
		path = append(path, p)
	}
	return path
}

// passing returns the event with the given Path.
func (e Event) passing(path []board.Place) Event {
	if !slices.Equal(path, e.Path()) {
		veers := make([]byte, len(path))
		for i, p := range path {
			veers[i] = laneFor(p)
		}
		e.veers = string(veers)
	}
	return e
}

func (k EventKind) builtIn() bool {
	return k.movesToken() || k == CameHome || k == Chose || !k.hasToken()
}

func (k EventKind) movesToken() bool {
	switch k {
	case Entered, Stepped, Bounced, Slipped, Jumped, Flew, Captured, SentBack:
		return true
	}
	return false
}

// String returns the event as an English sentence without its full stop, such
// as "red 2 steps from 13 to 17". It numbers tokens from 1.
func (e Event) String() string {
	switch {
	case e.Kind == Chose:
		return words.Escape(fmt.Sprintf("%v chooses to %s", e.Seat, e.Reason.Text))
	case e.Reason.Text == "":
		return words.Escape(e.clause())
	}
	return words.Escape(e.clause() + ": " + e.Reason.Text)
}

func (e Event) clause() string {
	token := fmt.Sprintf("%v %d", e.Seat, e.Token+1)
	travels := func(verb string) string {
		return fmt.Sprintf("%s %s from %s to %s", token, verb, spokenPlace(e.From), spokenPlace(e.To))
	}
	switch e.Kind {
	case Entered:
		return fmt.Sprintf("%s enters at %s", token, spokenPlace(e.To))
	case Stepped:
		return travels("steps")
	case Bounced:
		return travels("bounces back")
	case Slipped:
		return travels("slips")
	case Jumped:
		return travels("jumps")
	case Flew:
		return travels("flies")
	case SentBack:
		return travels("goes back")
	case Captured:
		return fmt.Sprintf("%v captures %s", e.By, token)
	case CameHome:
		return token + " comes home"
	case Rolled:
		return fmt.Sprintf("%v rolls %v%s", e.Seat, e.Roll, e.unusualCounts())
	case Bonus:
		if !e.Counts.At(0).IsBonus() {
			return fmt.Sprintf("%v has %s left to play", e.Seat, spokenCounts(e.Counts))
		}
		return fmt.Sprintf("%v earns a bonus of %s", e.Seat, spokenCounts(e.Counts))
	case CountsLost:
		if e.Counts.Len() == 0 {
			return fmt.Sprintf("%v cannot move", e.Seat)
		}
		return fmt.Sprintf("%v cannot play %s", e.Seat, spokenCounts(e.Counts))
	case RollAgain:
		return fmt.Sprintf("%v rolls again", e.Seat)
	case TurnLost:
		return fmt.Sprintf("%v loses the turn", e.Seat)
	case TurnBegan:
		return fmt.Sprintf("it is %v's turn", e.Seat)
	case Finished:
		return fmt.Sprintf("%v finishes", e.Seat)
	case Resigned:
		return fmt.Sprintf("%v resigns", e.Seat)
	case Passed:
		return fmt.Sprintf("%v passes", e.Seat)
	case Scored:
		return "the game ends on score"
	case Won:
		return fmt.Sprintf("%v wins", e.Seat)
	}
	note := strings.ReplaceAll(string(e.Kind), "-", " ")
	if e.Token < 0 {
		return fmt.Sprintf("%v: %s", e.Seat, note)
	}
	return fmt.Sprintf("%s at %s: %s", token, spokenPlace(e.To), note)
}

// unusualCounts says what a roll counts as, unless that is just its faces.
func (e Event) unusualCounts() string {
	var faces Counts
	for i := range e.Roll.Len() {
		faces = faces.With(Die(e.Roll.Face(i)))
	}
	if e.Counts == faces || e.Counts.Len() == 0 {
		return ""
	}
	return ", which gives " + spokenCounts(e.Counts)
}

func spokenPlace(p board.Place) string {
	if p == board.Yard {
		return "the yard"
	}
	return p.String()
}

// spokenCounts returns a list such as "3, 3, 4 and 4".
func spokenCounts(counts Counts) string {
	text := ""
	for i := range counts.Len() {
		switch {
		case i > 0 && i == counts.Len()-1:
			text += " and "
		case i > 0:
			text += ", "
		}
		text += strconv.Itoa(counts.At(i).Steps())
	}
	return text
}

// eventJSON has pointers so that a field that is absent differs from token 0,
// place 0 and red.
type eventJSON struct {
	Kind    EventKind     `json:"kind"`
	Seat    board.Seat    `json:"seat"`
	Token   *int          `json:"token,omitempty"`
	From    *board.Place  `json:"from,omitempty"`
	To      *board.Place  `json:"to,omitempty"`
	Path    []board.Place `json:"path,omitempty"`
	By      *board.Seat   `json:"by,omitempty"`
	Roll    *dice.Roll    `json:"roll,omitempty"`
	Faces   []int         `json:"faces,omitempty"`
	Counts  *Counts       `json:"counts,omitempty"`
	Steps   []int         `json:"steps,omitempty"`
	Reason  *Reason       `json:"reason,omitempty"`
	Carried bool          `json:"carried,omitempty"`
	Back    bool          `json:"back,omitempty"`
	Text    string        `json:"text"`
}

// MarshalJSON writes the fields that the event's kind has, its String as
// "text", and for Stepped and Bounced its Path. So that no client need parse a
// text, "faces" and "steps" repeat the roll and the counts as numbers. Tokens
// count from 0, and the yard is place -1.
func (e Event) MarshalJSON() ([]byte, error) {
	j := eventJSON{Kind: e.Kind, Seat: e.Seat, Roll: unlessZero(e.Roll), Counts: unlessZero(e.Counts), Reason: unlessZero(e.Reason), Text: e.String()}
	j.Faces, j.Steps, j.Carried, j.Back = facesOf(e.Roll), stepsOf(e.Counts), e.Carried, e.Back
	if e.Kind.hasToken() {
		j.Token, j.From, j.To = &e.Token, &e.From, &e.To
	}
	switch e.Kind {
	case Stepped, Bounced:
		j.Path = e.Path()
	case Captured:
		j.By = &e.By
	}
	return json.Marshal(j)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (e *Event) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	var read Event
	j := eventJSON{Token: &read.Token, From: &read.From, To: &read.To, By: &read.By, Roll: &read.Roll, Counts: &read.Counts, Reason: &read.Reason}
	if err := json.Unmarshal(data, &j); err != nil {
		return err
	}
	if !words.Printable(string(j.Kind) + read.Reason.Code + read.Reason.Text) {
		return fmt.Errorf("the event %s has a control character in its kind or its reason", words.Quote(string(j.Kind)))
	}
	read.Kind, read.Seat, read.Carried, read.Back = j.Kind, j.Seat, j.Carried, j.Back
	if j.Path != nil {
		read = read.passing(j.Path)
	}
	*e = read
	return nil
}

// hasToken is true of every kind that a Rule adds.
func (k EventKind) hasToken() bool {
	switch k {
	case Rolled, Bonus, CountsLost, RollAgain, TurnLost, TurnBegan, Finished, Resigned, Passed, Scored, Won:
		return false
	}
	return true
}

func facesOf(roll dice.Roll) []int {
	faces := make([]int, roll.Len())
	for i := range faces {
		faces[i] = roll.Face(i)
	}
	return faces
}

func stepsOf(counts Counts) []int {
	steps := make([]int, counts.Len())
	for i := range steps {
		steps[i] = counts.At(i).Steps()
	}
	return steps
}

func unlessZero[T comparable](v T) *T {
	var zero T
	if v == zero {
		return nil
	}
	return &v
}

// A stop is a path as far as one of its touchdowns, or its end.
type stop struct {
	path Path
	note EventKind
}

// logPath logs a whole path, with each capture at the first stop that makes it.
func (d *definition) logPath(log *Log, s *State, sd *side, whole Path, stops []stop, back bool) {
	first, captures := 0, whole.captures
	for _, st := range stops {
		p := st.path
		sd.logLegs(log, p, first, back)
		for rest := captures & p.captures; rest != 0; rest &= rest - 1 {
			slot := lanes.Lowest(rest)
			e := d.goesBack(s, slot, d.ownerOf(slot).back)
			e.Kind, e.By = Captured, sd.seat
			log.add(e)
		}
		if first, captures = p.Len(), captures&^p.captures; st.note != "" {
			log.add(Event{Kind: EventKind(words.Escape(string(st.note))), Seat: sd.seat, Token: p.move.Token(), From: p.To(), To: p.To()})
		}
	}
}

// logLegs logs the legs of p from the given one on. Back says that the token
// set out backwards, which a leg that veers does not show.
func (sd *side) logLegs(log *Log, p Path, first int, back bool) {
	for i := first; i < p.Len(); i++ {
		leg := p.Leg(i)
		e := Event{Kind: motionEvents[leg.Motion], Seat: sd.seat, Token: p.move.Token(), From: leg.From, To: leg.To}
		e.Back = e.Kind == Stepped && (i == 0 && back || leg.Motion == Step && leg.To < leg.From)
		if i == 0 && p.move.offerID() == 0 {
			e.Counts = p.move.Counts()
		}
		// The steps of one count are one event, however they veer.
		if last := lastOfWalk(p, i); last > i || leg.Motion == Veer || sd.skips(leg) {
			e.To = p.Leg(last).To
			e, i = e.passing(sd.passed(p, i, last)), last
		}
		log.add(e)
		for rest := p.carried(); rest != 0; rest &= rest - 1 {
			e.Token, e.Counts, e.Carried = int(lanes.Lowest(rest)), Counts{}, true
			log.add(e)
		}
	}
}

// lastOfWalk returns the last of the legs, from leg i on, that veering joins to it.
func lastOfWalk(p Path, i int) int {
	for ; i+1 < p.Len(); i++ {
		a, b := p.motion(i), p.motion(i+1)
		if a != Veer && b != Veer || motionEvents[a] != motionEvents[b] {
			break
		}
	}
	return i
}

// skips reports whether a leg runs over a place that the seat's route lacks.
func (sd *side) skips(leg Leg) bool {
	low, high := leg.Touched()
	return slices.Contains(sd.has[laneFor(low):max(laneFor(low), laneFor(high))], false)
}

// passed returns the places that some legs of a path lead through, in order.
func (sd *side) passed(p Path, first, last int) (places []board.Place) {
	for i := first; i <= last; i++ {
		if leg := p.Leg(i); leg.Motion == Veer {
			places = append(places, leg.To)
		} else {
			places = append(places, Event{Kind: Stepped, From: leg.From, To: leg.To}.Path()...)
		}
	}
	return slices.DeleteFunc(places, func(p board.Place) bool { return !sd.has[laneFor(p)] })
}

func (d *definition) goesBack(s *State, slot uint, to uint8) Event {
	sd := d.ownerOf(slot)
	return Event{Kind: SentBack, Seat: sd.seat, Token: int(slot - sd.base), From: placeOf(s.lane(slot)), To: placeOf(to)}
}

// putEvent returns the event of a token that a Change puts on a lane.
func (d *definition) putEvent(s *State, slot uint, to uint8) Event {
	e := d.goesBack(s, slot, to)
	switch {
	case e.From == board.Yard:
		e.Kind = Entered
	case e.To != board.Yard:
		e.Kind = Jumped
	}
	return e
}

// choiceEvent returns the event of taking an offer.
func (d *definition) choiceEvent(s *State, m Move) Event {
	e := Event{Kind: Chose, Seat: m.Seat(), Token: m.Token(), From: m.From(), To: m.From(), Counts: m.Counts(), Reason: d.offerOf(m).reason}
	if !m.hasToken() {
		e.Seat = s.turn
	}
	if pick := m.pickText(); pick != "" {
		e.Reason.Args = ArgsOf("pick", pick)
	}
	return e
}
