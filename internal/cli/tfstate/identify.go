package tfstate

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/drover-dev/drover/api/v1alpha1"
)

// identity has the only attributes that are decoded. The provider stores every block as a list.
type identity struct {
	ID, Kind  string
	GKE       []struct{} `json:"gke_config_v2"`
	RKEConfig []struct {
		Pools []struct {
			Configs []struct{ Kind, Name string } `json:"machine_config"`
		} `json:"machine_pools"`
	} `json:"rke_config"`
}

var errIdentity = errors.New("its attributes do not name an object in Rancher; run terraform apply -refresh-only and try again")

// identifiers fill in a resource, by its type.
var identifiers = map[string]func(*resource, identity) error{
	"rancher2_cluster_v2":        identifyClusterV2,
	"rancher2_cluster":           identifyHostedCluster,
	"rancher2_machine_config_v2": identifyMachineConfig,
}

func identify(instances []instance) (*State, error) {
	state, seen := &State{}, map[Cluster]bool{}
	for n, i := range instances {
		if i.Mode == "data" {
			continue
		}
		if i.Mode != "managed" || !validAddress.MatchString(i.Address) {
			return nil, fmt.Errorf("resource instance %d has no valid address; %s", n+1, passState)
		}
		r := resource{address: printableAddress(i.Address), deposed: i.Deposed != ""}
		if identifier, ok := identifiers[i.Type]; ok && !r.deposed {
			var attributes identity
			if json.Unmarshal(i.Values, &attributes) != nil || identifier(&r, attributes) != nil {
				return nil, fmt.Errorf("%s: %w", r.address, errIdentity)
			}
		}
		if r.cluster != nil && !seen[*r.cluster] {
			seen[*r.cluster] = true
			state.Clusters = append(state.Clusters, *r.cluster)
		}
		state.resources = append(state.resources, r)
	}
	return state, nil
}

func identifyClusterV2(r *resource, attributes identity) error {
	namespace, name, _ := strings.Cut(attributes.ID, "/")
	r.cluster = &Cluster{Kind: v1alpha1.KindClusterV2, Namespace: namespace, Name: name}
	for _, rkeConfig := range attributes.RKEConfig {
		for _, pool := range rkeConfig.Pools {
			for _, config := range pool.Configs {
				r.uses = append(r.uses, machineConfig{namespace, strings.ToLower(config.Kind), config.Name})
			}
		}
	}
	return checkNames(namespace, name)
}

func identifyHostedCluster(r *resource, attributes identity) error {
	if len(attributes.GKE) == 0 {
		return nil
	}
	r.cluster = &Cluster{Kind: v1alpha1.KindGKECluster, ID: attributes.ID}
	return checkNames(attributes.ID)
}

func identifyMachineConfig(r *resource, attributes identity) error {
	namespace, name, _ := strings.Cut(attributes.ID, "/")
	r.config = &machineConfig{namespace, strings.ToLower(attributes.Kind), name}
	return checkNames(namespace, name)
}

func checkNames(names ...string) error {
	for _, name := range names {
		if len(validation.IsDNS1123Subdomain(name)) > 0 {
			return errIdentity
		}
	}
	return nil
}
