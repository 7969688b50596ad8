//go:build !windows

package play

import "os"

// enableColour has nothing to do: these systems' terminals obey colour codes unasked.
func enableColour(*os.File) bool { return true }
