package hosted

import (
	"slices"
	"time"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/engine/plan"
)

// On every pass gke-operator deletes each pool that its list lacks, and without a list it leaves pools alone.
// So gkeConfig has a list only while gke-operator can work on an order.

const listPath = ConfigPath + "/" + nodePools

// listMove is what becomes of the list in a pass that writes no step.
type listMove string

const (
	leaveList listMove = "leave"
	sendList  listMove = "send"
	// recallList takes it away after a failure, and keeps the order.
	recallList listMove = "recall"
	// retireList takes it away together with the order.
	retireList listMove = "retire"
	// refreshFirst stands for a move that needs GKE's present state.
	refreshFirst listMove = "refresh"
)

func (s state) nextListMove(now time.Time) listMove {
	onceFresh := func(move listMove) listMove {
		if s.refresh.fresh {
			return move
		}
		return refreshFirst
	}
	switch {
	case s.upstream == nil || !s.provisioned.IsTrue():
		return leaveList
	case s.order != nil && s.order.shownBy(s.upstream):
		return retireList
	case s.listed() && s.updateFailure() != "":
		return recallList
	case s.listed() && s.settled():
		// Any write makes gke-operator enforce the rest of the spec, which may be minutes old.
		return onceFresh(retireList)
	case !s.listed() && s.order != nil && s.readyForList() && !now.Before(s.order.resendAt()):
		return onceFresh(sendList)
	default:
		return leaveList
	}
}

// readyForList reports whether gke-operator would turn to the pools at once. It finishes with the cluster first.
func (s state) readyForList() bool {
	return s.updated.IsTrue() && !slices.ContainsFunc(jsontree.Keys(s.spec), func(key string) bool {
		value := s.spec[key]
		done := jsontree.Equal(value, s.applied[key]) || alike(topLevel(key), value, s.upstream[key])
		return key != nodePools && !done
	})
}

func (p *planner) moveList(cluster jsontree.Object, wantsRefresh bool) {
	next := p.order
	switch p.nextListMove(p.now) {
	case sendList:
		jsontree.Set(cluster, ConfigPath, p.writableBase())
		noteWrite(cluster)
	case recallList:
		next = p.refusedOrder()
		removeList(cluster)
		noteWrite(cluster)
	case retireList:
		next = nil
		removeList(cluster)
		spendRefresh(cluster)
	case refreshFirst:
		p.askForRefreshes(cluster, true)
	case leaveList:
		p.askForRefreshes(cluster, wantsRefresh)
	}
	next.writeTo(cluster)
}

func (p *planner) refusedOrder() *order {
	// The order is stored, and may outlast the credential.
	secrets := redact.Secrets{Values: p.Credentials.SecretValues()}
	failure := refusal{Message: secrets.Scrub(p.updateFailure()), At: p.now.UTC().Truncate(time.Second)}
	if p.order.refused() {
		failure.Earlier = p.order.Refusal.Earlier + 1
	}
	return &order{poolChange: p.unfinished(), Refusal: failure}
}

// placeOrder turns the list that the steps have left into an order. The list stays only if it can be acted on now.
func (p *planner) placeOrder(admitted []*plan.Step, cluster jsontree.Object) {
	next := &order{poolChange: p.unfinished()}
	if p.order != nil {
		next.Refusal = p.order.Refusal
	}
	if slices.ContainsFunc(admitted, changesPool) {
		next = &order{poolChange: changeBetween(p.upstream, jsontree.Get[jsontree.Object](cluster, ConfigPath))}
	}
	if next.isEmpty() || !p.readyForList() || slices.ContainsFunc(admitted, changesCluster) {
		removeList(cluster)
	}
	next.writeTo(cluster)
}

// removeList leaves the null that Rancher puts in a list's place.
func removeList(cluster jsontree.Object) {
	if jsontree.Get[any](cluster, listPath) != nil {
		jsontree.Remove(cluster, listPath)
	}
}

func changesPool(step *plan.Step) bool    { return step.Pool != "" }
func changesCluster(step *plan.Step) bool { return step.Pool == "" && wakesOperator(step) }

// abandonList returns the write that takes an order's list away when Drover is told to stop, as nobody would
// do so afterwards. What would touch nodes leaves the order, and passes the gates again if the manifest resumes.
func (p *planner) abandonList() []plan.Write {
	if p.order == nil || p.Live.Deleting() {
		return nil
	}
	write := plan.Edit(p.Live, nil)
	removeList(write.After)
	(&order{poolChange: p.order.harmless(), Refusal: p.order.Refusal}).writeTo(write.After)
	if write.ChangesNothing() {
		return nil
	}
	return []plan.Write{write}
}
