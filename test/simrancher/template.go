package simrancher

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"sync"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"github.com/rancher/wrangler/v3/pkg/name"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

var clusterKind = provv1.SchemeGroupVersion.WithKind("Cluster")

// machineTemplate copies a pool's config, as far as its pinned schema goes.
func (p *pass) machineTemplate(ctx context.Context, pool *provv1.RKEMachinePool) (*unstructured.Unstructured, error) {
	config, err := p.claimConfig(ctx, pool)
	if err != nil {
		return nil, err
	}
	schema, err := parseSchema(pool.DynamicSchemaSpec)
	if err != nil {
		return nil, err
	}
	spec := config.Object
	maps.DeleteFunc(spec, func(field string, _ any) bool {
		_, pinned := schema.ResourceFields[field]
		return !pinned
	})
	deployment := deploymentName(p.cluster, pool)
	hash := templateHash(deployment, spec)

	common := pool.RKECommonNodeConfig
	common.CloudCredentialSecretName = p.credentialOf(pool)
	if err := findCredential(ctx, p.client, p.key.Namespace, common.CloudCredentialSecretName); err != nil {
		return nil, err
	}
	var commonFields object
	convert(common, &commonFields)
	spec["common"] = commonFields

	kind := strings.TrimSuffix(pool.NodeConfig.Kind, "Config") + "MachineTemplate"
	template := newObject(machineVersion.WithKind(kind), p.key.Namespace, name.SafeConcatName(deployment, hash))
	template.SetLabels(map[string]string{
		"rke.cattle.io/machine-template-hash": hash, "objectset.rio.cattle.io/prune": "false",
	})
	template.SetAnnotations(map[string]string{
		"rke.cattle.io/cloned-from-group-version": configVersion.String(),
		"rke.cattle.io/cloned-from-kind":          pool.NodeConfig.Kind,
		"rke.cattle.io/cloned-from-name":          pool.NodeConfig.Name,
	})
	template.Object["spec"] = object{"clusterName": p.key.Name, "template": object{"spec": spec}}
	return p.owned(template, "rke-cluster"), nil
}

func (p *pass) credentialOf(pool *provv1.RKEMachinePool) string {
	return cmp.Or(pool.CloudCredentialSecretName, p.cluster.Spec.CloudCredentialSecretName)
}

// templateHash covers the deployment's name and the fields that are not null, "" or an empty list.
func templateHash(deployment string, fields object) string {
	set := object{}
	for field, value := range fields {
		if list, isList := value.([]any); value != nil && value != "" && (!isList || len(list) > 0) {
			set[field] = value
		}
	}
	sum := sha256.Sum256(append([]byte(deployment), must(json.Marshal(set))...))
	return hex.EncodeToString(sum[:4])
}

// parsedSchemas saves decoding the same few kilobytes for every pool on every pass.
var parsedSchemas sync.Map

func parseSchema(source string) (pinnedSchema, error) {
	cached, _ := parsedSchemas.Load(source)
	schema, ok := cached.(pinnedSchema)
	if !ok {
		if err := json.Unmarshal([]byte(source), &schema); err != nil {
			return schema, err
		}
		parsedSchemas.Store(source, schema)
	}
	return schema, nil
}

// claimConfig reads a pool's config and makes the Cluster its controller.
func (p *pass) claimConfig(ctx context.Context, pool *provv1.RKEMachinePool) (*unstructured.Unstructured, error) {
	gvk := configVersion.WithKind(pool.NodeConfig.Kind)
	if _, active := p.driver(gvk.Kind); !active {
		return nil, fmt.Errorf("no matches for kind %q in version %q", gvk.Kind, configVersion)
	}
	config := newObject(gvk, p.key.Namespace, pool.NodeConfig.Name)
	key := client.ObjectKeyFromObject(config)
	if err := p.client.Get(ctx, key, config); apierrors.IsNotFound(err) {
		return nil, fmt.Errorf("%s %q not found", gvk.GroupKind(), key)
	} else if err != nil {
		return nil, err
	}
	for _, owner := range config.GetOwnerReferences() {
		switch isCluster := owner.Kind == clusterKind.Kind && owner.APIVersion == clusterKind.GroupVersion().String(); {
		case isCluster && owner.Name == p.key.Name:
			return config, nil
		case isCluster:
			return nil, fmt.Errorf("can not use %s [%v] because it is already owned by cluster %s", key, gvk,
				owner.Name)
		case owner.Controller != nil && *owner.Controller:
			return nil, fmt.Errorf("can not use %s [%v] because it is already owned by %s %s", key, gvk, owner.Kind,
				owner.Name)
		}
	}
	config.SetOwnerReferences(append(config.GetOwnerReferences(), *metav1.NewControllerRef(p.cluster, clusterKind)))
	p.claimed[refOf(config)] = true
	return config, p.live.Update(ctx, config)
}
