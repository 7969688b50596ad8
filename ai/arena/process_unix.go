//go:build unix

package arena

import (
	"os"
	"syscall"
)

// ownGroup keeps Ctrl-C from a process, which would otherwise forfeit by it.
func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// kill ends a process and whatever it started. They may have ended already.
func kill(p *os.Process) {
	_ = syscall.Kill(-p.Pid, syscall.SIGKILL)
	_ = p.Kill()
}
