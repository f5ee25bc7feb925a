package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
)

// Each command, and the scope's closing checks, fail on a value that is marked as confidential.
func testRestoreBringsBackSecretsWithoutShowingThem(t *testing.T) {
	s := begin(t)
	s.Create(s.Secret("vault", map[string]string{"dsn": harness.Confidential + "dsn\n"}))
	from := func(key string) string {
		return fmt.Sprintf(`{path: /rkeConfig/chartValues/app/%s, secretKeyRef: {name: vault, key: dsn}}`, key)
	}
	prod, nodes := s.SingleNode(fmt.Sprintf(`valuesFrom: [%s, %s, %s]`, from("removed"), from("moved"),
		from("ignored")))
	require.Equal(t, harness.Confidential+"dsn", s.RancherField(prod, "rkeConfig", "chartValues", "app", "removed"))
	s.ReadyBackup(prod, "before")
	s.Patch(prod, `valuesFrom: null, ignore: [/rkeConfig/chartValues/app/ignored]`)
	s.AwaitReady(prod)
	s.Patch(prod, fmt.Sprintf(`valuesFrom: [%s]`, from("elsewhere")))
	s.AwaitReady(prod)

	s.Apply(s.Restore(prod, "all", v1alpha1.RestoreAll, harness.FromBackup("before")))
	s.AwaitReconciling(prod, v1alpha1.ReasonAwaitingApproval, "with valuesFrom for what is secret")
	require.Equal(t, harness.Confidential+"dsn", s.RancherField(prod, "rkeConfig", "chartValues", "app", "moved"))
	shell{s}.succeeds("status prod")
	_, exported, _ := shell{s}.run("export prod") // Its own check fails, as the Secret that it names is yet to be made.
	require.Contains(t, exported, "path: /rkeConfig/chartValues/app/removed")
	_, shown := readOnlyUser(s, "reviewer", false).plan(2, asInGit(s, prod, nodes))
	require.Contains(t, shown, "(redacted)")
	s.Approve(prod)
	s.AwaitReady(prod)
}
