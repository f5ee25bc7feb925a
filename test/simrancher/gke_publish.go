package simrancher

import (
	"context"
	"maps"
	"regexp"
	"strings"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const ownerKindAnnotation = "objectset.rio.cattle.io/owner-gvk"

var (
	nodeKind     = managementVersion.WithKind("Node")
	mirrorKind   = provv1.SchemeGroupVersion.WithKind("Cluster")
	mirroredName = regexp.MustCompile(`^c-[a-z0-9]{5}$`)
)

// publishNodes keeps a management Node for each of GKE's, once Rancher has reached the cluster.
func (p *gkePass) publishNodes(ctx context.Context) error {
	if p.state.APIEndpoint == "" {
		return nil
	}
	present := map[ref]bool{}
	for _, node := range p.opts.GKE.Cloud().Nodes(p.spec.ClusterName) {
		ready := []object{{"type": "Ready", "status": "True"}}
		if !node.Ready {
			ready[0]["status"] = "False"
		}
		obj := newObject(nodeKind, p.key.Name, "machine-"+digest(node.Name)[:8])
		obj.Object["spec"] = object{"requestedHostname": node.Name, "worker": true}
		obj.Object["status"] = object{
			"nodeName": node.Name, "nodeLabels": node.Labels, "conditions": ready,
			"internalNodeStatus": object{"conditions": ready},
		}
		present[refOf(obj)] = true
		if _, err := p.apply(ctx, obj); err != nil {
			return err
		}
	}
	for key := range p.written {
		if key.gvk == nodeKind && !present[key] {
			if err := p.remove(ctx, key); err != nil {
				return err
			}
		}
	}
	return nil
}

// publishMirror keeps the provisioning Cluster that Fleet needs. Deleting that deletes the management Cluster.
func (p *gkePass) publishMirror(ctx context.Context) error {
	if !mirroredName.MatchString(p.key.Name) {
		return nil
	}
	workspace := textAt(p.management.Object, "spec", "fleetWorkspaceName")
	mirror := newObject(mirrorKind, workspace, p.key.Name)
	if _, created := p.written[refOf(mirror)]; created && p.mirrorIsDeleted(ctx, client.ObjectKeyFromObject(mirror)) {
		return client.IgnoreNotFound(p.live.Delete(ctx, p.management))
	}
	mirror.SetFinalizers([]string{"wrangler.cattle.io/provisioning-cluster-remove"})
	mirror.SetLabels(exportable(p.management.GetLabels()))
	mirror.SetAnnotations(merged(exportable(p.management.GetAnnotations()), map[string]string{
		ownerKindAnnotation: managementClusterKind.String(), "objectset.rio.cattle.io/owner-name": p.key.Name,
		displayNameAnnotation: textAt(p.management.Object, "spec", "displayName"),
	}))
	mirror.Object["spec"] = object{"localClusterAuthEndpoint": object{}}
	if _, err := p.apply(ctx, mirror); err != nil {
		return err
	}
	return p.setStatus(ctx, refOf(mirror), provv1.ClusterStatus{
		ClusterName: p.key.Name, FleetWorkspaceName: workspace, Ready: p.state.APIEndpoint != "",
		Conditions: p.state.Conditions,
	})
}

func (p *gkePass) mirrorIsDeleted(ctx context.Context, key client.ObjectKey) bool {
	deletedIn := func(reader client.Reader) bool {
		mirror := &provv1.Cluster{}
		return apierrors.IsNotFound(reader.Get(ctx, key, mirror)) || mirror.DeletionTimestamp != nil
	}
	return deletedIn(p.client) && deletedIn(p.live)
}

// exportable leaves out the labels or annotations of Rancher and kubectl.
func exportable(metadata map[string]string) map[string]string {
	maps.DeleteFunc(metadata, func(key, _ string) bool {
		return strings.Contains(key, "cattle.io/") || strings.HasPrefix(key, "kubectl.kubernetes.io/")
	})
	return metadata
}

func (r *Rancher) isGKEMirror(cluster client.Object) bool {
	_, isGKE := r.gkeNames.Load(cluster.GetName())
	return isGKE && cluster.GetAnnotations()[ownerKindAnnotation] == managementClusterKind.String()
}
