package access

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

const (
	management    = "management.cattle.io/v3"
	workspaceName = "fleet-default"
)

// world is an API server in memory, with a Rancher that carries everything out at once. The real observer reads it.
type world struct {
	t   *testing.T
	now time.Time
	// objects is keyed by keyOf.
	objects   map[string]jsontree.Object
	tables    map[store.Selection]*store.Table
	histories map[record.Owner]decision.History
	// log tells of each write to Rancher, as in "okta_group://sre gains cluster-owner in cluster prod".
	log []string
	// refuses, if set, plays the webhook.
	refuses func(description string) bool
	// slow keeps new bindings of clusters from being carried out.
	slow   bool
	serial int
}

// newWorld has the clusters prod and dev, whose IDs start with c-, and each of which has the label env with its name.
func newWorld(t *testing.T) *world {
	t.Helper()
	w := &world{
		t: t, now: time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC),
		objects: map[string]jsontree.Object{}, histories: map[record.Owner]decision.History{},
	}
	w.addCluster("prod", workspaceName, "env: prod")
	w.addCluster("dev", workspaceName, "env: dev")
	for role, context := range map[string]string{
		"cluster-owner": "cluster", "cluster-member": "cluster", "project-member": "project", "read-only": "project",
	} {
		w.add(management, "RoleTemplate", "", role, "context: "+context)
	}
	w.add(management, "AuthConfig", "", "okta", "enabled: true")
	w.add(management, "AuthConfig", "", "github", "")
	return w
}

func (w *world) flow(fields string) (object jsontree.Object) {
	w.t.Helper()
	if err := yaml.Unmarshal([]byte("{"+fields+"}"), &object); err != nil {
		w.t.Fatalf("%s: %v", fields, err)
	}
	return object
}

func resourceOf(object jsontree.Object) string {
	resource, _ := meta.UnsafeGuessKindToResource((&unstructured.Unstructured{Object: object}).GroupVersionKind())
	return resource.GroupResource().String()
}

func keyOf(object jsontree.Object) string {
	named := unstructured.Unstructured{Object: object}
	return resourceOf(object) + " " + named.GetNamespace() + "/" + named.GetName()
}

func (w *world) add(apiVersion, kind, namespace, name, fields string) jsontree.Object {
	object := w.flow(fields)
	jsontree.Merge(object, jsontree.Object{
		"apiVersion": apiVersion, "kind": kind, "metadata": jsontree.Object{"namespace": namespace, "name": name},
	})
	w.create(object)
	return object
}

func (w *world) create(object jsontree.Object) {
	w.serial++
	jsontree.Merge(object, jsontree.Object{"metadata": jsontree.Object{
		"uid": fmt.Sprint("uid-", w.serial), "creationTimestamp": w.now.Format(time.RFC3339), "generation": int64(1),
	}})
	w.objects[keyOf(object)] = object
}

func (w *world) remove(object jsontree.Object) { delete(w.objects, keyOf(object)) }

func (w *world) addCluster(name, workspace, labels string) {
	w.add(management, "Cluster", "", "c-"+name, fmt.Sprintf(
		"metadata: {labels: {%s}}, spec: {displayName: %s, fleetWorkspaceName: %s}", labels, name, workspace))
}

func (w *world) addUser(name, principal string) jsontree.Object {
	return w.add(management, "User", "", name, fmt.Sprintf("principalIds: [%q]", principal))
}

// bind makes a binding in the cluster prod, as Rancher's UI would.
func (w *world) bind(name, subject, role string) jsontree.Object {
	return w.add(management, "ClusterRoleTemplateBinding", "c-prod", name,
		subject+", clusterName: c-prod, status: {summary: Completed}, roleTemplateName: "+role)
}

// declare creates a manifest, or replaces its spec. It is for the cluster prod unless the spec says otherwise.
func (w *world) declare(kind, name, spec string) {
	if !strings.Contains(spec, "clusterRef") && !strings.Contains(spec, "clusterSelector") {
		spec = "clusterSelector: {matchLabels: {env: prod}}, " + spec
	}
	if !strings.Contains(spec, "actAs") {
		spec = "actAs: u-platform, " + spec
	}
	manifest := w.manifest(kind, name)
	if manifest == nil {
		w.add(v1alpha1.GroupVersion.String(), kind, workspaceName, name, "spec: {"+spec+"}")
		return
	}
	manifest["spec"] = w.flow(spec)
	jsontree.Set(manifest, "/metadata/generation", jsontree.Get[int64](manifest, "/metadata/generation")+1)
}

func (w *world) access(name, spec string) { w.declare(v1alpha1.KindClusterAccess, name, spec) }

