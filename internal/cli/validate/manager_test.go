package validate_test

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	utilyaml "k8s.io/apimachinery/pkg/util/yaml"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/cli/files"
	"github.com/drover-dev/drover/internal/cli/preview"
	"github.com/drover-dev/drover/internal/cli/validate"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
	"github.com/drover-dev/drover/internal/store/listing"
	"github.com/drover-dev/drover/internal/store/listing/listingtest"
)

var (
	seed      = flag.Uint64("seed", 1, "of the random edits")
	editsEach = flag.Int("edits", 1500, "how many to make of each manifest")
	families  = kinds.All(family.Options{})
)

// soundFiles need nothing of Rancher but the driver amazonec2.
var soundFiles = []string{`
{apiVersion: v1, kind: Secret, metadata: {name: keys, labels: {drover.dev/source: "true"}},
 stringData: {accessKey: a, secretKey: b}}
---
{kind: CloudCredential, metadata: {name: aws}, spec: {driver: amazonec2, secretRef: {name: keys}}}
---
{kind: ClusterV2, metadata: {name: prod}, spec: {kubernetesVersion: v1.33.4+rke2r1, cloudCredentialRef: {name: aws}}}
---
{kind: MachinePool, metadata: {name: all}, spec: {clusterRef: {name: prod}, quantity: 1,
 etcdRole: true, controlPlaneRole: true, workerRole: true,
 machineConfig: {driver: amazonec2, valuesFrom: [{path: /region, secretKeyRef: {name: keys, key: accessKey}}]}}}
`, `
{apiVersion: v1, kind: Secret, metadata: {name: gcp, labels: {drover.dev/source: "true"}},
 stringData: {authEncodedJson: "{}"}}
---
{kind: CloudCredential, metadata: {name: gcp}, spec: {driver: google, secretRef: {name: gcp}}}
---
{kind: GKECluster, metadata: {name: lake}, spec: {projectID: acme-data, zone: us-east1-b,
 kubernetesVersion: 1.33.4-gke.100, cloudCredentialRef: {name: gcp}}}
---
{kind: GKENodePool, metadata: {name: web}, spec: {clusterRef: {name: lake}, initialNodeCount: 1}}
`, `
{apiVersion: v1, kind: Secret, metadata: {name: keys, labels: {drover.dev/source: "true"}},
 stringData: {accessKey: a, secretKey: b}}
---
{kind: CloudCredential, metadata: {name: aws}, spec: {driver: amazonec2, secretRef: {name: keys}}}
---
{kind: EKSCluster, metadata: {name: lake}, spec: {region: eu-west-1, kubernetesVersion: "1.33",
 cloudCredentialRef: {name: aws}}}
---
{kind: EKSNodeGroup, metadata: {name: web}, spec: {clusterRef: {name: lake}, minSize: 1, maxSize: 3, desiredSize: 1}}
`, `
{apiVersion: v1, kind: Secret, metadata: {name: keys, labels: {drover.dev/source: "true"}},
 stringData: {subscriptionId: a, clientId: b, clientSecret: c}}
---
{kind: CloudCredential, metadata: {name: azure}, spec: {driver: azure, secretRef: {name: keys}}}
---
{kind: AKSCluster, metadata: {name: lake}, spec: {resourceGroup: a, resourceLocation: westeurope,
 kubernetesVersion: 1.33.2, authorizedIpRanges: [], cloudCredentialRef: {name: azure}}}
---
{kind: AKSNodePool, metadata: {name: web}, spec: {clusterRef: {name: lake}, mode: System, count: 1}}
`}

// The edits draw on words that mean something to one check or another.
var (
	words = []string{
		"", "a", "A B", "keys", "aws", "gcp", "prod", "lake", "accessKey", "google", "s3", "amazonec2", "other",
		"/a/b", "/region", "/kubernetesVersion", "/rkeConfig/machinePools", "/rkeConfig/machineGlobalConfig/token",
		"/labels", "secret://other:x", "kube-system:x", "https://x/y", "10.0.0.0/33", "-1", "5%", "0 2 * * 9",
		"1.35.0-gke.1", "NoSchedule", "CATTLE_AGENT_VAR_DIR", "x@y.example", "1h",
	}
	keys = []string{
		"a", "A B", "quantity", "etcdRole", "name", "cni", "region", "rootSize", "secretKey", "acessKey", "nodePools",
		"kubernetesVersion", "cloud-provider-config", "drover.dev/pool", "cattle.io/os", "kubernetes.io/x", "labels",
	}
)

// TestValidateRefusesWhatTheManagerRefuses edits sound files at random, in any field of any kind, and has the
// manager's own code decide them over a Rancher that has nothing to object to.
func TestValidateRefusesWhatTheManagerRefuses(t *testing.T) {
	compared := map[string]bool{}
	for _, stream := range soundFiles {
		sound := parse(t, stream)
		if report := check(sound); len(report.Errors)+len(report.Warnings) > 0 {
			t.Fatalf("the files are not sound: %v %v", report.Errors, report.Warnings)
		}
		for i, object := range sound {
			_, kind, isManifest := families.Find(jsontree.Get[string](object, "/kind"))
			if isManifest && !compared[kind.Name] {
				compared[kind.Name] = true
				t.Run(kind.Name, func(t *testing.T) { compareEdits(t, kind, sound, i) })
			}
		}
	}
}

