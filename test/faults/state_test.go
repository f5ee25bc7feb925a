package faults

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/testenv"
)

var (
	clusterKind    = schema.FromAPIVersionAndKind(harness.ProvisioningAPI, "Cluster")
	configKind     = schema.FromAPIVersionAndKind(harness.MachineConfigAPI, "Amazonec2Config")
	managementKind = schema.FromAPIVersionAndKind(harness.ManagementAPI, "Cluster")
	snapshotKind   = schema.FromAPIVersionAndKind("rke.cattle.io/v1", "ETCDSnapshot")
	secretKind     = schema.FromAPIVersionAndKind("v1", "Secret")
)

// manifests lists those of the run.
func (r *run) manifests(reader client.Reader) (manifests []client.Object, _ error) {
	for _, found := range harness.ManifestLists() {
		if err := reader.List(context.Background(), found, client.InNamespace(r.Namespace)); err != nil {
			return nil, err
		}
		items, err := meta.ExtractList(found)
		if err != nil {
			return nil, err
		}
		for _, item := range items {
			manifest, _ := item.(client.Object)
			manifests = append(manifests, manifest)
		}
	}
	return manifests, nil
}

// allReady fails unless every manifest is Ready at its present generation, and none is being deleted.
func (r *run) allReady(reader client.Reader) error {
	manifests, err := r.manifests(reader)
	require.NoError(r.T, err)
	for _, object := range manifests {
		manifest, _ := object.(v1alpha1.Manifest)
		status := manifest.CommonStatus()
		isCurrent := status.ObservedGeneration == manifest.GetGeneration() && manifest.GetDeletionTimestamp() == nil
		if !isCurrent || !meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionReady) {
			return fmt.Errorf("%T %s is not done: %v", manifest, manifest.GetName(),
				meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady))
		}
	}
	return nil
}

// state holds the lines of each object, without what differs from run to run: names drawn by lot, times and digests.
type state map[string][]string

func (s state) diff(want state) string { return gocmp.Diff(want, s) }

// stateKinds are the manifests' kinds, and those that Drover writes beside them.
func stateKinds() []schema.GroupVersionKind {
	return append(harness.ManifestKinds(), clusterKind, configKind, snapshotKind)
}

// readState reads the manifests, all that Drover writes to Rancher, and the pools in the clouds.
func (r *run) readState() state { return r.read(stateKinds(), "drover.dev/") }

// readSpecs leaves out what tells how things came about: manifests, snapshots, and Drover's annotations.
func (r *run) readSpecs() state {
	return r.read([]schema.GroupVersionKind{clusterKind, configKind}, "example.com/")
}

func (r *run) read(kinds []schema.GroupVersionKind, annotationPrefixes ...string) state {
	r.T.Helper()
	objects := r.globalObjects()
	objects = append(objects, r.rke1Objects(objects)...)
	for _, kind := range kinds {
		found, err := list(env.Client, kind, r.Namespace)
		require.NoError(r.T, err)
		objects = append(objects, found...)
	}
	read := state{}
	for _, object := range objects {
		read.add(r, object.GroupVersionKind().GroupKind().String()+" "+object.GetName(),
			essence(&object, annotationPrefixes))
	}
	read.addClouds(r)
	read.add(r, "roles", standingRoles(env.Rancher.AccessLog(r.Namespace)))
	return read
}

// globalObjects are the run's credentials and management Clusters, which lie outside its namespace.
func (r *run) globalObjects() (objects []unstructured.Unstructured) {
	r.T.Helper()
	for kind, namespace := range map[schema.GroupVersionKind]string{
		secretKind: testenv.GlobalData, managementKind: "",
	} {
		found, err := list(env.Watches, kind, namespace, client.UnsafeDisableDeepCopy)
		require.NoError(r.T, err)
		for _, object := range found {
			if workspaceOf(&object) == r.Namespace {
				objects = append(objects, *object.DeepCopy())
			}
		}
	}
	return objects
}

