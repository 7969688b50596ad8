package arena

import (
	"os"
	"syscall"
)

// ownGroup keeps Ctrl-C from a process, which would otherwise forfeit by it.
func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// kill ends a process, which may have ended already.
func kill(p *os.Process) { _ = p.Kill() }