// manifest returns one, or nil.
func (w *world) manifest(kind, name string) (found jsontree.Object) {
	for _, object := range w.all(kind, v1alpha1.GroupVersion.String()) {
		if jsontree.Get[string](object, "/metadata/name") == name {
			found = object
		}
	}
	return found
}

func (w *world) all(kind, apiVersion string) (objects []jsontree.Object) {
	for _, key := range slices.Sorted(maps.Keys(w.objects)) {
		if object := w.objects[key]; object["kind"] == kind && object["apiVersion"] == apiVersion {
			objects = append(objects, object)
		}
	}
	return objects
}

// speaker returns the manifest of that name, of either kind, or else the Deletion in its place.
func (w *world) speaker(name string) jsontree.Object {
	for _, kind := range []string{v1alpha1.KindClusterAccess, v1alpha1.KindProject} {
		if manifest := w.manifest(kind, name); manifest != nil {
			return manifest
		}
	}
	for _, deletion := range w.all(v1alpha1.KindDeletion, v1alpha1.GroupVersion.String()) {
		if jsontree.Get[string](deletion, "/spec/manifest/name") == name {
			return deletion
		}
	}
	return nil
}

// prune deletes a manifest as the API server does.
func (w *world) prune(name string) {
	manifest := w.speaker(name)
	jsontree.Set(manifest, "/metadata/deletionTimestamp", w.now.Format(time.RFC3339))
	if len(jsontree.Get[[]any](manifest, "/metadata/finalizers")) == 0 {
		w.remove(manifest)
	}
}

func (w *world) approve(name string) {
	manifest := w.speaker(name)
	jsontree.Set(manifest, record.Annotations.Child(v1alpha1.ApproveAnnotation),
		jsontree.Get[string](manifest, "/status/plan/id"))
}

// Index implements store.Source. Every CRD exists.
func (w *world) Index(_ context.Context, kind store.Untyped, _ store.Served) (store.Index, error) {
	if w.tables[kind.Selection] != nil {
		return w.tables[kind.Selection], nil
	}
	table := store.NewTable()
	selector, err := labels.Parse(kind.LabelSelector)
	for _, object := range w.objects {
		if resourceOf(object) != kind.Resource.GroupResource().String() {
			continue
		}
		if copied := (&unstructured.Unstructured{Object: jsontree.Copy(object)}); selector.Matches(
			labels.Set(copied.GetLabels())) {
			table.Put(kind.Read(copied))
		}
	}
	if kind.Selection == store.Definitions.Selection {
		for _, resource := range []string{
			"authconfigs", "clusters", "clusterroletemplatebindings", "projectroletemplatebindings", "projects",
			"roletemplates", "userattributes", "users",
		} {
			table.Put(kind.Read(&unstructured.Unstructured{Object: w.flow(`metadata: {name: ` + resource +
				`.management.cattle.io}, spec: {versions: [{name: v3, served: true, storage: true}]},
				status: {conditions: [{type: Established, status: "True"}]}`)}))
		}
	}
	w.tables[kind.Selection] = table
	return table, err
}

// Fetch implements store.Source, for lists.
func (w *world) Fetch(ctx context.Context, kind store.Untyped, at store.Served, _, _ string) ([]*store.Item, error) {
	index, err := w.Index(ctx, kind, at)
	if err != nil {
		return nil, err
	}
	return index.Find(store.Everything)
}

func (w *world) decide(owner record.Owner) decision.Decision {
	w.t.Helper()
	w.tables = map[store.Selection]*store.Table{}
	return w.decideAgain(owner)
}

// decideAgain sees the objects as the last decision did.
func (w *world) decideAgain(owner record.Owner) decision.Decision {
	w.t.Helper()
	f, _, _ := Families(family.Options{}, nil).Find(owner.Kind)
	reader := store.NewReader(w.t.Context(), w)
	observed := f.Observe(reader, types.NamespacedName{Namespace: owner.Namespace, Name: owner.Name})
	if reader.Err() != nil {
		w.t.Fatal(reader.Err())
	}
	return observed.Decide(decision.Moment{Now: w.now, SettleTime: time.Second, History: w.histories[owner]})
}

// settle makes passes, a second apart, until nothing has changed for a while, and returns the writes to Rancher.
func (w *world) settle() []string {
	w.t.Helper()
	w.log = nil
	for still, passes := 0, 0; still < 3; passes++ {
		if passes > 60 {
			w.t.Fatalf("the passes never end: %q", w.log)
		}
		before := jsontree.Digest(w.objects)
		for _, owner := range w.owners() {
			w.carryOut(owner, w.decide(owner))
		}
		w.now = w.now.Add(time.Second)
		still++
		if jsontree.Digest(w.objects) != before {
			still = 0
		}
	}
	return w.log
}

