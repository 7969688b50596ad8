package board

// A Layout says where a board's cells lie on the table.
type Layout struct{}

func (l Layout) clone() Layout { return l }

func (b *Board) validateLayout() error { return nil }

func (c Cross) layout(*Board) Layout { return Layout{} }
