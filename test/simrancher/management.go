package simrancher

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/rand"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	clusterIDAnnotation = "provisioning.cattle.io/management-cluster-name"
	serverURL           = "https://rancher.invalid"
)

// manage gives the Cluster its ID, its management Cluster and its registration token.
func (p *pass) manage(ctx context.Context) error {
	p.clusterID = cmp.Or(p.clusterID, p.status.ClusterName, p.cluster.Annotations[clusterIDAnnotation],
		"c-m-"+rand.String(8))
	if p.status.ClusterName == "" {
		// The namespace is never removed: without a namespace controller it would terminate for ever.
		if err := p.put(ctx, newObject(coreVersion.WithKind("Namespace"), "", p.clusterID)); err != nil {
			return err
		}
	}
	management := p.owned(newObject(managementVersion.WithKind("Cluster"), "", p.clusterID), "cluster-create")
	management.SetAnnotations(merged(management.GetAnnotations(),
		map[string]string{administratedAnnotation: strconv.FormatBool(p.cluster.Spec.RKEConfig != nil)}))
	management.SetLabels(p.cluster.Labels)
	management.Object["spec"] = object{
		"displayName": p.cluster.Annotations[displayNameAnnotation], "fleetWorkspaceName": p.key.Namespace,
	}
	if _, err := p.apply(ctx, management); err != nil {
		return err
	}
	if err := p.issueRegistrationToken(ctx, p.clusterID, p.cluster.UID); err != nil {
		return err
	}
	p.status.ClusterName, p.status.FleetWorkspaceName = p.clusterID, p.key.Namespace
	p.status.ObservedGeneration = p.cluster.Generation
	setConditions(&p.status.Conditions, isTrue("Created"), isFalse("Stalled"))
	return nil
}

// owned adds the annotations by which Rancher ties a generated object to its Cluster.
func (p *pass) owned(obj *unstructured.Unstructured, set string) *unstructured.Unstructured {
	obj.SetAnnotations(merged(obj.GetAnnotations(), map[string]string{
		"objectset.rio.cattle.io/id":              set,
		"objectset.rio.cattle.io/owner-gvk":       "provisioning.cattle.io/v1, Kind=Cluster",
		"objectset.rio.cattle.io/owner-name":      p.key.Name,
		"objectset.rio.cattle.io/owner-namespace": p.key.Namespace,
	}))
	return obj
}

// publishCluster copies the control plane's Ready condition, and writes the Cluster's status.
func (p *pass) publishCluster(ctx context.Context) error {
	if p.controlPlane != nil {
		if ready := findCondition(p.controlPlane.Status.Conditions, "Ready"); ready != nil {
			reconciling := isFalse("Reconciling")
			if ready.Message != "" {
				reconciling.Status, reconciling.Reason = corev1.ConditionTrue, "Reconciling"
			}
			setConditions(&p.status.Conditions, reconciling,
				waitingFor("Updated", ready.Message), waitingFor("Provisioned", ready.Message),
				waitingFor("Ready", ready.Message))
		}
	}
	if equality.Semantic.DeepEqual(p.status, p.cluster.Status) {
		return nil
	}
	cluster := p.cluster.DeepCopy()
	cluster.Status = p.status
	if err := p.live.Status().Update(ctx, cluster); err != nil {
		return err
	}
	cluster.ManagedFields = nil
	p.cluster = cluster
	return nil
}

func newSecret(namespace, name string, data object) *unstructured.Unstructured {
	secret := newObject(coreVersion.WithKind("Secret"), namespace, name)
	secret.Object["stringData"] = data
	return secret
}

// credentialKey resolves a credential's name. Only cattle-global-data counts as a namespace prefix.
func credentialKey(namespace, name string) client.ObjectKey {
	if bare, ok := strings.CutPrefix(name, GlobalData+":"); ok {
		return client.ObjectKey{Namespace: GlobalData, Name: bare}
	}
	return client.ObjectKey{Namespace: namespace, Name: name}
}

// findCredential returns an error if a named credential does not exist.
func findCredential(ctx context.Context, reader client.Reader, namespace, name string) error {
	if name == "" {
		return nil
	}
	secret := &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"}}
	key := credentialKey(namespace, name)
	err := reader.Get(ctx, key, secret)
	if err != nil && client.IgnoreNotFound(err) == nil {
		return fmt.Errorf("secrets %q not found", key.Name)
	}
	return err
}
