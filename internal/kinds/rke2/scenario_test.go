package rke2

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/rancher"
)

// scenario is a world that also keeps what the controller would store: statuses, finalizers, Deletions and events.
// It approves nothing by itself.
type scenario struct {
	*world
	deletions   []*v1alpha1.Deletion
	credentials credential.Catalog
	// given changes what is observed.
	given  []func(*Input)
	writes []plan.Write
	events []decision.Event
	// removed lists the pool of each machine that was replaced or destroyed.
	removed []string
	uids    int
}

// act is one line of a scenario: an edit or a check. A check first lets Drover come to rest.
type act = func(*scenario)

// play runs each scenario. It starts with manifests that Drover has yet to see: the cluster "prod" with the
// CloudCredential "aws", and one machine in each of the pools "control" and "workers".
func play(t *testing.T, scenarios map[string][]act) {
	for name, acts := range scenarios {
		t.Run(name, func(t *testing.T) {
			s := &scenario{world: newWorld(t, ""), credentials: credential.Catalog{
				Namespace: "fleet-default",
				Manifests: map[string]*v1alpha1.CloudCredential{}, Secrets: map[string]*rancher.Secret{},
			}}
			s.disturb = s.complete
			s.do(addCredential("aws", "driver: amazonec2"), addCluster(""),
				addPool("control", "etcdRole: true, controlPlaneRole: true"), addPool("workers", "workerRole: true"))
			s.do(acts...)
			s.rest()
		})
	}
}

func (s *scenario) do(acts ...act) {
	for _, act := range acts {
		act(s)
	}
}

func (s *scenario) complete(in *Input) {
	for _, deletion := range s.deletions {
		in.Deletions = append(in.Deletions, deletion.DeepCopy())
	}
	maps.Copy(in.Drivers["amazonec2"].Types, map[string]string{
		"accessKey": "string", "ami": "string", "openPort": "array", "retries": "string", "spotPrice": "string",
		"tags": "string", "userdata": "string",
	})
	in.Credentials = s.credentials
	in.Credentials.Secrets = maps.Clone(s.credentials.Secrets)
	for _, change := range s.given {
		change(in)
	}
}

func (s *scenario) newUID() types.UID {
	s.uids++
	return types.UID(fmt.Sprint("uid-", s.uids))
}

func (s *scenario) manifests() (manifests []v1alpha1.Manifest) {
	if s.manifest != nil {
		manifests = append(manifests, s.manifest)
	}
	for _, pool := range s.pools {
		manifests = append(manifests, pool)
	}
	for _, deletion := range s.deletions {
		manifests = append(manifests, deletion)
	}
	return manifests
}

// find returns a manifest, or the Deletion that has taken its place, or nil.
func (s *scenario) find(name string) v1alpha1.Manifest {
	for _, manifest := range s.manifests() {
		deletion, isDeletion := manifest.(*v1alpha1.Deletion)
		if manifest.GetName() == name || isDeletion && deletion.Spec.Manifest.Name == name {
			return manifest
		}
	}
	return nil
}

// rest makes passes until one changes nothing. No status or event may then show the vault's password.
func (s *scenario) rest() {
	s.t.Helper()
	for range 30 {
		before, result := text.JSON(s.manifests()), s.decide()
		if len(result.Writes) > 0 {
			s.write(result)
			continue
		}
		for _, report := range result.Reports {
			s.carryOut(report)
		}
		if after := text.JSON(s.manifests()); after == before {
			if shown := after + text.JSON(s.events); strings.Contains(shown, password) {
				s.t.Fatalf("a secret has leaked: %s", shown)
			}
			return
		}
	}
	s.t.Fatalf("the passes never end; the last writes were %v", s.writes[max(0, len(s.writes)-2):])
}

