package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds"
)

// families serves the commands that only list manifests, and so need none of the manager's settings.
var families = kinds.All(family.Options{})

// clusterKindCalled returns the kind of cluster that kubectl knows by a name, or "".
func clusterKindCalled(alias string) string {
	for _, f := range families.Clusters() {
		if isCalled(f.Head, alias) {
			return f.Head.Name
		}
	}
	return ""
}

func isCalled(kind family.Kind, alias string) bool {
	aliases := []string{strings.ToLower(kind.Name), kind.Selection.Resource.Resource, kind.ShortName}
	return slices.Contains(aliases, strings.TrimSuffix(strings.ToLower(alias), "."+v1alpha1.GroupVersion.Group))
}

// clusterForms returns "clusterv2/NAME or …".
func clusterForms() string {
	var forms []string
	for _, f := range families.Clusters() {
		forms = append(forms, strings.ToLower(f.Head.Name)+"/NAME")
	}
	return strings.Join(forms, " or ")
}

// clusterRef is what a user named. An empty field matches everything.
type clusterRef struct{ kind, name string }

func (r clusterRef) matches(cluster record.Owner) bool {
	kindMatches := r.kind == "" || r.kind == cluster.Kind
	nameMatches := r.name == "" || r.name == cluster.Name
	return kindMatches && nameMatches
}

func parseClusterRef(arg string) (clusterRef, error) {
	ref := clusterRef{name: arg}
	if alias, name, qualified := strings.Cut(arg, "/"); qualified {
		ref = clusterRef{clusterKindCalled(alias), name}
		if ref.kind == "" {
			return ref, fmt.Errorf("%q is not a kind of cluster; use %s", alias, clusterForms())
		}
	}
	if ref.name == "" {
		return ref, fmt.Errorf("%q names no cluster; use NAME or KIND/NAME", arg)
	}
	return ref, nil
}

// clusterArgs accepts a cluster, and up to most arguments in all.
func clusterArgs(most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 || len(args) > most {
			return fmt.Errorf("name one cluster, as NAME or KIND/NAME; usage: %s", cmd.UseLine())
		}
		return nil
	}
}
