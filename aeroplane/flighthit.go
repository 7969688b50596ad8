package aeroplane

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// FlightHit sets whether a flight captures every plane on the column cell that
// it crosses. A board given by [OnBoard] does not have this option.
func FlightHit(on bool) Option { return set("flight-hit", on) }

const groupFlights variant.SettingGroup = "Jumps and flights"

var flightHitSetting = variant.Setting{
	Key: "flight-hit", Title: "Flights hit", Group: groupFlights, Kind: variant.Switch, Default: "on", OfBoard: true,
	Help: "A flight captures the planes on the column cell that it crosses.",
}

func addFlightHit(c variant.Config, spec *variant.Spec, field airfield) {
	if !c.On("flight-hit") || field.crosses == board.Yard {
		return
	}
	arms := board.Seat(spec.Board.Seats())
	hit := func(r variant.Rules, s variant.State, p variant.Path) (take, spare variant.TokenSet) {
		for i := 1; i < p.Len(); i++ {
			if p.Leg(i).Motion == variant.Fly {
				opposite := (p.Seat() + arms/2) % arms
				take = r.TokensAt(s, opposite, field.crosses) & r.RivalsOf(p.Seat())
			}
		}
		return take, 0
	}
	spec.Rules = append(spec.Rules, variant.Rule{Capture: hit})
}
