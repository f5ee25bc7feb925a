package e2e

import (
	"flag"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

var (
	accessClusters = flag.Int("access-clusters", 3, "how many clusters TestConvergedProjectsCauseNoWrite has")
	accessProjects = flag.Int("access-projects", 2, "how many projects each of them has")
)

func TestConvergedProjectsCauseNoWrite(t *testing.T) {
	s := begin(t).Site()
	for i := range *accessClusters {
		s.BareCluster(fmt.Sprint("shop-", i), "env: prod")
	}
	var projects []client.Object
	for i := range *accessProjects {
		projects = append(projects, s.Project(fmt.Sprint("team-", i), harness.InProd, payMembers,
			`resourceQuota: {limit: {pods: 20}}, namespaceDefaultResourceQuota: {limit: {pods: 10}}`))
	}
	s.Apply(projects...)
	bindings := *accessClusters * len(projects)
	s.Until("every binding", func() bool { return len(s.AccessLog(simrancher.Granted)) == bindings })
	s.AwaitQuiet()

	before := len(s.Writes())
	s.AwaitQuiet() // It touches each manifest.
	require.Empty(t, s.Writes()[before:])
	t.Logf("%d writes to Rancher in all", len(s.RancherWrites()))
}
