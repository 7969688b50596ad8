//go:build !homeward_noreceipts

package bind

import (
	"bytes"
	"errors"

	"github.com/homeward-go/homeward/bind/internal/call"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/variant"
)

func init() {
	addPart("receipts", call.Table{
		"receipts.create": call.Func(newReceipt),
		"receipts.reveal": call.Func(reveal),
		"receipts.verify": call.Func(verifyDice),
	})
}

func newReceipt(call.None) (any, error) {
	receipt, err := host.NewReceipt()
	return object{"receipt": receipt, "commitment": receipt.Commitment()}, err
}

func reveal(args struct {
	Receipt host.Receipt `json:"receipt"`
	Status  host.Status  `json:"status"`
}) (any, error) {
	_, err := args.Receipt.Reveal(args.Status)
	return args.Receipt, call.Coded(call.CodeDice, err)
}

// A verdict says whether a game's dice were "fair", "unproven" or "false", and
// why if they were not fair.
type verdict struct {
	Dice string `json:"dice"`
	Code string `json:"code,omitempty"`
	Why  string `json:"why,omitempty"`
}

func verifyDice(args struct {
	Evidence struct {
		Receipt host.Receipt     `json:"receipt,omitempty"`
		Status  host.Status      `json:"status"`
		Record  document         `json:"record"`
		Actions []variant.Action `json:"actions"`
	} `json:"evidence"`
}) (any, error) {
	seen := args.Evidence
	if seen.Status.Stage != host.Ended {
		return nil, host.ErrNotOver
	}
	g, err := variant.Load(bytes.NewReader(seen.Record))
	if err == nil {
		err = seen.Receipt.Verify(g, seen.Status, seen.Actions)
	}
	switch {
	case err == nil:
		return verdict{Dice: "fair"}, nil
	case errors.Is(err, host.ErrUnseeded):
		return verdict{"unproven", "unseeded", err.Error()}, nil
	case errors.Is(err, host.ErrUnvouched):
		return verdict{"unproven", "unvouched", err.Error()}, nil
	}
	return verdict{"false", call.CodeDice, err.Error()}, nil
}
