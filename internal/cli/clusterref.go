package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/record"
)

// kindsByAlias knows the names that kubectl knows.
var kindsByAlias = map[string]string{
	"clusterv2": v1alpha1.KindClusterV2, "clusterv2s": v1alpha1.KindClusterV2, "cv2": v1alpha1.KindClusterV2,
	"gkecluster": v1alpha1.KindGKECluster, "gkeclusters": v1alpha1.KindGKECluster, "dgke": v1alpha1.KindGKECluster,
}

// clusterRef is what a user named. An empty field matches everything.
type clusterRef struct{ kind, name string }

func (r clusterRef) matches(cluster record.Owner) bool {
	return (r.kind == "" || r.kind == cluster.Kind) && (r.name == "" || r.name == cluster.Name)
}

func parseClusterRef(arg string) (clusterRef, error) {
	ref := clusterRef{name: arg}
	if alias, name, qualified := strings.Cut(arg, "/"); qualified {
		ref = clusterRef{kindsByAlias[strings.TrimSuffix(strings.ToLower(alias), "."+v1alpha1.GroupVersion.Group)], name}
		if ref.kind == "" {
			return ref, fmt.Errorf("%q is not a kind of cluster; use clusterv2/NAME or gkecluster/NAME", alias)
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
