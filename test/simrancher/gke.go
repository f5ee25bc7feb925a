package simrancher

import (
	"context"
	"errors"
	"fmt"
	"time"

	gkev1 "github.com/rancher/gke-operator/pkg/apis/gke.cattle.io/v1"
	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
)

// gkeState is what Rancher holds in memory for a GKE cluster, whose site has a key without a namespace.
type gkeState struct {
	uid      types.UID
	copied   *gkev1.GKEClusterConfig // a change that gke-operator has yet to react to
	copiedAt time.Time
}

// gkeStatus is the part of a management Cluster's status that is simulated.
type gkeStatus struct {
	Driver      string      `json:"driver"`
	APIEndpoint string      `json:"apiEndpoint,omitempty"`
	Conditions  []condition `json:"conditions,omitempty"`
	AppliedSpec struct {
		GKEConfig *gkev1.GKEClusterConfigSpec `json:"gkeConfig,omitempty"`
	} `json:"appliedSpec"`
	GKEStatus struct {
		UpstreamSpec *gkev1.GKEClusterConfigSpec `json:"upstreamSpec"`
	} `json:"gkeStatus"`
}

// gkePass is one look at a management Cluster that has a gkeConfig.
type gkePass struct {
	managementPass
	spec   *gkev1.GKEClusterConfigSpec
	state  gkeStatus
	config *gkev1.GKEClusterConfig // nil until it exists
	forced bool                    // a refresh is wanted, whatever the annotation says
}

func (r *Rancher) watchGKE() error {
	if r.opts.GKE == nil {
		return nil
	}
	r.opts.GKE.Cloud().Watch(func(name string) {
		r.gkeNames.Range(func(id, gkeName any) bool {
			if gkeName == name {
				r.wakeups <- event.TypedGenericEvent[client.ObjectKey]{Object: client.ObjectKey{Name: fmt.Sprint(id)}}
			}
			return true
		})
	})
	return errors.Join(
		r.watchByID(newObject(managementClusterKind, "", ""), hasGKEConfig),
		r.watchByID(&gkev1.GKEClusterConfig{},
			func(obj client.Object) bool { return obj.GetNamespace() == GlobalData }),
		r.watchByID(&provv1.Cluster{}, r.isGKEMirror),
	)
}

func hasGKEConfig(obj client.Object) bool {
	cluster, ok := obj.(*unstructured.Unstructured)
	if !ok {
		return false
	}
	config, _, _ := unstructured.NestedFieldNoCopy(cluster.Object, "spec", "gkeConfig")
	return config != nil
}

func (p *gkePass) run(ctx context.Context) error {
	if exists, err := p.load(ctx); !exists || err != nil {
		return err
	}
	jobs := []func(context.Context) error{
		p.writeBack, p.handle, p.publishStatus, p.refresh, p.publishNodes, p.mirror,
	}
	if p.management.GetDeletionTimestamp() != nil {
		jobs = []func(context.Context) error{p.removeGenerated, p.release}
	}
	for _, job := range jobs {
		if err := job(ctx); err != nil {
			return err
		}
	}
	return nil
}

// load reads the Cluster and its GKEClusterConfig, and clears up after a Cluster that has gone.
func (p *gkePass) load(ctx context.Context) (exists bool, err error) {
	p.management = newObject(managementClusterKind, "", p.key.Name)
	if err := p.live.Get(ctx, p.key, p.management); client.IgnoreNotFound(err) != nil {
		return false, err
	}
	if uid := p.management.GetUID(); uid != p.gke.uid {
		if err := p.removeGenerated(ctx); err != nil {
			return false, err
		}
		p.gke = gkeState{uid: uid}
	}
	if orphaned, err := p.loadConfig(ctx); orphaned || err != nil || !hasGKEConfig(p.management) {
		return false, err
	}
	var typed struct {
		Spec struct {
			GKEConfig *gkev1.GKEClusterConfigSpec `json:"gkeConfig"`
		} `json:"spec"`
		Status gkeStatus `json:"status"`
	}
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(p.management.Object, &typed); err != nil {
		return false, fmt.Errorf("cannot decode cluster %s: %w", p.key.Name, err)
	}
	convert(typed.Spec.GKEConfig, &p.spec)
	p.state = typed.Status
	p.gkeNames.Store(p.key.Name, p.spec.ClusterName)
	return true, nil
}

// loadConfig also stands in for the garbage collector, so GKE hears of a deletion only after the Cluster has gone.
func (p *gkePass) loadConfig(ctx context.Context) (orphaned bool, err error) {
	config := &gkev1.GKEClusterConfig{}
	err = p.live.Get(ctx, client.ObjectKey{Namespace: GlobalData, Name: p.key.Name}, config)
	if apierrors.IsNotFound(err) {
		return false, p.collectCASecret(ctx)
	}
	if err != nil {
		return false, err
	}
	if owners := config.OwnerReferences; len(owners) == 0 || owners[0].UID == p.gke.uid {
		p.config = config
		return false, nil
	}
	return true, client.IgnoreNotFound(p.live.Delete(ctx, config))
}

func (p *gkePass) collectCASecret(ctx context.Context) error {
	secret := newObject(coreVersion.WithKind("Secret"), GlobalData, p.key.Name)
	err := p.live.Get(ctx, client.ObjectKeyFromObject(secret), secret)
	if owners := secret.GetOwnerReferences(); len(owners) == 1 && owners[0].Kind == "GKEClusterConfig" {
		err = p.live.Delete(ctx, secret)
	}
	return client.IgnoreNotFound(err)
}

// writeBack is Rancher's typed update: gkeConfig loses unknown and false members, and gains nulls.
func (p *gkePass) writeBack(ctx context.Context) error {
	if p.state.Driver == "" {
		if err := p.put(ctx, newObject(coreVersion.WithKind("Namespace"), "", p.key.Name)); err != nil {
			return err
		}
	}
	before := digest(p.management.Object)
	p.addDefaults()["gkeConfig"] = fieldsOf(p.spec)
	if digest(p.management.Object) == before {
		return nil
	}
	return p.live.Update(ctx, p.management)
}

func fieldsOf(typed any) object {
	return must(runtime.DefaultUnstructuredConverter.ToUnstructured(typed))
}

func (p *gkePass) publishStatus(ctx context.Context) error {
	return p.writeStatus(ctx, fieldsOf(&p.state))
}

func (p *gkePass) mirror(ctx context.Context) error {
	return p.publishMirror(ctx, provv1.ClusterStatus{Ready: p.state.APIEndpoint != "", Conditions: p.state.Conditions})
}
