package faults

import (
	"encoding/json"
	"net/http"
	"testing"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/simrancher"
)

// TestRemovedSafeguardIsNoticed shows that the monitor can fail. Each safeguard is removed on the way
// to the API server.
func TestRemovedSafeguardIsNoticed(t *testing.T) {
	t.Parallel()
	receipts := []string{"metadata", "annotations", "drover.dev/receipts"}
	cases := []struct {
		safeguard string
		story     story
		fault     fault
		violation string
	}{
		{"backup-receipt", backUp, without(fault{}, "clusters", receipts...), snapshotRequested},
		{
			"patch-precondition", recreatePool, unguarded("patch", "clusters", "metadata", "resourceVersion"),
			poolRemoved("spare"),
		},
		{"every-guard-on-restores", restore, fault{after: restoreAgain}, restoreStarted},
		{
			"cluster-delete-precondition", recreateCluster, unguarded("delete", "clusters", "preconditions"),
			clusterDeleted,
		},
		{
			"config-delete-precondition", recreatePool, unguarded("delete", "amazonec2configs", "preconditions"),
			usedConfigDeleted,
		},
		{
			"consistent-reads", adopt, (&staleStart{behind: manifests, lies: true}).at(point{"patch-clusters", 1}),
			machineCreated("main"),
		},
	}
	for _, c := range cases {
		t.Run(c.safeguard, func(t *testing.T) {
			t.Parallel()
			_, ended := play(t, c.story, c.fault, nil)
			require.ErrorContains(t, ended.violation, c.violation)
			score.add("removed-safeguard", true)
		})
	}
}

// TestStrayWriteShowsInTheEndState does the same for the comparison with the clean run.
func TestStrayWriteShowsInTheEndState(t *testing.T) {
	t.Parallel()
	stray := editing(fault{}, "amazonec2configs", func(body map[string]any) {
		(&unstructured.Unstructured{Object: body}).SetLabels(map[string]string{"stray": "true"})
	})
	_, ended := play(t, create, stray, nil)
	require.NoError(t, ended.violation)
	require.Contains(t, ended.state.diff(cleanRun(t, create).state), "stray")
}

// unguarded lets some writes land late, and without their precondition.
func unguarded(verb, resource string, precondition ...string) fault {
	return without(lateWrites(func(c *call) bool { return c.Verb == verb && c.Resource == resource }, true), resource,
		precondition...)
}

// without removes a field from the writes to a resource.
func without(f fault, resource string, path ...string) fault {
	return editing(f, resource, func(body map[string]any) { unstructured.RemoveNestedField(body, path...) })
}

func editing(f fault, resource string, edit func(body map[string]any)) fault {
	inner := f.intercept
	f.intercept = func(r *run, c *call) (*http.Response, error) {
		var body map[string]any
		if c.Resource == resource && json.Unmarshal(c.Body, &body) == nil {
			edit(body)
			edited, err := json.Marshal(body)
			if err != nil {
				return nil, err
			}
			c.rewrite(c.request.Context(), edited)
		}
		if inner == nil {
			return c.send()
		}
		return inner(r, c)
	}
	return f
}

func TestMachinesOutOfTurnAreNoticed(t *testing.T) {
	t.Parallel()
	created := func(pool, template string) simrancher.Event {
		return simrancher.Event{Action: simrancher.Created, Pool: pool, Template: template}
	}
	seen := machineEffects([]simrancher.Event{
		created("blue", "old"), created("green", "old"), created("blue", "new"), created("green", "new"),
		{Action: simrancher.Restarted, Pool: "blue"}, {Action: simrancher.SnapshotTaken},
		{Action: simrancher.Restarted, Pool: "green"},
	})
	require.Equal(t, 1, seen[rolledTogether])
	require.Equal(t, 1, seen[unsavedRestart])
}

// restoreAgain repeats the request itself. Without its receipt, Drover would take its own restore for
// someone else's, and stop.
func restoreAgain(r *run) {
	r.step(nil, func() {
		cluster := &v1alpha1.ClusterV2{ObjectMeta: r.Meta(clusterName)}
		r.EditRancher(cluster, func(live *provv1.Cluster) { live.Spec.RKEConfig.ETCDSnapshotRestore.Generation++ })
		r.AwaitCount(cluster, simrancher.RestoreStarted, 2)
	})
}
