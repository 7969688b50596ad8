package play

import (
	"os"
	"syscall"
)

const virtualTerminalProcessing = 0x0004

// enableColour asks a console to obey colour codes, and reports whether it
// will. One that has not been asked prints them as text.
func enableColour(out *os.File) bool {
	var mode uint32
	if syscall.GetConsoleMode(syscall.Handle(out.Fd()), &mode) != nil {
		return false
	}
	setMode := syscall.NewLazyDLL("kernel32.dll").NewProc("SetConsoleMode")
	ok, _, _ := setMode.Call(out.Fd(), uintptr(mode|virtualTerminalProcessing))
	return ok != 0
}