func (w *world) owners() (owners []record.Owner) {
	for _, kind := range []string{v1alpha1.KindClusterAccess, v1alpha1.KindProject, v1alpha1.KindDeletion} {
		for _, object := range w.all(kind, v1alpha1.GroupVersion.String()) {
			owner := record.Owner{
				Kind: cmp.Or(jsontree.Get[string](object, "/spec/manifest/kind"), kind), Namespace: workspaceName,
				Name: cmp.Or(jsontree.Get[string](object, "/spec/manifest/name"),
					jsontree.Get[string](object, "/metadata/name")),
			}
			if !slices.Contains(owners, owner) {
				owners = append(owners, owner)
			}
		}
	}
	return owners
}

func (w *world) carryOut(owner record.Owner, decided decision.Decision) {
	history := decided.History
	for i, write := range decided.Writes {
		attempt := decided.Attempted[i : i+1]
		switch {
		case write.As == "":
			w.t.Fatalf("a write with the manager's own rights: %s", attempt[0].Description)
		case w.refuses != nil && w.refuses(write.As+": "+attempt[0].Description):
			history = history.Rejected(attempt, "denied", w.now)
		default:
			w.apply(write)
			w.log = append(w.log, attempt[0].Description)
			history = history.Wrote(attempt, w.now)
		}
	}
	w.histories[owner] = history
	if len(decided.Writes) > 0 {
		return
	}
	for _, report := range decided.Reports {
		report.SetConditions(redact.Secrets{}, w.now)
		report.Updated.SetFinalizers(nil)
		if report.Finalizer {
			report.Updated.SetFinalizers([]string{v1alpha1.Finalizer})
		}
		updated := jsontree.From(report.Updated)
		w.objects[keyOf(updated)] = updated
		if isLetGo := decision.Deleting(report.Seen) && !report.Finalizer; isLetGo || report.Discard {
			w.remove(updated)
		}
		if report.Successor != nil {
			w.create(jsontree.From(report.Successor))
		}
	}
}

func (w *world) apply(write plan.Write) {
	switch object := jsontree.Copy(write.After); {
	case write.After == nil:
		w.remove(write.Before)
	case write.Before != nil && object["kind"] == "Project":
		object["status"] = w.objects[keyOf(object)]["status"]
		w.objects[keyOf(object)] = object
	case write.Before != nil:
		jsontree.Merge(w.objects[keyOf(object)], object)
	case object["kind"] == "Project":
		scope := rancher.ReadProject(object).Scope()
		object["status"] = w.flow(fmt.Sprintf(`backingNamespace: %s-%s,
			conditions: [{type: BackingNamespaceCreated, status: "True"}]`, scope.Cluster, scope.Project))
		w.create(object)
	default:
		w.createBinding(object)
	}
}

// createBinding makes a User for a principal that comes without a name, as Rancher does.
func (w *world) createBinding(binding jsontree.Object) {
	if principal := jsontree.Get[string](binding, "/userPrincipalName"); principal != "" && binding["userName"] == nil {
		binding["userName"] = "u-" + jsontree.Digest(principal)
		w.addUser("u-"+jsontree.Digest(principal), principal)
	}
	if !w.slow {
		jsontree.Set(binding, "/status/summary", "Completed")
	}
	w.create(binding)
}

// writes fails unless the next writes to Rancher are these, in order.
func (w *world) writes(want ...string) {
	w.t.Helper()
	if got := w.settle(); !slices.Equal(got, want) {
		w.t.Fatalf("wrote %q, want %q", got, want)
	}
}

// says fails unless a manifest's Ready condition, as "Reason: message", has all the phrases.
func (w *world) says(name string, phrases ...string) {
	w.t.Helper()
	ready := jsontree.Entry(w.speaker(name), "/status/conditions", "type", v1alpha1.ConditionReady)
	for _, phrase := range phrases {
		if got := fmt.Sprint(ready["reason"], ": ", ready["message"]); !strings.Contains(got, phrase) {
			w.t.Fatalf("%s says %q, want %q", name, got, phrase)
		}
	}
}

func group(name string) string { return fmt.Sprintf("groupPrincipalName: %q", "okta_group://"+name) }

func user(name string) string { return fmt.Sprintf("userPrincipalName: %q", "okta_user://"+name) }

// members takes subjects and their roles in turn.
func members(pairs ...string) string {
	var entries []string
	for pair := range slices.Chunk(pairs, 2) {
		entries = append(entries, fmt.Sprintf("{%s, roleTemplateNames: [%s]}", pair[0], pair[1]))
	}
	return "members: [" + strings.Join(entries, ", ") + "]"
}
