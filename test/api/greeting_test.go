package api_test

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/ownership"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// This is all that a kind needs: Greeting, which keeps a ConfigMap of its name. It exists only here.

type greeting struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		Text           string                  `json:"text"`
		DeletionPolicy v1alpha1.DeletionPolicy `json:"deletionPolicy,omitempty"`
	} `json:"spec"`
	Status v1alpha1.Status `json:"status"`
}

func (g *greeting) CommonStatus() *v1alpha1.Status { return &g.Status }

func (g *greeting) DeepCopyObject() runtime.Object {
	copied := *g
	g.DeepCopyInto(&copied.ObjectMeta)
	g.Status.DeepCopyInto(&copied.Status)
	return &copied
}

var greetings = family.Define(family.Definition[*greeting]{
	Name: "Greeting", Resource: "greetings", ShortName: "hi",
	Check: func(manifest *greeting, _ family.Files) (findings family.Findings) {
		findings.Refuse(checkGreeting(manifest))
		return findings
	},
})

var greetingMaps = store.Kind[record.Object]{
	Selection: store.Selection{Resource: rancher.ConfigMaps.Resource, InWorkspaces: true}, Read: record.ReadObject,
}

// withGreetings is kinds.All with one more entry.
func withGreetings(options family.Options) family.List {
	return append(kinds.All(options), family.Family{
		Name: "Greeting", Head: greetings.Any,
		Observe: func(r *store.Reader, key types.NamespacedName) family.Observation {
			return greeter{greetings.Get(r, key.Namespace, key.Name), greetingMaps.Get(r, key.Namespace, key.Name)}
		},
	})
}

func checkGreeting(manifest *greeting) *problem.Problem {
	if strings.HasSuffix(manifest.Spec.Text, "!") {
		return problem.At("spec.text").Invalid("is too loud; drop the exclamation mark")
	}
	return nil
}

type greeter struct {
	manifest *greeting
	live     *record.Object
}

func (g greeter) Decide(moment decision.Moment) decision.Decision {
	if g.manifest == nil {
		return decision.Decision{}
	}
	report, _ := decision.NewReport(g.manifest)
	report.Finalizer = g.manifest.Spec.DeletionPolicy == v1alpha1.DeletionPolicyDelete
	return ownership.Decide(report, nil, g, moment.Now)
}

func (g greeter) Converge(result *decision.Decision, report *decision.Report) {
	claim := ownership.Claim{Owner: record.OwnerOf(g.manifest), Live: g.live}
	words := ownership.Wording{Object: "the ConfigMap", NotAdopted: "someone else made the ConfigMap"}
	report.Problem = problem.Worst(checkGreeting(g.manifest), claim.Check(words))
	if report.Problem != nil {
		return
	}
	blank := rancher.NewObject("v1", "ConfigMap", g.manifest.Namespace, g.manifest.Name)
	write := plan.Edit(g.live, blank)
	jsontree.Set(write.After, "/data/text", g.manifest.Spec.Text)
	claim.Record(blank).WriteTo(write.After)
	report.Success = "said"
	if !write.ChangesNothing() {
		result.Writes = append(result.Writes, write)
		report.Action = decision.Update
		if g.live == nil {
			report.Action = decision.Create
		}
		report.Detail = "says " + g.manifest.Spec.Text
	}
}

func (g greeter) Destroy(result *decision.Decision, request *ownership.Request) {
	if !request.Owns(g.live) {
		request.Report.LetGo()
		return
	}
	request.Report.Action = decision.Destroy
	request.Report.Detail = "deletes the ConfigMap"
	request.Destroy(result, g.live)
}

func (greeter) Remember(*v1alpha1.DeletionSpec) {}