func (s *scenario) write(result decision.Decision) {
	s.apply(result.Writes)
	s.writes = append(s.writes, result.Writes...)
	for _, report := range result.Reports {
		s.events = append(s.events, report.Events...)
	}
	for _, change := range plan.Changes(result.Plan.Admitted()) {
		if change.Impact == v1alpha1.ImpactReplace || change.Impact == v1alpha1.ImpactDestroy {
			s.removed = append(s.removed, change.Target)
		}
	}
	s.saveAsRancher()
}

// saveAsRancher passes the cluster's spec through Rancher's Go type, which adds and drops zero values.
func (s *scenario) saveAsRancher() {
	if s.cluster == nil {
		return
	}
	var spec provv1.ClusterSpec
	if err := jsontree.Into(s.cluster["spec"], &spec); err != nil {
		s.t.Fatal(err)
	}
	s.cluster["spec"] = jsontree.From(&spec)
	if jsontree.Get[string](s.cluster, "/metadata/uid") == "" {
		jsontree.Set(s.cluster, "/metadata/uid", string(s.newUID()))
	}
}

func (s *scenario) carryOut(report *decision.Report) {
	if report.Successor != nil {
		report.Successor.UID, report.Successor.CreationTimestamp = s.newUID(), metav1.NewTime(noon.Now)
		s.deletions = append(s.deletions, report.Successor)
	}
	if report.Discard || decision.Deleting(report.Seen) && !report.Finalizer {
		s.drop(report.Seen.GetUID())
		for _, farewell := range report.Farewells {
			s.events = append(s.events, farewell.Event)
		}
		return
	}
	if event, worthIt := report.Transition(); worthIt {
		s.events = append(s.events, event)
	}
	report.Updated.SetFinalizers(nil)
	if report.Finalizer {
		report.Updated.SetFinalizers([]string{v1alpha1.Finalizer})
	}
	switch stored := s.find(report.Seen.GetName()).(type) {
	case *v1alpha1.ClusterV2:
		storeStatus(s, stored, report)
	case *v1alpha1.MachinePool:
		storeStatus(s, stored, report)
	case *v1alpha1.Deletion:
		storeStatus(s, stored, report)
	}
}

func storeStatus[M any](s *scenario, stored *M, report *decision.Report) {
	s.same("the spec after a report", jsontree.From(report.Updated)["spec"], jsontree.From(stored)["spec"])
	updated, _ := any(report.Updated).(*M)
	*stored = *updated
}

func (s *scenario) drop(uid types.UID) {
	s.pools = slices.DeleteFunc(s.pools, func(pool *v1alpha1.MachinePool) bool { return pool.UID == uid })
	s.deletions = slices.DeleteFunc(s.deletions, func(deletion *v1alpha1.Deletion) bool { return deletion.UID == uid })
	if s.manifest != nil && s.manifest.UID == uid {
		s.manifest = nil
	}
}

func (s *scenario) same(what string, got, want any) {
	s.t.Helper()
	// In a list, a string keeps its quotes.
	if got, want := text.JSON([]any{got}), text.JSON([]any{want}); got != want {
		s.t.Fatalf("%s is %s, want %s", what, got, want)
	}
}

// Edits

// addCluster and addPool create a manifest, with more fields over a usual spec.
func addCluster(fields string) act {
	return func(s *scenario) {
		s.setCluster(onVersion + "cloudCredentialRef: {name: aws}, rollout: {snapshotBeforeUpgrade: false}")
		s.manifest.UID = s.newUID()
		patch("prod", fields)(s)
	}
}

func addPool(name, fields string) act {
	return func(s *scenario) {
		s.setPool(name, "quantity: 1, machineConfig: {driver: amazonec2, values: {instanceType: m6i.large}}")
		s.find(name).SetUID(s.newUID())
		s.find(name).SetCreationTimestamp(metav1.Unix(int64(s.uids), 0))
		patch(name, fields)(s)
	}
}

