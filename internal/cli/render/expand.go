package render

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/template"
)

// expand merges a cluster's template into it and its pools.
func (s *Set) expand(cluster *v1alpha1.ClusterV2) (*template.Expansion, error) {
	from, err := s.templateOf(cluster)
	if err != nil {
		return nil, err
	}
	pools, err := s.poolsOf(cluster)
	if err != nil {
		return nil, err
	}
	return template.Expand(from, cluster, pools), nil
}

// templateOf returns an empty template for a cluster that names none.
func (s *Set) templateOf(cluster *v1alpha1.ClusterV2) (*v1alpha1.ClusterTemplate, error) {
	wanted := cluster.TemplateName()
	if wanted == "" {
		return &v1alpha1.ClusterTemplate{}, nil
	}
	var names []string
	var elsewhere string
	for _, from := range s.templates {
		switch {
		case from.Namespace == cluster.Namespace && from.Name == wanted:
			return from, nil
		case from.Namespace == cluster.Namespace:
			names = append(names, from.Name)
		case from.Name == wanted:
			elsewhere = "one of that name is in another namespace, and references never cross namespaces"
		}
	}
	return nil, fmt.Errorf("%s: spec.templateRef: there is no ClusterTemplate %q in %s; %s",
		describe(cluster), wanted, s.place, cmp.Or(elsewhere, text.Hint(wanted, names, s.howToAdd)))
}

// poolsOf leaves out the pools that are being deleted, which override nothing.
func (s *Set) poolsOf(cluster *v1alpha1.ClusterV2) (pools []*v1alpha1.MachinePool, err error) {
	declaredBy := map[string]string{}
	for _, pool := range s.pools[record.OwnerOf(cluster)] {
		if pool.DeletionTimestamp != nil {
			continue
		}
		if other := declaredBy[pool.PoolName()]; other != "" {
			return nil, fmt.Errorf("%s: MachinePools %s and %s both declare its pool %s; remove one of the two",
				describe(cluster), other, pool.Name, pool.PoolName())
		}
		declaredBy[pool.PoolName()] = pool.Name
		pools = append(pools, pool)
	}
	return pools, nil
}

func describe(cluster *v1alpha1.ClusterV2) string {
	return "ClusterV2 " + strings.TrimPrefix(cluster.Namespace+"/"+cluster.Name, "/")
}
