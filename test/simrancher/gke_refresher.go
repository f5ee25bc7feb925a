package simrancher

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	gkev1 "github.com/rancher/gke-operator/pkg/apis/gke.cattle.io/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	lastRefreshAnnotation = "clusters.management.cattle.io/ke-last-refresh"
	refreshInterval       = 5 * time.Minute
	syncingError          = "[Syncing error"
)

// RefreshGKE runs one cycle of the refresher on a management Cluster, as if its five minutes were up.
// It returns when that has ended, and gke-operator has seen any change that it made to the spec.
func (r *Rancher) RefreshGKE(ctx context.Context, clusterID string) error {
	s, due := r.site(client.ObjectKey{Name: clusterID}), true
	err := wait.PollUntilContextTimeout(ctx, 25*time.Millisecond, time.Minute, true,
		func(ctx context.Context) (bool, error) {
			s.Lock()
			defer s.Unlock()
			p := &gkePass{managementPass: managementPass{pass: &pass{Rancher: r, site: s}}, forced: due}
			err := p.run(ctx)
			settled := !due && s.gke.copied == nil
			due = p.forced
			switch {
			case apierrors.IsConflict(err):
				return false, nil
			case err == nil && p.spec == nil:
				return false, errors.New("there is no such Cluster with a gkeConfig")
			}
			return settled, err
		})
	if err != nil {
		return fmt.Errorf("refreshing %s: %w", clusterID, err)
	}
	return nil
}

// refresh writes the spec, the status and the annotation, in that order.
// The annotation moves even if GKE cannot be read.
func (p *gkePass) refresh(ctx context.Context) error {
	if p.state.GKEStatus.UpstreamSpec == nil || p.gke.copied != nil {
		return nil
	}
	// Without one, it is overdue.
	last, _ := strconv.ParseInt(p.management.GetAnnotations()[lastRefreshAnnotation], 10, 64)
	if !p.forced && !p.reached(time.Unix(last, 0).Add(refreshInterval)) {
		return nil
	}
	upstream, err := p.readUpstream(ctx)
	if err != nil {
		p.set(underWay("Updated", syncingError+": syncing failed] "+err.Error()))
	} else if err := p.adopt(ctx, upstream); err != nil {
		return err
	}
	if err := p.publishStatus(ctx); err != nil {
		return err
	}
	now := map[string]string{lastRefreshAnnotation: strconv.FormatInt(time.Now().Unix(), 10)}
	p.management.SetAnnotations(merged(p.management.GetAnnotations(), now))
	if err := p.live.Update(ctx, p.management); err != nil {
		return err
	}
	p.forced = false
	p.wakeAt(time.Now().Add(refreshInterval))
	return nil
}

// adopt records what GKE has. Unless a change is pending, it also overwrites each key of the spec that is not nil.
func (p *gkePass) adopt(ctx context.Context, upstream *gkev1.GKEClusterConfigSpec) error {
	p.state.GKEStatus.UpstreamSpec = upstream
	if updated := findCondition(p.state.Conditions, "Updated"); updated != nil &&
		strings.Contains(updated.Message, syncingError) {
		p.set(isTrue("Updated"))
	}
	if digest(p.spec) != digest(p.state.AppliedSpec.GKEConfig) {
		return nil
	}
	fields := fieldsOf(p.spec)
	for key, value := range fieldsOf(upstream) {
		if fields[key] != nil {
			fields[key] = value
		}
	}
	if digest(fields) == digest(fieldsOf(p.spec)) {
		return nil
	}
	if err := unstructured.SetNestedField(p.management.Object, fields, "spec", "gkeConfig"); err != nil {
		return err
	}
	return p.live.Update(ctx, p.management)
}

func (p *gkePass) readUpstream(ctx context.Context) (*gkev1.GKEClusterConfigSpec, error) {
	upstream, err := p.opts.GKE.Read(ctx, p.spec)
	if err != nil {
		return nil, err
	}
	upstream.ProjectID, upstream.Region, upstream.Zone = p.spec.ProjectID, p.spec.Region, p.spec.Zone
	upstream.ClusterName, upstream.Imported = p.spec.ClusterName, p.spec.Imported
	upstream.GoogleCredentialSecret = p.spec.GoogleCredentialSecret
	return upstream, nil
}
