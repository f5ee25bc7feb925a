package faults

import (
	"path"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestStories(t *testing.T) {
	told := slices.DeleteFunc(slices.Clone(stories), func(s story) bool { return s.quick == nil })
	faultsOf := quickFaults
	if *all {
		told, faultsOf = stories, everyFault
		// A restart strikes every run, so these end before any parallel test starts.
		restartServerAt(t, "first", first)
		restartServerAt(t, "middle", middle)
		restartServerAt(t, "last", last)
	}
	t.Parallel()
	for _, s := range told {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			clean := cleanRun(t, s)
			for _, f := range faultsOf(s, clean.writes) {
				t.Run(path.Join(f.kind, f.variant), func(t *testing.T) {
					t.Parallel()
					check(t, s, clean, f)
				})
			}
		})
	}
}

func everyFault(s story, writes []point) []fault {
	changed := changes(writes)
	faults := []fault{
		failover(defaultShard, first(changed), syscall.SIGKILL),
		failover(defaultShard, middle(changed), syscall.SIGTERM),
		lostReplies(), conflicts(), throttling(), serverErrors(), timeouts(),
		lateWrites((*call).writes, false), lateWrites((*call).writes, true), migrateAfterwards(),
		lagging(manifests),
		(&staleStart{behind: manifests}).at(first(changed)),
	}
	if s.deletesManifestsFirst {
		faults = append(faults, handOver(changed[0]))
	} else {
		faults = append(faults, handOver(first(changed)))
	}
	if !s.sparesRancher {
		faults = append(faults, lagging(rancherObjects), lagging(clusters))
	}
	if !s.sparesRancher && !s.changesOnlyTheCluster {
		faults = append(faults, lagging(allButClusters))
	}
	if !s.endsWithoutManifests {
		faults = append(faults, (&staleStart{behind: rancherObjects}).at(first(changed)))
	}
	if !s.hosted && !s.sparesRancher {
		faults = append(faults, webhookDown())
	}
	if s.further != nil {
		faults = append(faults, s.further(writes)...)
	}
	for seed := range 3 {
		faults = append(faults, laggingAtRandom(seed))
	}
	if s.sampled {
		writes = sample(writes)
	}
	for _, p := range writes {
		faults = append(faults, kill(p))
	}
	for _, p := range changes(writes) {
		if !leavesOnlyADeletion(s, p) && !leavesApprovalUnspent(s, p) {
			faults = append(faults, migrateAt(p))
		}
	}
	return faults
}

// leavesApprovalUnspent is true of the write that prepares an approved replacement. A restore of the management
// cluster then makes its Secret or config another object, which the approval must not cover.
func leavesApprovalUnspent(s story, p point) bool { return p == s.preparesApproved }

// leavesOnlyADeletion is true of the write that lets a deleted manifest go. A restore of the management cluster
// then calls the destruction off, as it must, and so the story cannot end.
func leavesOnlyADeletion(s story, p point) bool {
	letsGo := []string{"patch-clusterv2s", "patch-machinepools", "patch-cloudcredentials", "patch-clusteraccesses"}
	return s.destroys && slices.Contains(letsGo, p.sort)
}

// quickFaults kills the manager once, and adds the story's own choice.
func quickFaults(s story, writes []point) []fault {
	changed := changes(writes)
	return append(s.quick(changed), kill(first(changed)))
}

// changes leaves out the writes of statuses.
func changes(writes []point) []point {
	return slices.DeleteFunc(slices.Clone(writes), func(p point) bool { return strings.HasPrefix(p.sort, "status-") })
}

// sample keeps every third write of each sort, from the first.
func sample(writes []point) []point {
	return slices.DeleteFunc(slices.Clone(writes), func(p point) bool { return !isSampled(p) })
}

func isSampled(p point) bool { return p.nth%3 == 1 }

// first is the first write to Rancher's cluster or, in a story that makes none, its first of all.
func first(points []point) point {
	i := slices.IndexFunc(points, func(p point) bool { return strings.HasSuffix(p.sort, "-clusters") })
	return points[max(i, 0)]
}

func middle(points []point) point { return points[len(points)/2] }
func last(points []point) point   { return points[len(points)-1] }

// cleanRuns maps a story's name to its outcome without a fault.
var cleanRuns sync.Map

func cleanRun(t *testing.T, s story) outcome {
	t.Helper()
	stored, _ := cleanRuns.Load(s.name)
	clean, known := stored.(outcome)
	if !known {
		_, clean = play(t, s, fault{}, nil)
		require.NoError(t, clean.violation, "without a fault")
		cleanRuns.Store(s.name, clean)
		score.add("none", true)
	}
	return clean
}

// check makes one run, which must end as the clean one did.
func check(t *testing.T, s story, clean outcome, f fault) {
	t.Helper()
	r, ended := play(t, s, f, clean.state)
	require.NoError(t, ended.violation)
	struck := r.struck.Load()
	require.True(t, struck || f.needless != nil && f.needless(r), "the fault never struck; the writes were %v",
		ended.writes)
	score.add(f.kind, struck)
	r.dropCredentials()
}