// addCredential creates a CloudCredential that has reached Rancher.
func addCredential(name, fields string) act {
	return func(s *scenario) {
		manifest := parse[*v1alpha1.CloudCredential](fmt.Sprintf(
			`kind: CloudCredential, metadata: {namespace: fleet-default, name: %s},
			spec: {secretRef: {name: keys}, %s}`, name, fields))
		keys := map[string]string{"accessKey": "id", "secretKey": password, "accessToken": password}
		in := credential.Input{Manifest: manifest, Sources: diff.Sources{"keys": {Data: keys}}}
		s.credentials.Manifests[name] = manifest
		s.credentials.Secrets[inRancher(name)] = rancher.ReadSecret(in.Decide(noon).Writes[0].After)
	}
}

// inRancher is how Rancher's clusters name a CloudCredential.
func inRancher(name string) string {
	manifest := &v1alpha1.CloudCredential{ObjectMeta: metav1.ObjectMeta{Namespace: "fleet-default", Name: name}}
	return rancher.Qualify(credential.SecretName(manifest))
}

// patch merges fields into a manifest's spec. Null removes a field.
func patch(name, fields string) act {
	return func(s *scenario) {
		manifest := s.find(name)
		manifest.SetGeneration(manifest.GetGeneration() + 1)
		edited := jsontree.From(manifest)
		jsontree.Merge(edited, parse[jsontree.Object]("spec: {"+fields+"}"))
		switch manifest := manifest.(type) {
		case *v1alpha1.ClusterV2:
			*manifest = parse[v1alpha1.ClusterV2](inside(edited))
		case *v1alpha1.MachinePool:
			*manifest = parse[v1alpha1.MachinePool](inside(edited))
		}
	}
}

func inside(object jsontree.Object) string {
	encoded := text.JSON(object)
	return encoded[1 : len(encoded)-1]
}

// prune deletes manifests as the API server does: one with a finalizer stays until Drover lets it go.
func prune(names ...string) act {
	return func(s *scenario) {
		for _, name := range names {
			manifest := s.find(name)
			manifest.SetDeletionTimestamp(new(metav1.NewTime(noon.Now)))
			if len(manifest.GetFinalizers()) == 0 {
				s.drop(manifest.GetUID())
			}
		}
	}
}

func given(change func(*Input)) act { return func(s *scenario) { s.given = append(s.given, change) } }

// byHand merges fields into Rancher's cluster, and entryByHand into one of its pools.
func byHand(fields string) act {
	return func(s *scenario) {
		jsontree.Merge(s.cluster, parse[jsontree.Object](fields))
		s.saveAsRancher()
	}
}

func entryByHand(pool, fields string) act {
	return func(s *scenario) { jsontree.Merge(s.entry(pool), parse[jsontree.Object](fields)) }
}

func (s *scenario) planID() string {
	s.rest()
	return s.manifest.Status.Plan.ID
}

func approveID(id string) act {
	return func(s *scenario) { s.manifest.Annotations = map[string]string{v1alpha1.ApproveAnnotation: id} }
}

func approvePlan(s *scenario) { approveID(s.planID())(s) }

// Checks

func allReady(s *scenario) {
	s.rest()
	for _, manifest := range s.manifests() {
		ready(manifest.GetName())(s)
	}
}

func ready(name string) act { return condition(name, v1alpha1.ConditionReady, "True", "") }

func notReady(name string) act { return condition(name, v1alpha1.ConditionReady, "False", "") }

func stalled(name, reason string, phrases ...string) act {
	return condition(name, v1alpha1.ConditionStalled, "True", reason, phrases...)
}

func waiting(name, reason string, phrases ...string) act {
	return condition(name, v1alpha1.ConditionReconciling, "True", reason, phrases...)
}

