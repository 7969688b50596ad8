package postgres_test

import (
	"testing"

	"github.com/homeward-go/homeward/cli"
	"github.com/homeward-go/homeward/host/postgres/internal/pgtest"
	"github.com/homeward-go/homeward/internal/server/servertest"
	_ "github.com/homeward-go/homeward/ludo"
)

func TestMain(m *testing.M) { servertest.Main(m, cli.Main) }

func TestTwoProcessesLoseNothing(t *testing.T) {
	flags := append([]string{"-db", pgtest.Address(t)}, servertest.CrowdFlags...)
	first, second := servertest.Run(t, flags...), servertest.Run(t, flags...)
	crowd := servertest.Gather(t, first, second)

	crowd.Progress()
	first.Kill()
	crowd.Use(second)

	crowd.Progress()
	pgtest.Crash(t)
	first = servertest.Run(t, flags...)
	crowd.Use(first, second)
	crowd.Check()
}
