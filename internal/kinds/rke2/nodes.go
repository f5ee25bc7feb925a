package rke2

import (
	"context"
	"slices"
	"strconv"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// nodesPerPass keeps one pass short. Each write brings another.
const nodesPerPass = 20

// NodeLabeler is the managed cluster, for the one change that Rancher cannot make to a node.
type NodeLabeler interface {
	RemoveNodeLabels(ctx context.Context, node string, keys []string, change string) error
}

// nodeLag is what one node still lacks of its pool's last change.
type nodeLag struct {
	pool    *rancher.Pool
	change  record.NodeChange
	machine *rancher.Machine
	// node is nil until Rancher lists it.
	node *rancher.Node
	// staleLabels are for Drover to remove. Rancher brings missingLabels when it restarts the node.
	staleLabels, missingLabels []string
	// needsTaints is set until Drover has asked Rancher for them, and awaitsTaints until Rancher has acted.
	needsTaints, awaitsTaints bool
}

// hasNodeChanges reports whether the cluster's nodes have to be observed.
func (in Input) hasNodeChanges() bool {
	hasChange := func(pool rancher.Pool) bool { return !in.nodeChange(pool.Name).IsZero() }
	return in.owned() && slices.ContainsFunc(in.Live.Pools, hasChange)
}

func (in Input) nodeChange(pool string) record.NodeChange {
	if !in.owned() {
		return record.NodeChange{}
	}
	return in.Live.Record.Pools[pool].Nodes
}

// lagsOf returns the nodes of a pool that do not show its last change yet.
func (in Input) lagsOf(pool *rancher.Pool) (lags []nodeLag) {
	change := in.nodeChange(pool.Name)
	if change.IsZero() {
		return nil
	}
	for _, machine := range in.stayingIn(pool.Name) {
		lag := nodeLag{pool: pool, change: change, machine: machine, node: in.Nodes[machine.Node]}
		if lag.node != nil {
			lag.compare()
		}
		if lag.node == nil || lag.inTaints() || lag.inLabels() {
			lags = append(lags, lag)
		}
	}
	return lags
}

// compare finds what the node lacks. Drover acts only once for each change,
// so that it never fights whoever sets a label or taint again.
func (l *nodeLag) compare() {
	for _, key := range l.change.Labels {
		if !differ(l.pool.Labels, l.node.Labels, key) {
			continue
		}
		if _, declared := l.pool.Labels[key]; declared {
			l.missingLabels = append(l.missingLabels, key)
		} else if l.node.LabelsRemoved != l.request() {
			l.staleLabels = append(l.staleLabels, key)
		}
	}
	declared := taintValues(l.pool.Taints)
	shown := taintValues(l.node.Taints)
	differs := slices.ContainsFunc(l.change.Taints, func(id string) bool { return differ(declared, shown, id) })
	l.needsTaints = differs && l.node.TaintsSent != l.request() && !l.node.TaintsPending
	l.awaitsTaints = len(l.change.Taints) > 0 && l.node.TaintsPending
}

func (l *nodeLag) request() string { return strconv.FormatInt(l.change.Generation, 10) }

func (l *nodeLag) inTaints() bool { return l.needsTaints || l.awaitsTaints }

func (l *nodeLag) inLabels() bool { return len(l.staleLabels)+len(l.missingLabels) > 0 }

// nodeProgress returns what the first node that lags behind its pool is waiting for.
func (in Input) nodeProgress(pool *rancher.Pool) *problem.Problem {
	lags := in.lagsOf(pool)
	if len(lags) == 0 {
		return nil
	}
	switch lag := lags[0]; {
	case lag.node == nil:
		return problem.RollingOut("waiting for Rancher to list the node of machine %s", lag.machine.Name)
	case len(lag.staleLabels) > 0:
		return problem.RollingOut("removing %s from node %s", nameLabels(lag.staleLabels), lag.node.NodeName)
	case lag.inTaints():
		return problem.RollingOut("waiting for Rancher to change the taints of node %s", lag.node.NodeName)
	default:
		return problem.RollingOut("waiting for node %s to restart with %s",
			lag.node.NodeName, nameLabels(lag.missingLabels))
	}
}

func nameLabels(keys []string) string {
	return text.Agree(len(keys), "label ", "labels ") + text.List(keys)
}

// remainingNodeChange returns what the record still has to say about a pool's nodes.
func (in Input) remainingNodeChange(pool *rancher.Pool) record.NodeChange {
	if pool == nil {
		return record.NodeChange{}
	}
	change := in.nodeChange(pool.Name)
	if change.IsZero() || !in.poolReceived(pool) {
		return change
	}
	lags := in.lagsOf(pool)
	if len(lags) == 0 {
		return record.NodeChange{}
	}
	// Labels can take as long as the restarts. Machines that are added meanwhile get their taints by themselves.
	if !slices.ContainsFunc(lags, func(lag nodeLag) bool { return lag.node == nil || lag.inTaints() }) {
		change.Taints = nil
	}
	return change
}

// nextLags returns the nodes to act on in this pass.
func (in Input) nextLags(wanted func(nodeLag) bool) (lags []nodeLag) {
	if !in.hasNodeChanges() {
		return nil
	}
	for i := range in.Live.Pools {
		for _, lag := range in.lagsOf(&in.Live.Pools[i]) {
			if wanted(lag) && len(lags) < nodesPerPass {
				lags = append(lags, lag)
			}
		}
	}
	return lags
}

func needsTaints(lag nodeLag) bool { return lag.needsTaints }

func hasStaleLabels(lag nodeLag) bool { return len(lag.staleLabels) > 0 }

// nodesToTaint names the Nodes that have to be observed whole.
func (in Input) nodesToTaint() (names []string) {
	for _, lag := range in.nextLags(needsTaints) {
		names = append(names, lag.node.Name)
	}
	return names
}

// hasStaleLabels reports whether the managed cluster is needed.
func (in Input) hasStaleLabels() bool { return len(in.nextLags(hasStaleLabels)) > 0 }

// taintWrites asks Rancher for each node's whole list of taints: the changed ones, and all others as they are.
func (in Input) taintWrites() (writes []plan.Write) {
	for _, lag := range in.nextLags(needsTaints) {
		whole := in.WholeNodes[lag.node.Name]
		if whole == nil {
			continue
		}
		lag.node = rancher.ReadNode(whole.Object)
		lag.compare()
		if !lag.needsTaints {
			continue
		}
		isChanged := func(entry any) bool {
			return slices.Contains(lag.change.Taints, taintID(rancher.ReadTaint(entry)))
		}
		write := plan.Edit(whole, nil)
		taints := slices.DeleteFunc(append([]any{}, jsontree.Get[[]any](write.After, rancher.NodeTaints)...), isChanged)
		for _, entry := range jsontree.Get[[]any](lag.pool.Entry, "/taints") {
			if isChanged(entry) {
				taints = append(taints, jsontree.Copy(entry))
			}
		}
		jsontree.Set(write.After, rancher.DesiredTaints, taints)
		jsontree.Set(write.After, rancher.UpdateTaints, true)
		jsontree.Set(write.After, record.Annotations.Child(rancher.TaintsSentAnnotation), lag.request())
		writes = append(writes, write)
	}
	return writes
}

// labelErrands takes stale labels off nodes, through the managed cluster's own API.
func (in Input) labelErrands() (errands []decision.Errand) {
	for _, lag := range in.nextLags(hasStaleLabels) {
		errands = append(errands, func(ctx context.Context) error {
			return in.Managed.RemoveNodeLabels(ctx, lag.node.NodeName, lag.staleLabels, lag.request())
		})
	}
	return errands
}