func compareEdits(t *testing.T, kind family.Kind, sound []jsontree.Object, index int) {
	t.Helper()
	t.Parallel()
	spec, _ := reflect.TypeOf(kind.New()).Elem().FieldByName("Spec")
	random := rand.New(rand.NewPCG(*seed, 0))
	tried, refused := map[string]bool{}, 0
	for range *editsEach {
		objects := slices.Clone(sound)
		edited := jsontree.Copy(sound[index])
		edited["spec"] = edit(random, spec.Type, edited["spec"])
		objects[index] = edited
		written := text.JSON(edited["spec"])
		// The manager never sees what the API server refuses.
		if tried[written] || len(documentsOf(edited)[0].Admit(nil)) > 0 {
			continue
		}
		tried[written] = true
		if refusal := managersRefusal(t, objects); refusal != "" {
			refused++
			if !objectsTo(check(objects), refusal) {
				t.Errorf("%s\npasses, but the manager says: %s", written, refusal)
			}
		}
	}
	if refused < 10 {
		t.Errorf("the manager refused only %d edits, which proves little", refused)
	}
}

func check(objects []jsontree.Object) validate.Report {
	return validate.Check(families, documentsOf(objects...), "ns")
}

// objectsTo takes a warning for a refusal only where the cluster might hold what makes the files right.
func objectsTo(report validate.Report, refusal string) bool {
	return len(report.Errors) > 0 || slices.ContainsFunc(report.Warnings, func(warning error) bool {
		lacksObject := strings.Contains(warning.Error(), "is not in the files") && strings.Contains(refusal, "NotFound")
		return lacksObject || strings.Contains(warning.Error(), "unless the cluster already has it")
	})
}

// needsRancher matches the refusals that another Rancher, with other objects or drivers, would not give.
var needsRancher = regexp.MustCompile(`^(DriverInactive|MachineConfigNotFound): |: the driver takes text|` +
	`: credential ".*" does not exist|: there is no (Secret|ConfigMap) `)

// managersRefusal returns the reason and message of the first refusal that rests on the files alone, or "".
func managersRefusal(t *testing.T, objects []jsontree.Object) string {
	t.Helper()
	options := preview.Options{Namespace: "ns", CredentialNamespaces: []string{"*"}, Now: time.Unix(1e9, 0)}
	result, err := preview.RunOn(t.Context(), emptyRancher(), documentsOf(objects...), options)
	if err != nil {
		t.Fatal(err)
	}
	var refusals []preview.Notice
	for _, credential := range result.Credentials {
		refusals = append(refusals, credential.Refusals...)
	}
	for _, cluster := range result.Clusters {
		refusals = append(refusals, cluster.Refusals...)
		for _, pool := range cluster.Pools {
			refusals = append(refusals, pool.Refusals...)
		}
	}
	for _, refusal := range refusals {
		if sentence := refusal.Reason + ": " + refusal.Message; !needsRancher.MatchString(sentence) {
			return sentence
		}
	}
	return ""
}

// emptyRancher has no object but a driver that takes any text in any field.
func emptyRancher() *listing.Listing {
	fields := jsontree.Object{}
	for _, key := range slices.Concat(keys, words) {
		fields[strings.TrimPrefix(key, "/")] = jsontree.Object{"type": "string"}
	}
	driver := jsontree.Object{}
	jsontree.Set(driver, "/metadata/name", "amazonec2configs."+rancher.ConfigGroup)
	jsontree.Set(driver, "/spec/names/kind", "Amazonec2Config")
	jsontree.Set(driver, "/status/conditions", []any{jsontree.Object{"type": "Established", "status": "True"}})
	version := jsontree.Object{"name": "v1", "served": true}
	jsontree.Set(version, "/schema/openAPIV3Schema/properties", fields)
	jsontree.Set(driver, "/spec/versions", []any{version})
	empty := listingtest.Empty()
	empty.Put(store.Definitions.Resource.GroupResource(), driver)
	return empty
}

func parse(t *testing.T, stream string) (objects []jsontree.Object) {
	t.Helper()
	for document := range strings.SplitSeq(stream, "---") {
		var object jsontree.Object
		if err := utilyaml.Unmarshal([]byte(document), &object); err != nil {
			t.Fatal(err)
		}
		object["apiVersion"] = cmp.Or[any](object["apiVersion"], v1alpha1.GroupVersion.String())
		objects = append(objects, object)
	}
	return objects
}

// documentsOf copies the objects, as admission edits them.
func documentsOf(objects ...jsontree.Object) (documents []files.Document) {
	for _, object := range objects {
		documents = append(documents, files.Document{Object: jsontree.Copy(object)})
	}
	return documents
}
