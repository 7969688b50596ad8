package hosthttp

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/host"
)

// adjust lets the app change or refuse a new table.
func (s *handler) adjust(r *http.Request, setup *host.Setup) error {
	if s.Setup == nil {
		return nil
	}
	return badRequest(s.Setup(r, setup))
}

func (s *handler) open(ctx context.Context, v *visit) error {
	var setup host.Setup
	if err := cmp.Or(v.checkNewcomer(), decode(v.r, &setup)); err != nil {
		return err
	}
	setup.Owner = v.key
	if err := s.adjust(v.r, &setup); err != nil {
		return err
	}
	t, err := s.clients.chargeTable(ctx, v.client, func() (*host.Table, error) { return s.host.Open(ctx, setup) })
	if err != nil {
		return err
	}
	return call{v, t}.created(ctx, "games/")
}

func (s *handler) rematch(ctx context.Context, c call) error {
	next, err := s.clients.chargeTable(ctx, c.client, func() (*host.Table, error) {
		return c.table.RematchAs(ctx, c.key, func(setup *host.Setup) error { return s.adjust(c.r, setup) })
	})
	if err != nil {
		return err
	}
	return call{c.visit, next}.created(ctx, "../")
}

// created answers with a new table, whose address is below games. That is a path
// relative to the request's own, from which a proxy may have stripped a prefix.
func (c call) created(ctx context.Context, games string) error {
	c.w.Header().Set("Location", games+c.table.ID())
	status, err := c.table.Status(ctx)
	return c.answer(ctx, http.StatusCreated, status, err)
}

// A seatRequest is the body of a request for a seat.
type seatRequest struct {
	Name, Token string
	Commitment  *dice.Commitment
}

// person returns who asks for a seat. A guest without a token is given one.
func (v *visit) person(body seatRequest) (host.Person, error) {
	if v.guest {
		v.key = cmp.Or(body.Token, v.key, rand.Text())
	}
	return host.Person{Key: v.key, Guest: v.guest, Name: body.Name, Commitment: body.Commitment}, v.checkNewcomer()
}

func sit(ctx context.Context, c call) (err error) {
	seat := board.NoSeat
	if name := c.r.PathValue("seat"); name != "" {
		if seat, err = board.ParseSeat(name); err != nil {
			return badRequest(err)
		}
	}
	var body seatRequest
	if err := decode(c.r, &body); err != nil {
		return err
	}
	p, err := c.person(body)
	if err != nil {
		return err
	}
	if _, err := c.table.Sit(ctx, seat, p); err != nil {
		return err
	}
	return c.seated(ctx, seat)
}

func (s *handler) quickMatch(ctx context.Context, v *visit) error {
	var body struct {
		seatRequest
		Setup host.Setup
	}
	if err := decode(v.r, &body); err != nil {
		return err
	}
	p, err := v.person(body.seatRequest)
	if err != nil {
		return err
	}
	if err := s.adjust(v.r, &body.Setup); err != nil {
		return err
	}
	t, err := s.clients.chargeTable(ctx, v.client, func() (*host.Table, error) { return s.host.QuickMatch(ctx, body.Setup, p) })
	if err != nil {
		return err
	}
	return call{v, t}.seated(ctx, board.NoSeat)
}

// seated answers with the seat that the caller has taken, or was given for NoSeat.
func (c call) seated(ctx context.Context, seat board.Seat) error {
	answer := struct {
		ID    string     `json:"id"`
		Seat  board.Seat `json:"seat"`
		Token string     `json:"token,omitempty"`
	}{ID: c.table.ID(), Seat: seat}
	if seat == board.NoSeat {
		seats, err := c.table.Seats(ctx, c.key)
		if err != nil {
			return err
		}
		answer.Seat = seats[0]
	}
	if c.guest {
		answer.Token = c.key
	}
	return reply(c.w, http.StatusCreated, answer)
}

type seatChange struct{ From, To board.Seat }

func changeSeat(ctx context.Context, c call, body seatChange) (host.Status, error) {
	return c.table.ChangeSeat(ctx, c.key, body.From, body.To)
}

type renaming struct {
	Seat board.Seat
	Name string
}

func rename(ctx context.Context, c call, body renaming) (host.Status, error) {
	return c.table.Rename(ctx, c.key, body.Seat, body.Name)
}

type unseating struct{ Seat board.Seat }

func unseat(ctx context.Context, c call, body unseating) (host.Status, error) {
	return c.table.Unseat(ctx, c.key, body.Seat)
}

func start(ctx context.Context, c call, body host.StartOptions) (host.Status, error) {
	return c.table.StartAs(ctx, c.key, body)
}

func (s *handler) publicTables(ctx context.Context, v *visit) error { return s.list(ctx, v, "") }

func (s *handler) ownTables(ctx context.Context, v *visit) error {
	if v.key == "" {
		return v.unknown()
	}
	return s.list(ctx, v, v.key)
}

// A summary is a table in a list: a status without the board.
type summary struct {
	ID     string                `json:"id"`
	Stage  host.Stage            `json:"stage"`
	Opened time.Time             `json:"opened"`
	Setup  host.Setup            `json:"setup"`
	Seats  []host.SeatStatus     `json:"seats"`
	Names  map[board.Seat]string `json:"names"`
	Turn   board.Seat            `json:"turn"`
	Winner board.Seat            `json:"winner"`
	You    *host.Role            `json:"you,omitempty"`
}

func summarise(t host.Status) summary {
	names := map[board.Seat]string{}
	for _, seat := range t.View.Seats {
		if seat.Name != "" {
			names[seat.Seat] = seat.Name
		}
	}
	return summary{ID: t.ID, Stage: t.Stage, Opened: t.Opened, Setup: t.Setup, Seats: t.Seats, Names: names, Turn: t.View.Turn, Winner: t.View.Winner}
}

// list answers with a page of one person's tables, or of the public ones.
func (s *handler) list(ctx context.Context, v *visit, key string) error {
	query := v.r.URL.Query()
	limit, err := strconv.Atoi(cmp.Or(query.Get("limit"), "0"))
	if err != nil {
		return badRequest(errors.New("limit must be a whole number"))
	}
	page, err := s.host.Tables(ctx, host.Query{Key: key, After: query.Get("after"), Limit: limit})
	if err != nil {
		return err
	}
	tables := []summary{}
	for _, t := range page.Tables {
		entry := summarise(t)
		if key != "" {
			table, err := s.host.Table(ctx, t.ID)
			if err == nil {
				entry.You, err = call{v, table}.role(ctx)
			}
			if errors.Is(err, host.ErrNoTable) {
				continue // it has just been deleted
			} else if err != nil {
				return err
			}
		}
		tables = append(tables, entry)
	}
	return reply(v.w, http.StatusOK, struct {
		Tables []summary `json:"tables"`
		Next   string    `json:"next,omitempty"`
	}{tables, page.Next})
}