// condition takes "" for any reason.
func condition(name, kind string, status metav1.ConditionStatus, reason string, phrases ...string) act {
	return func(s *scenario) {
		s.rest()
		conditions := s.find(name).CommonStatus().Conditions
		got := cmp.Or(meta.FindStatusCondition(conditions, kind), &metav1.Condition{})
		if got.Status != status || got.Reason != cmp.Or(reason, got.Reason) || !mentions(got.Message, phrases) {
			s.t.Fatalf("%s has %s, want %s=%s %s %q", name, text.JSON(conditions), kind, status, reason, phrases)
		}
	}
}

func mentions(message string, phrases []string) bool {
	return !slices.ContainsFunc(phrases, func(phrase string) bool { return !strings.Contains(message, phrase) })
}

func announced(reason string, phrases ...string) act {
	return func(s *scenario) {
		s.rest()
		matches := func(event decision.Event) bool { return event.Reason == reason && mentions(event.Message, phrases) }
		if !slices.ContainsFunc(s.events, matches) {
			s.t.Fatalf("no event %s %q among %+v", reason, phrases, s.events)
		}
	}
}

func gone(name string) act {
	return func(s *scenario) {
		s.rest()
		s.same(name, s.find(name), nil)
	}
}

// writesNothing fails if the acts make Drover write to Rancher.
func writesNothing(acts ...act) act {
	return func(s *scenario) {
		before := len(s.writes)
		s.do(acts...)
		s.rest()
		if len(s.writes) > before {
			s.t.Fatalf("Drover wrote %s", text.JSON(s.writes[before].After))
		}
	}
}

// view reads something of the scenario for a check.
type view func(*scenario) any

func rancherCluster(s *scenario) any { return s.cluster }

func poolEntry(pool string) view { return func(s *scenario) any { return s.entry(pool) } }

func configOf(pool string) view {
	return func(s *scenario) any { return s.configs[rancher.ReadPool(s.entry(pool)).Config] }
}

func statusOf(name string) view {
	return func(s *scenario) any { return jsontree.From(s.find(name))["status"] }
}

func poolNames(s *scenario) any {
	names := []string{}
	for _, pool := range rancher.ReadCluster(s.cluster).Pools {
		names = append(names, pool.Name)
	}
	slices.Sort(names)
	return names
}

func (v view) at(path jsontree.Path) view {
	return func(s *scenario) any { return jsontree.Get[any](v(s), path) }
}

func rancherSpec(path jsontree.Path) view { return view(rancherCluster).at("/spec" + path) }

// is takes the value in YAML.
func is(what view, want string) act {
	return func(s *scenario) {
		s.rest()
		s.same("the value", what(s), parse[jsontree.Object]("want: " + want)["want"])
	}
}

// keeps fails if something differs after the acts.
func keeps(what view, acts ...act) act {
	return func(s *scenario) {
		s.rest()
		before := jsontree.Copy(what(s))
		s.do(acts...)
		s.rest()
		s.same("what should have stayed", what(s), before)
	}
}

// removedFrom lists, in order, the pools that have had machines replaced or destroyed.
func removedFrom(pools ...string) act {
	return func(s *scenario) {
		s.rest()
		s.same("what lost machines", strings.ReplaceAll(strings.Join(s.removed, " "), "pool/", ""),
			strings.Join(pools, " "))
	}
}

// unmanaged checks that the cluster's status lists a running pool that no manifest declares.
func unmanaged(pool string) act {
	return func(s *scenario) {
		s.rest()
		listed := func(p v1alpha1.PoolSummary) bool { return p.Name == pool && !p.Managed && p.ReadyMachines > 0 }
		if !slices.ContainsFunc(s.manifest.Status.Pools, listed) {
			s.t.Fatalf("%s is not listed as unmanaged: %+v", pool, s.manifest.Status.Pools)
		}
	}
}

// each makes acts of every value.
func each[T any](values []T, acts func(T) []act) act {
	return func(s *scenario) {
		for _, value := range values {
			s.t.Logf("%+v", value)
			s.do(acts(value)...)
		}
	}
}
