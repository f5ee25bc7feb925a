package main

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1/snapshotutil"
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const (
	kubectlFieldManager = "kubectl-client-side-apply"

	secretSize = 6000
	// elsewhere holds the quarter of the unrelated Secrets that are not in the workspace.
	elsewhere = metav1.NamespaceDefault
)

// seed creates what is there before the manager starts.
func (b *bench) seed(ctx context.Context) error {
	b.applied = len(b.fleet)
	return inTurn(b.seedSecrets, b.seedManifests, b.seedMachines, b.seedSnapshots)(ctx)
}

// copies returns the replacements that turn the first cluster's objects into those of each.
func (b *bench) copies() (all [][]string) {
	for _, c := range b.fleet {
		all = append(all, []string{b.fleet[0].Name, c.Name})
	}
	return all
}

// seedManifests leaves all of them as if they had just been applied.
func (b *bench) seedManifests(ctx context.Context) error {
	// Copies share revisions, so a watch that fell behind and resumed among them would miss some.
	b.observer.stop()
	for _, m := range b.patterns {
		var copies [][]string
		for _, c := range b.fleet {
			if c.Templated == m.Templated {
				copies = append(copies, []string{m.Name, c.Name, m.Ring, c.Ring})
			}
		}
		if err := b.cast(ctx, m.manifests, copies); err != nil {
			return err
		}
	}
	fresh, err := startObserver(ctx, b.client)
	if err != nil {
		return err
	}
	b.observer = fresh
	return fresh.await(ctx, func(s state) bool { return !isSynced(s) }, b.fleet)
}

func (b *bench) seedMachines(ctx context.Context) error {
	moulds, err := b.mouldsOf(ctx, "manager", "machines.yaml", b.fleet[0])
	if err != nil {
		return err
	}
	return b.cast(ctx, moulds, b.copies())
}

// seedSnapshots gives each cluster two specs of its own in its snapshots, as if it had been edited once.
func (b *bench) seedSnapshots(ctx context.Context) error {
	const earlier, later = "earlier-spec", "later-spec" // as in the file
	moulds, err := b.mouldsOf(ctx, rancherFieldManager, "snapshots.yaml", b.fleet[0])
	if err != nil {
		return err
	}
	copies := b.copies()
	for i, c := range b.fleet {
		for _, placeholder := range []string{earlier, later} {
			metadata, err := snapshotMetadata(b.spec, c.Name+placeholder)
			if err != nil {
				return err
			}
			copies[i] = append(copies[i], placeholder, metadata)
		}
	}
	return b.cast(ctx, moulds, copies)
}

// snapshotMetadata packs a spec as Rancher does, with a mark that sets it apart from every other.
func snapshotMetadata(spec provv1.ClusterSpec, mark string) (string, error) {
	spec.AgentEnvVars = []rkev1.EnvVar{{Name: "MARK", Value: mark}}
	packed, err := snapshotutil.CompressInterface(spec)
	entries, marshalErr := json.Marshal(map[string]string{rkev1.SnapshotMetadataClusterSpecKey: packed})
	return base64.StdEncoding.EncodeToString(entries), errors.Join(err, marshalErr)
}

func (b *bench) seedSecrets(ctx context.Context) error {
	plan := make([]byte, secretSize)
	_, _ = rand.Read(plan) // It never fails.
	// A Secret is stored with the length of each field, so the replacements must keep those.
	machine := func(i int) string { return fmt.Sprintf("machine-%07d", i) }
	for namespace, count := range map[string]int{workspace: b.secrets - b.secrets/4, elsewhere: b.secrets / 4} {
		if count == 0 {
			continue
		}
		moulds, err := b.mouldsOf(ctx, rancherFieldManager, "secret.yaml", map[string]string{
			"Namespace": namespace, "Machine": machine(0), "Plan": base64.StdEncoding.EncodeToString(plan),
		})
		if err != nil {
			return err
		}
		var copies [][]string
		for i := 1; i < count; i++ {
			copies = append(copies, []string{machine(0), machine(i)})
		}
		if err := b.cast(ctx, moulds, copies); err != nil {
			return err
		}
	}
	return nil
}

// mouldsOf creates the objects of a template.
func (b *bench) mouldsOf(ctx context.Context, fieldManager, file string, data any) ([]mould, error) {
	objects, err := renderObjects(file, data)
	if err != nil {
		return nil, err
	}
	for _, object := range objects {
		if fieldManager != kubectlFieldManager {
			continue
		}
		applied, err := object.MarshalJSON()
		if err != nil {
			return nil, err
		}
		annotate(object, corev1.LastAppliedConfigAnnotation, string(applied))
	}
	return b.createMoulds(ctx, fieldManager, objects...)
}

// apply creates the objects of a template as "kubectl apply" does.
func (b *bench) apply(ctx context.Context, file string, data any) error {
	_, err := b.mouldsOf(ctx, kubectlFieldManager, file, data)
	return err
}

func annotate(object metav1.Object, key, value string) {
	meta := metav1.ObjectMeta{Annotations: object.GetAnnotations()}
	metav1.SetMetaDataAnnotation(&meta, key, value)
	object.SetAnnotations(meta.Annotations)
}
