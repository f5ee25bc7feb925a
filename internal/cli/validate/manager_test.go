package validate_test

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/cli/files"
	"github.com/drover-dev/drover/internal/cli/preview"
	"github.com/drover-dev/drover/internal/cli/validate"
	"github.com/drover-dev/drover/internal/engine/record"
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

// soundFiles each hold manifests that emptyRancher would take as they are. A kind is edited in the first that has it.
const soundFiles = "testdata/sound/*.yaml"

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

// This edits sound files at random, in any field of any kind, and has the manager's own code decide them over a
// Rancher that has nothing to object to. TestCheck has the refusals that a backup, restore or operation gets only
// once its cluster runs.
func TestValidateRefusesWhatTheManagerRefusesOfEveryKind(t *testing.T) {
	compared := map[string]bool{}
	paths, _ := filepath.Glob(soundFiles) // The pattern is well formed.
	for _, path := range paths {
		sound := parse(t, path)
		if report := check(sound); len(report.Errors)+len(report.Warnings) > 0 {
			t.Fatalf("%s does not pass: %v %v", path, report.Errors, report.Warnings)
		}
		if refusals := managersRefusals(t, sound); len(refusals) > 0 {
			t.Fatalf("the manager refuses %s: %v", path, refusals)
		}
		for i, object := range sound {
			_, kind, isManifest := families.Find(jsontree.Get[string](object, "/kind"))
			if isManifest && !compared[kind.Name] {
				compared[kind.Name] = true
				t.Run(kind.Name, func(t *testing.T) { compareEdits(t, kind, sound, i) })
			}
		}
	}
	for _, kind := range families.Kinds() {
		if !compared[kind.Name] {
			t.Errorf("add a %s to internal/cli/validate/%s", kind.Name, soundFiles)
		}
	}
}

func compareEdits(t *testing.T, kind family.Kind, sound []jsontree.Object, index int) {
	t.Helper()
	t.Parallel()
	spec, _ := reflect.TypeOf(kind.New()).Elem().FieldByName("Spec")
	random := rand.New(rand.NewPCG(*seed, 0))
	tried, admitted, refused := map[string]bool{}, 0, 0
	for range *editsEach {
		objects := slices.Clone(sound)
		edited := jsontree.Copy(sound[index])
		edited["spec"] = edit(random, spec.Type, edited["spec"])
		objects[index] = edited
		written := text.JSON(edited["spec"])
		if tried[written] {
			continue
		}
		tried[written] = true
		// The manager never sees what the API server refuses.
		if len(documentsOf(edited)[0].Admit(nil)) > 0 {
			continue
		}
		admitted++
		refusals := slices.DeleteFunc(managersRefusals(t, objects), needsRancher.MatchString)
		if len(refusals) == 0 {
			continue
		}
		refused++
		if !objectsTo(check(objects), refusals[0]) {
			t.Errorf("%s\npasses, but the manager says: %s", written, refusals[0])
		}
	}
	t.Logf("the manager refused %d of %d edits", refused, admitted)
	if refused < leastRefusals(t, sound[index]) {
		t.Errorf("the manager refused only %d edits, which proves little; if the kind has no more to refuse, "+
			"give its sound manifest the annotation %s: %q", refused, leastRefusalsAnnotation, strconv.Itoa(refused))
	}
}

const leastRefusalsAnnotation = "test/least-refusals"

// leastRefusals is ten, unless the manifest of a kind with few checks says otherwise.
func leastRefusals(t *testing.T, manifest jsontree.Object) int {
	t.Helper()
	stated := jsontree.Get[string](manifest, record.Annotations.Child(leastRefusalsAnnotation))
	least, err := strconv.Atoi(cmp.Or(stated, "10"))
	if err != nil {
		t.Fatal(err)
	}
	return least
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
	`: credential ".*" does not exist|: there is no (Secret|ConfigMap) |: Rancher has no cluster \S+ to adopt`)

// managersRefusals returns the reason and message of each refusal, of whichever kind.
func managersRefusals(t *testing.T, objects []jsontree.Object) []string {
	t.Helper()
	options := preview.Options{Namespace: "ns", CredentialNamespaces: []string{"*"}, Now: time.Unix(1e9, 0)}
	result, err := preview.RunOn(t.Context(), emptyRancher(), documentsOf(objects...), options)
	if err != nil {
		t.Fatal(err)
	}
	return refusalsIn(jsontree.From(result))
}

func refusalsIn(value any) (sentences []string) {
	switch value := value.(type) {
	case []any:
		for _, entry := range value {
			sentences = append(sentences, refusalsIn(entry)...)
		}
	case jsontree.Object:
		for _, refusal := range jsontree.Get[[]any](value, "/refusals") {
			sentences = append(sentences,
				jsontree.Get[string](refusal, "/reason")+": "+jsontree.Get[string](refusal, "/message"))
		}
		for _, key := range jsontree.Keys(value) {
			sentences = append(sentences, refusalsIn(value[key])...)
		}
	}
	return sentences
}

// emptyRancher serves RKE1, and has no object but a driver that takes any text in any field.
func emptyRancher() *listing.Listing {
	fields := jsontree.Object{}
	for _, key := range slices.Concat(keys, words) {
		fields[strings.TrimPrefix(key, "/")] = jsontree.Object{"type": "string"}
	}
	empty := listingtest.Empty()
	define := func(resource, kind string) {
		definition := jsontree.Object{}
		jsontree.Set(definition, "/metadata/name", resource)
		jsontree.Set(definition, "/spec/names/kind", kind)
		jsontree.Set(definition, "/status/conditions", []any{jsontree.Object{"type": "Established", "status": "True"}})
		version := jsontree.Object{"name": "v1", "served": true}
		jsontree.Set(version, "/schema/openAPIV3Schema/properties", fields)
		jsontree.Set(definition, "/spec/versions", []any{version})
		empty.Put(store.Definitions.Resource.GroupResource(), definition)
	}
	define("amazonec2configs."+rancher.ConfigGroup, "Amazonec2Config")
	define("nodepools."+rancher.ManagementGroup, "NodePool")
	define("dynamicschemas."+rancher.ManagementGroup, "DynamicSchema")
	driverForRKE1 := jsontree.Object{}
	jsontree.Set(driverForRKE1, "/metadata/name", "amazonec2config")
	jsontree.Set(driverForRKE1, "/spec/resourceFields", fields)
	empty.Put(schema.GroupResource{Group: rancher.ManagementGroup, Resource: "dynamicschemas"}, driverForRKE1)
	return empty
}

func parse(t *testing.T, path string) (objects []jsontree.Object) {
	t.Helper()
	stream, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for document := range strings.SplitSeq(string(stream), "---") {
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
