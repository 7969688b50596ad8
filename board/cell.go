package board

// A Cell is one spot on the board, as an index into Board.Cells. Seats count
// places differently, but a cell is the same for all.
type Cell int16

// NoCell stands where a cell is optional. It is also the cell of the yard, and
// of a place that a route skips.
const NoCell Cell = -1

// A Kind says what part of a route a cell is.
type Kind string

// The kinds of cell. Only a Ring cell may be on more than one route.
const (
	Pad     Kind = "pad"     // private, before the ring
	Ring    Kind = "ring"    // where seats meet; it need not be round
	Column  Kind = "column"  // private, after the ring
	Parking Kind = "parking" // private; a token here is home, and may still move up
	Goal    Kind = "goal"    // private, last; it holds any number of tokens, and they are home
)

// A CellInfo describes one cell.
type CellInfo struct {
	Kind Kind `json:"kind"`
	// Safe says that landing here captures nothing, unless a rule says more.
	Safe bool `json:"safe,omitempty"`
}
