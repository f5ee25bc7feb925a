package rancher

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
)

// The annotations by which a Secret or ConfigMap lists the clusters that may use it.
const (
	FileClustersAnnotation        = "rke.cattle.io/object-authorized-for-clusters"
	CloudConfigClustersAnnotation = "v2prov-secret-authorized-for-cluster"
)

// Referent is what Rancher's planner checks of a Secret or ConfigMap that a cluster's spec names.
// Such a Secret is not meant for Drover, so the view keeps none of its values.
type Referent struct {
	Type                              corev1.SecretType
	FileClusters, CloudConfigClusters []string
	// Hashes holds the SHA-256 of each key's value, in base64.
	Hashes map[string]string
	// Registries are the hosts for which a .dockerconfigjson has a login.
	Registries []string
	// PodSecurity is set on the Secret that Rancher's webhook renders from a template.
	PodSecurity *PodSecurity
}

// Hash returns the hash of a key as the planner sees it, to which a missing key is an empty file.
func (r *Referent) Hash(key string) string {
	if hash, found := r.Hashes[key]; found {
		return hash
	}
	return hashOf("")
}

// Holds reports whether a key has the given value.
func (r *Referent) Holds(key, value string) bool { return r.Hash(key) == hashOf(value) }

// ReadReferent returns the view of a Secret or ConfigMap.
func ReadReferent(raw jsontree.Object) *Referent {
	data := readStrings(jsontree.Get[jsontree.Object](raw, "/data"))
	if raw["kind"] == "Secret" {
		data = ReadSecret(raw).Data
	}
	listedIn := func(annotation string) []string {
		return strings.Split(jsontree.Get[string](raw, record.Annotations.Child(annotation)), ",")
	}
	referent := &Referent{
		Type:                corev1.SecretType(jsontree.Get[string](raw, "/type")),
		FileClusters:        listedIn(FileClustersAnnotation),
		CloudConfigClusters: listedIn(CloudConfigClustersAnnotation),
		Hashes:              map[string]string{},
		PodSecurity:         readRenderedPodSecurity(data[PodSecurityKey]),
	}
	for key, value := range data {
		referent.Hashes[key] = hashOf(value)
	}
	var docker struct{ Auths map[string]struct{} }
	if json.Unmarshal([]byte(data[corev1.DockerConfigJsonKey]), &docker) == nil {
		referent.Registries = slices.Sorted(maps.Keys(docker.Auths))
	}
	return referent
}

func hashOf(content string) string {
	sum := sha256.Sum256([]byte(content))
	return base64.StdEncoding.EncodeToString(sum[:])
}

// The kinds of a Referent.
const (
	KindSecret    = "Secret"
	KindConfigMap = "ConfigMap"
)

// ConfigMaps selects the ConfigMaps that a cluster's spec may name.
var ConfigMaps = store.Selection{Resource: schema.GroupVersionResource{Version: "v1", Resource: "configmaps"}}

// SourceConfigMaps are those that manifests may read.
var SourceConfigMaps = store.Kind[diff.Source]{
	Selection: store.Selection{
		Resource: ConfigMaps.Resource, LabelSelector: v1alpha1.SourceLabel + "=true", InWorkspaces: true,
	},
	Read: func(raw jsontree.Object) *diff.Source {
		return &diff.Source{Data: readStrings(jsontree.Get[jsontree.Object](raw, "/data"))}
	},
}

// Referents are keyed by kind, and only ever fetched.
var Referents = map[string]store.Kind[Referent]{
	KindSecret:    {Selection: store.Selection{Resource: SecretResource}, Read: ReadReferent},
	KindConfigMap: {Selection: ConfigMaps, Read: ReadReferent},
}
