package access

import (
	"strings"
	"testing"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/record"
)

const (
	payCreated = "project pay is created in cluster prod"
	payChanged = "project pay is changed in cluster prod"
	payDeleted = "project pay is deleted in cluster prod"
	payGains   = "okta_group://pay gains project-member in cluster prod"
	payLoses   = "okta_group://pay loses project-member in cluster prod"
)

var payTeam = members(group("pay"), "project-member")

func quota(limit, perNamespace string) string {
	return "resourceQuota: {limit: {" + limit + "}}, namespaceDefaultResourceQuota: {limit: {" + perNamespace + "}}"
}

func (w *world) pay(spec string) { w.declare(v1alpha1.KindProject, "pay", spec) }

func (w *world) live() jsontree.Object { return w.all("Project", management)[0] }

// addProject makes one in the cluster prod, as Rancher up to 2.11.0 would.
func (w *world) addProject(name, spec string) jsontree.Object {
	return w.add(management, "Project", "c-prod", name, "spec: {clusterName: c-prod, "+spec+"}, "+
		`status: {conditions: [{type: BackingNamespaceCreated, status: "True"}]}`)
}

func TestAProjectHasOneNameAndNoCreator(t *testing.T) {
	w := newWorld(t)
	w.pay(payTeam)
	jsontree.Set(w.speaker("pay"), record.Annotations.Child(creatorAnnotations[0]), "u-author")
	w.writes(payCreated, payGains)
	w.addCluster("new", workspaceName, "env: prod")
	w.writes("project pay is created in cluster new", "okta_group://pay gains project-member in cluster new")

	const want = `[{"cluster":"new","projectID":"c-new:pay"},{"cluster":"prod","projectID":"c-prod:pay"}]`
	if got := text.JSON(jsontree.Get[any](w.speaker("pay"), "/status/projects")); got != want {
		t.Errorf("status.projects is %s", got)
	}
	if written := text.JSON(w.live()); strings.Contains(written, "u-author") ||
		!strings.Contains(written, "no-creator-rbac") {
		t.Errorf("the project is %s", written)
	}
	if got := keyOf(w.all("ProjectRoleTemplateBinding", management)[0]); !strings.Contains(got, " c-new-pay/") {
		t.Errorf("the binding is %s", got)
	}
}

func TestAProjectIsDeletedOnlyIfItSaysSoAndSomeoneApproves(t *testing.T) {
	for name, leave := range map[string]func(w *world, policy string){
		"pruned":       func(w *world, _ string) { w.prune("pay") },
		"not selected": func(w *world, policy string) { w.pay(policy + "clusterSelector: {matchLabels: {a: b}}") },
	} {
		for _, policy := range []string{"", "deletionPolicy: Delete, "} {
			t.Run(name+" "+policy, func(t *testing.T) {
				w := newWorld(t)
				w.pay(policy + payTeam)
				w.settle()
				leave(w, policy)
				w.writes(payLoses)
				if policy == "" {
					w.pay(payTeam)
					w.writes(payGains)
					return
				}
				w.says("pay", "AwaitingApproval", "each of its namespaces", "approve project/pay")
				w.approve("pay")
				w.writes(payDeleted)
			})
		}
	}
}

func TestAnApprovalCoversNoLaterDeletion(t *testing.T) {
	w := newWorld(t)
	w.addCluster("dev", workspaceName, "env: prod")
	w.pay("deletionPolicy: Delete")
	w.settle()
	w.addCluster("prod", workspaceName, "")
	w.settle()
	w.approve("pay")
	w.writes(payDeleted)
	w.addCluster("dev", workspaceName, "")
	w.writes()
	w.says("pay", "AwaitingApproval", "cluster dev")
}

func TestALapsedApprovalDoesNotReviveOnTheDeletion(t *testing.T) {
	w := newWorld(t)
	w.pay("deletionPolicy: Delete")
	w.settle()
	w.pay("deletionPolicy: Delete, clusterSelector: {matchLabels: {a: b}}")
	w.settle()
	w.approve("pay")
	w.pay("deletionPolicy: Delete")
	w.settle()
	w.now = w.now.Add(time.Hour)
	w.settle()
	w.prune("pay")
	w.writes()
	w.says("pay", "AwaitingApproval")
}

func TestARenamedProjectKeepsItsMembers(t *testing.T) {
	const takesOver = "the binding of okta_group://pay to project-member is adopted in cluster prod"
	for edit, want := range map[string][]string{
		"":                    {"project pay is adopted in cluster prod", takesOver},
		"displayName: Cards,": {takesOver}, // The change waits for approval.
	} {
		w := newWorld(t)
		w.pay(payTeam)
		w.settle()
		w.prune("pay")
		w.declare(v1alpha1.KindProject, "cards", edit+" projectName: pay, "+payTeam)
		w.writes(want...)
	}
}

func TestANewProjectGetsTimeToTakeMembers(t *testing.T) {
	w := newWorld(t)
	w.refuses = func(write string) bool { return strings.Contains(write, "gains") }
	w.pay(payTeam)
	for range quietRejections + 1 {
		w.settle()
	}
	w.says("pay", "Retrying")
	w.now = w.now.Add(grantPatience)
	w.settle()
	w.says("pay", "Rejected")
}

func TestAProjectThatStallsStillRevokes(t *testing.T) {
	w := newWorld(t)
	w.pay(payTeam)
	w.settle()
	jsontree.Remove(w.live(), record.Annotations)
	w.pay(members(group("ops"), "project-member"))
	w.writes(payLoses)
	w.says("pay", "NotOwned")
}

