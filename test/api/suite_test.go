// Package api_test checks Drover's CRDs and samples on a real API server, with no controller running.
package api_test

import (
	"encoding/json"
	"log"
	"os"
	"path/filepath"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/testenv"
)

var (
	env *testenv.Env
	// strict refuses unknown and duplicate fields, as kubectl does.
	strict client.Client
)

func TestMain(m *testing.M) {
	err := readSmallestSpecs()
	if err != nil {
		log.Fatal(err)
	}
	if env, err = testenv.Start(testenv.Options{WithoutOptionalCRDs: true}); err != nil {
		log.Fatal(err)
	}
	defer func() {
		if err := env.Stop(); err != nil {
			log.Fatal(err)
		}
	}()
	strict = client.WithFieldValidation(env.Client, "Strict")
	m.Run()
}

const (
	credential = "CloudCredential"
	cluster    = "ClusterV2"
	pool       = "MachinePool"
	backup     = "EtcdBackup"
	restore    = "EtcdRestore"
	operation  = "ClusterOperation"
	access     = "ClusterAccess"
	project    = "Project"
	gkeCluster = "GKECluster"
	gkePool    = "GKENodePool"
	eksCluster = "EKSCluster"
	eksGroup   = "EKSNodeGroup"
	aksCluster = "AKSCluster"
	aksPool    = "AKSNodePool"
	deletion   = "Deletion"
	template   = "ClusterTemplate"
	policy     = "RolloutPolicy"

	importedCluster = "ImportedCluster"
	rke1Cluster     = "RKE1Cluster"
	rke1Pool        = "RKE1NodePool"
)

const smallestSpecsFile = "test/api/testdata/smallest-specs.yaml"

// smallestSpec is keyed by kind.
var smallestSpec map[string]json.RawMessage

func readSmallestSpecs() error {
	content, err := os.ReadFile(filepath.Join("../..", smallestSpecsFile))
	if err != nil {
		return err
	}
	return yaml.UnmarshalStrict(content, &smallestSpec)
}

// manifest returns the kind's smallest manifest with a merge patch over its spec.
// The patch is the inside of a YAML flow mapping, such as "quantity: 3, paused: true".
func manifest(t *testing.T, kind, name, specPatch string) *unstructured.Unstructured {
	t.Helper()
	if smallestSpec[kind] == nil {
		t.Fatalf("add %s to %s", kind, smallestSpecsFile)
	}
	merged, err := jsonpatch.MergePatch(smallestSpec[kind], toJSON(t, "{"+specPatch+"}"))
	must(t, err)
	obj := &unstructured.Unstructured{Object: map[string]any{"spec": json.RawMessage(merged)}}
	obj.SetGroupVersionKind(v1alpha1.GroupVersion.WithKind(kind))
	obj.SetNamespace(testenv.FleetDefault)
	obj.SetName(name)
	return obj
}

func tryCreate(t *testing.T, obj *unstructured.Unstructured) error {
	t.Helper()
	return strict.Create(t.Context(), obj, client.DryRunAll)
}

func toJSON(t *testing.T, text string) []byte {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(text))
	must(t, err)
	return data
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
