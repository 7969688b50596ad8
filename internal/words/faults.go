package words

import (
	"errors"
	"fmt"
	"slices"
)

// MostFaults is how many faults an error spells out.
const MostFaults = 8

// JoinFaults is errors.Join for the faults of an input, which may be thousands:
// it keeps the first few, and counts the rest. Lists within the list are merged.
func JoinFaults(faults ...error) error {
	var all faultList
	all.add(faults)
	if all.first == nil {
		return nil
	}
	return &all
}

type faultList struct {
	first []error
	more  int
}

func (l *faultList) add(faults []error) {
	for _, fault := range faults {
		switch inner := fault.(type) { //nolint:errorlint // a wrapped list has more to say, and stays whole
		case nil:
		case MoreFaults:
			l.more += int(inner)
		case *faultList:
			l.add(inner.first)
			l.more += inner.more
		default:
			if list, ok := fault.(interface{ Unwrap() []error }); ok && saysOnly(fault, list.Unwrap()) {
				l.add(list.Unwrap())
			} else if len(l.first) < MostFaults {
				l.first = append(l.first, fault)
			} else {
				l.more++
			}
		}
	}
}

// saysOnly reports whether err adds no words to the errors that it wraps.
func saysOnly(err error, wrapped []error) bool {
	joined := errors.Join(wrapped...)
	return joined != nil && joined.Error() == err.Error()
}

func (l *faultList) Unwrap() []error {
	if l.more == 0 {
		return l.first
	}
	return append(slices.Clip(l.first), MoreFaults(l.more))
}

// MoreFaults ends a list of faults, and counts those that it leaves out.
type MoreFaults int

func (n MoreFaults) Error() string { return fmt.Sprintf("and %d more", int(n)) }

func (l *faultList) Error() string { return errors.Join(l.Unwrap()...).Error() }