func TestABuiltinProjectThatNeverComesStalls(t *testing.T) {
	w := newWorld(t)
	w.pay("builtin: System, " + payTeam)
	w.writes()
	w.now = w.now.Add(rancherPatience)
	w.writes()
	w.says("pay", "NoProgress", "System")
}

func TestABuiltinProjectOnlyGetsMembers(t *testing.T) {
	w := newWorld(t)
	const label = "authz.management.cattle.io/default-project"
	jsontree.Set(w.addProject("p-zzzzz", "displayName: Default"), record.Labels.Child(label), "true")
	w.pay("builtin: Default, " + payTeam)
	w.writes(payGains)
	if got := keyOf(w.all("ProjectRoleTemplateBinding", management)[0]); !strings.Contains(got, " p-zzzzz/") {
		t.Errorf("the binding is %s, which is not in the old form of namespace", got)
	}
	jsontree.Set(w.addProject("p-aaaaa", "displayName: Lookalike"), record.Labels.Child(label), "true")
	w.writes()

	w.declare(v1alpha1.KindProject, "by-name", "projectName: p-zzzzz, adopt: true, deletionPolicy: Delete")
	w.writes()
	w.says("by-name", "builtin: Default")
	w.prune("by-name")
	w.prune("pay")
	w.writes(payLoses)
}

func TestAdoptingAProject(t *testing.T) {
	const fromTerraform = `displayName: pay, resourceQuota: {limit: {}, usedLimit: {}},
		namespaceDefaultResourceQuota: {limit: {}}, containerDefaultResourceLimit: {limitsCpu: 2000m}`
	const same = "containerDefaultResourceLimit: {limitsCpu: 2}, "
	w := newWorld(t)
	before := text.JSON(w.addProject("pay", fromTerraform)["spec"])
	w.pay(same + payTeam)
	w.writes()
	w.says("pay", "NotOwned", "spec.adopt")

	w.pay("adopt: true, " + payTeam)
	w.writes()
	w.says("pay", "AwaitingApproval", "adopted")

	w.pay("adopt: true, " + same + payTeam)
	w.writes("project pay is adopted in cluster prod", payGains)
	if after := text.JSON(w.live()["spec"]); after != before {
		t.Errorf("the spec went from %s to %s", before, after)
	}

	w.declare(v1alpha1.KindProject, "rival", "projectName: pay, adopt: true, "+same)
	w.writes()
	w.says("rival", "belongs to Project fleet-default/pay")
}

func TestQuotas(t *testing.T) {
	tenPods := quota("pods: 100", "pods: 10")
	for name, test := range map[string]struct {
		from, used, to string
		says           string
	}{
		"a first one": {"", "", tenPods, "room for the default of 10 namespaces"},
		"a new key": {
			tenPods, "pods: '20'", quota("pods: 100, limitsCpu: 1", "pods: 10, limitsCpu: 300m"), "of 3 namespaces",
		},
		"one with no namespace": {tenPods, "", quota("pods: 100, secrets: 1", "pods: 10, secrets: 1"), "Succeeded"},
		"a key that all fit":    {"", "", quota("servicesNodePorts: 0", "servicesNodePorts: 0"), "Succeeded"},
		"a lower limit":         {tenPods, "pods: '20'", quota("pods: 20", "pods: 10"), "Succeeded"},
		"one below its use":     {tenPods, "pods: '30'", quota("pods: 20", "pods: 10"), "QuotaInUse"},
		"none":                  {tenPods, "pods: '30'", "", "Succeeded"},
		"an empty one":          {tenPods, "pods: '30'", quota("", ""), "Succeeded"},
		"keys that differ":      {"", "", quota("pods: 10", "secrets: 1"), "need the same keys"},
		"too large a default": {
			"", "", quota("limitsMemory: 1Gi", "limitsMemory: 2000Mi"), "more than the project's limit",
		},
		"no amount": {"", "", quota("extended: {a: '1e999999999'}", "extended: {a: 1}"), "is no amount"},
		"requests over limits": {
			"", "", "containerDefaultResourceLimit: {requestsCpu: 2, limitsCpu: 500m}", "more than the limit",
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.pay(test.from)
			w.writes(payCreated)
			if test.used != "" {
				jsontree.Set(w.live(), record.Spec+usedLimit, w.flow(test.used))
			}
			w.pay(test.to)
			wrote := len(w.settle()) > 0
			w.says("pay", test.says)
			if wrote != (test.says == "Succeeded") {
				t.Errorf("wrote is %t", wrote)
			}
			spec := jsontree.Get[jsontree.Object](w.live(), record.Spec)
			if hasLimit := len(amountsAt(spec, projectLimit)) > 0; !hasLimit && spec["resourceQuota"] != nil {
				t.Errorf("an empty quota is left, which keeps namespaces from moving in: %v", spec)
			} else if hasLimit && test.used != "" && len(amountsAt(spec, usedLimit)) == 0 {
				t.Errorf("usedLimit is lost: %v", spec)
			}
		})
	}
}

func TestAnOutsideEditOfAProjectIsUndone(t *testing.T) {
	w := newWorld(t)
	w.pay("description: Payments")
	w.settle()
	jsontree.Set(w.live(), record.Spec+description, "edited")
	w.writes(payChanged)
}