// workspaceOf is an object's namespace or, for a global one that Drover wrote, that of its manifest.
func workspaceOf(object *unstructured.Unstructured) string {
	if namespace := object.GetNamespace(); namespace != "" && namespace != testenv.GlobalData {
		return namespace
	}
	var record struct{ Owner struct{ Namespace string } }
	if json.Unmarshal([]byte(text(object.Object, "metadata", "annotations", "drover.dev/record")), &record) != nil {
		return ""
	}
	return record.Owner.Namespace
}

// essence drops what the API server and Rancher keep for themselves.
func essence(object *unstructured.Unstructured, annotationPrefixes []string) map[string]any {
	annotations := map[string]any{}
	for key, value := range object.GetAnnotations() {
		var parsed any
		// A plan's ID may happen to read as a number.
		if !strings.HasPrefix(value, "{") || json.Unmarshal([]byte(value), &parsed) != nil {
			parsed = value
		}
		if slices.ContainsFunc(annotationPrefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) }) {
			annotations[key] = parsed
		}
	}
	fields := object.Object
	fields["metadata"] = map[string]any{
		"labels": object.GetLabels(), "annotations": annotations, "finalizers": object.GetFinalizers(),
	}
	if object.GroupVersionKind().Group != v1alpha1.GroupVersion.Group {
		delete(fields, "status")
	}
	delete(fields, "snapshotFile")
	// A spent ticket means nothing, and goes with the status in a restore of the management cluster.
	unstructured.RemoveNestedField(fields, "status", "rollout", "ticket")
	// Pools are in the order in which their manifests arrived.
	slices.SortFunc(poolsOf(object), func(a, b any) int { return cmp.Compare(text(a, "name"), text(b, "name")) })
	return fields
}

var accidents = []struct {
	pattern     *regexp.Regexp
	replacement string
}{
	{regexp.MustCompile(`\d{4}-\d\d-\d\dT[\d:.]+Z`), "TIME"},
	{regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`), "UID"},
	{regexp.MustCompile(`\b(c-m|c|cc)-[0-9a-z]{5,}\b`), "ID"},
	{regexp.MustCompile(`"u-[0-9a-z]{8}"`), "USER"},
	{regexp.MustCompile(`[\w-]*on-demand[\w-]*`), "SNAPSHOT"},
	{regexp.MustCompile(`prod-main-[a-z0-9]{5}-[a-z0-9]{5}\b`), "MACHINE"},
	{regexp.MustCompile(`\b[0-9a-f]{6,}\b`), "DIGEST"},
	{regexp.MustCompile(`("name": "\w+)-DIGEST"`), `$1"`}, // A GKE pool's successor.
	{regexp.MustCompile(`"dynamicSchemaSpec": ".+"`), "SCHEMA"},
	{regexp.MustCompile(`"observedGeneration": \d+`), "GENERATION"},
}

func (s state) add(r *run, name string, value any) {
	r.T.Helper()
	content, err := json.MarshalIndent(value, "", " ")
	require.NoError(r.T, err)
	plain := strings.ReplaceAll(name+"\n"+string(content), r.Namespace, "NAMESPACE")
	for _, accident := range accidents {
		plain = accident.pattern.ReplaceAllString(plain, accident.replacement)
	}
	lines := strings.Split(plain, "\n")
	s[lines[0]] = append(s[lines[0]], lines[1:]...)
}

func list(
	reader client.Reader, kind schema.GroupVersionKind, namespace string, options ...client.ListOption,
) ([]unstructured.Unstructured, error) {
	var found unstructured.UnstructuredList
	found.SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
	err := reader.List(context.Background(), &found, append(options, client.InNamespace(namespace))...)
	return found.Items, err
}

func poolsOf(cluster *unstructured.Unstructured) []any {
	pools, _ := field(cluster.Object, "spec", "rkeConfig", "machinePools").([]any)
	return pools
}

func text(object any, path ...string) string {
	found, _ := field(object, path...).(string)
	return found
}

func field(object any, path ...string) any {
	fields, _ := object.(map[string]any)
	found, _, _ := unstructured.NestedFieldNoCopy(fields, path...)
	return found
}
