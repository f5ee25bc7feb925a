package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
)

func TestGKEUpgradeWaitsForItsCanaryAndWindow(t *testing.T) {
	s := begin(t)
	staging := s.ReadyGKE()
	inSixHours := time.Now().In(time.FixedZone("Tokyo", 9*60*60)).Add(6 * time.Hour)
	prod := s.GKECluster("prod", harness.Using(staging.Credential), fmt.Sprintf(
		`rollout: {upgradeAfter: [{name: %s}], windows: [{schedule: "0 %d * * *", duration: 1h, timeZone: Asia/Tokyo}]}`,
		staging.Cluster.Name, inSixHours.Hour()))
	s.Apply(s.GKEPool(prod, "default"), prod)

	s.Patch(prod, `kubernetesVersion: `+harness.NextGKEVersion+`, labels: {team: data}`)
	s.AwaitReconciling(prod, v1alpha1.ReasonAwaitingCanary, staging.Cluster.Name)
	s.Until("the harmless change to reach GKE", func() bool { return s.InGKE(prod).ResourceLabels["team"] == "data" })

	s.Patch(staging.Cluster, `kubernetesVersion: `+harness.NextGKEVersion)
	s.AwaitReconciling(prod, v1alpha1.ReasonAwaitingWindow, inSixHours.Format("T15")+":00:00+09:00",
		"approve --expedite")
	require.Equal(t, harness.GKEVersion, s.InGKE(prod).CurrentMasterVersion)

	s.Annotate(prod, v1alpha1.ExpediteAnnotation, s.AwaitPlan(prod, 1).ID)
	s.AwaitReady(prod)
	require.Equal(t, harness.NextGKEVersion, s.InGKE(prod).CurrentMasterVersion)
}
