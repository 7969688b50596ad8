package command

import (
	"errors"
	"fmt"
)

// A Status is the exit status of a command that did not succeed.
type Status int

// The statuses.
const (
	Failed Status = 1 + iota
	BadUsage
	Incomplete // a result was printed, but games are missing from it
)

type exitError struct {
	error
	status Status
}

func (e exitError) Unwrap() error { return e.error }

// Because returns an error that reads as err, and ends the program with this status.
func (s Status) Because(err error) error { return exitError{err, s} }

// Misuse is [fmt.Errorf] for wrong arguments.
func Misuse(format string, args ...any) error { return BadUsage.Because(fmt.Errorf(format, args...)) }

// StatusOf returns the exit status for what a command returned.
func StatusOf(err error) Status {
	if err == nil {
		return 0
	}
	exit := exitError{status: Failed}
	errors.As(err, &exit)
	return exit.status
}
