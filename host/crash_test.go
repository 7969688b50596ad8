package host_test

import (
	"testing"

	"github.com/homeward-go/homeward/cli"
	"github.com/homeward-go/homeward/internal/server/servertest"
	_ "github.com/homeward-go/homeward/ludo"
)

func TestMain(m *testing.M) { servertest.Main(m, cli.Main) }

func TestKillLosesNothing(t *testing.T) {
	flags := append([]string{"-dir", t.TempDir()}, servertest.CrowdFlags...)
	server := servertest.Run(t, flags...)
	crowd := servertest.Gather(t, server)
	for range 2 {
		crowd.Progress()
		server.Kill()
		server = servertest.Run(t, flags...)
		crowd.Use(server)
	}
	crowd.Check()
}

func TestKillCostsNobodyTime(t *testing.T) {
	t.Parallel()
	servertest.CheckOutage(t, "-dir", t.TempDir())
}
