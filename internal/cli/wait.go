package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
)

const pollInterval = time.Second

// errStalled marks a wait that ended because someone has to act.
var errStalled = errors.New("stalled")

// probe looks once at what is awaited.
type probe func(context.Context) (state, error)

// await shows progress until the probe says Ready or Stalled. It outlasts a passing loss of the API server.
func (c console) await(ctx context.Context, subject string, timeout time.Duration, look probe) error {
	if timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, timeout, fmt.Errorf("--timeout of %s passed", timeout))
		defer cancel()
	}
	shown := newProgress(c.log)
	defer shown.clear()
	last := state{Phase: phasePending, Message: "no answer from the API server"}
	for {
		now, err := look(ctx)
		switch {
		case err == nil && now.ready():
			shown.print(subject + ": " + now.Message)
			return nil
		case err == nil && now.stalled():
			return fmt.Errorf("%s is %w (%s): %s", subject, errStalled, now.Reason, now.line())
		case err == nil:
			last = now
			shown.update(subject + ": " + now.String())
		case apierrors.IsNotFound(err) || apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err):
			return fmt.Errorf("waiting for %s: %w", subject, err)
		case ctx.Err() == nil:
			shown.update("retrying: " + err.Error())
		}
		if !shown.pause(ctx, pollInterval) {
			return fmt.Errorf("stopped waiting for %s, which goes on: %w; last seen as %s",
				subject, context.Cause(ctx), last)
		}
	}
}

// awaitCluster keeps cluster up to date until judge finds it Ready or Stalled.
func (s *session) awaitCluster(
	ctx context.Context, cluster *clusterView, timeout time.Duration, judge func(*clusterView) state,
) error {
	within := *s
	within.namespace = cluster.Namespace
	return s.await(ctx, cluster.ref(), timeout, func(ctx context.Context) (state, error) {
		found, err := within.fleet(ctx, clusterRef{cluster.Kind, cluster.Name})
		if err != nil {
			return state{}, err
		}
		if len(found) == 0 {
			return state{}, apierrors.NewNotFound(v1alpha1.GroupVersion.WithResource(cluster.Kind).GroupResource(),
				cluster.Name)
		}
		*cluster = *found[0]
		return judge(cluster), nil
	})
}

// progressOf is the cluster's state, with its machines counted for as long as it changes.
func progressOf(cluster *clusterView) state {
	now := cluster.state
	if counts := cluster.counts(); now.Phase == v1alpha1.ConditionReconciling && counts.Machines > 0 {
		now.Message = fraction(counts) + " machines ready; " + now.Message
	}
	return now
}

// following is the probe that keeps a backup or restore up to date.
func (s *session) following(manifest v1alpha1.Manifest) probe {
	return func(ctx context.Context) (state, error) {
		err := s.client.Get(ctx, client.ObjectKeyFromObject(manifest), manifest)
		return stateOf(manifest), err
	}
}
