package api_test

import (
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/randfill"
	"sigs.k8s.io/yaml"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds"
	"github.com/drover-dev/drover/internal/rancher"
)

// These tests name whatever a new kind has yet to be added to.

var families = kinds.All(family.Options{})

// eachKind runs a test for each kind of the scheme that people write.
func eachKind(t *testing.T, test func(t *testing.T, kind family.Kind)) {
	t.Helper()
	scheme := runtime.NewScheme()
	require.NoError(t, v1alpha1.AddToScheme(scheme))
	var found int
	for name, goType := range scheme.KnownTypes(v1alpha1.GroupVersion) {
		if _, isObject := reflect.New(goType).Interface().(metav1.Object); !isObject || name == v1alpha1.KindDeletion {
			continue
		}
		found++
		t.Run(name, func(t *testing.T) {
			_, kind, listed := families.Find(name)
			require.True(t, listed, "add its family to kinds.All")
			test(t, kind)
		})
	}
	require.GreaterOrEqual(t, found, len(families.Kinds()), "a kind of kinds.All is not in the scheme")
}

func configFile(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("../../config", name))
	require.NoError(t, err)
	return string(content)
}

// named returns the object of that name among a file's documents.
func named[T any](t *testing.T, file, name string) (object T) {
	t.Helper()
	for document := range strings.SplitSeq(configFile(t, file), "\n---\n") {
		var header metav1.PartialObjectMetadata
		require.NoError(t, yaml.Unmarshal([]byte(document), &header))
		if header.Name == name && header.Kind == reflect.TypeFor[T]().Name() {
			require.NoError(t, yaml.Unmarshal([]byte(document), &object))
			return object
		}
	}
	require.Failf(t, "missing", "config/%s has no %s", file, name)
	return object
}

func TestEveryKindIsInstalledUnderItsNames(t *testing.T) {
	eachKind(t, func(t *testing.T, kind family.Kind) {
		resource := kind.Selection.Resource.GroupResource()
		file := "bases/" + resource.Group + "_" + resource.Resource + ".yaml"
		assert.Contains(t, configFile(t, "crd/kustomization.yaml"), file, "list it in config/crd/kustomization.yaml")
		names := named[apiextensionsv1.CustomResourceDefinition](t, "crd/"+file, resource.String()).Spec.Names
		assert.Equal(t, kind.Name, names.Kind)
		assert.Equal(t, []string{kind.ShortName}, names.ShortNames)
		assert.Contains(t, names.Categories, "drover")
	})
}

// The tests of defaults and of decoding start from it.
func TestEveryKindHasASmallestSpec(t *testing.T) {
	eachKind(t, func(t *testing.T, kind family.Kind) {
		assert.NotEmpty(t, smallestSpec[kind.Name], "add it to %s", smallestSpecsFile)
	})
}

func TestEveryKindIsInTheRoles(t *testing.T) {
	eachKind(t, func(t *testing.T, kind family.Kind) {
		resource := kind.Selection.Resource.Resource
		allows := func(file, role, verb, resource string) bool {
			return slices.ContainsFunc(named[rbacv1.ClusterRole](t, file, role).Rules,
				func(rule rbacv1.PolicyRule) bool {
					ours := slices.Contains(rule.APIGroups, v1alpha1.GroupVersion.Group)
					return ours && slices.Contains(rule.Resources, resource) && slices.Contains(rule.Verbs, verb)
				})
		}
		const manager, markers = "rbac/role.yaml", "add markers to its family.go, and run make generate"
		for _, verb := range []string{"get", "list", "watch", "patch"} {
			assert.True(t, allows(manager, "drover-workspace", verb, resource), markers)
		}
		assert.True(t, allows(manager, "drover-workspace", "patch", resource+"/status"), markers)

		const users = "rbac/user-roles.yaml"
		for _, role := range []string{"drover-viewer", "drover-editor", "drover-planner"} {
			assert.True(t, allows(users, role, "list", resource), "add it to %s in config/%s", role, users)
		}
		writable := allows(users, "drover-editor", "create", resource) ||
			allows(users, "drover-restorer", "create", resource)
		assert.True(t, writable, "no role in config/%s may create it", users)
	})
}

// guardsOf returns the text of each installed admission policy that judges new and edited manifests of a kind.
func guardsOf(t *testing.T, kind family.Kind) map[string]string {
	t.Helper()
	var installed struct{ Resources []string }
	require.NoError(t, yaml.Unmarshal([]byte(configFile(t, "policy/kustomization.yaml")), &installed))
	guards := map[string]string{}
	for _, file := range installed.Resources {
		name := "drover-" + strings.TrimSuffix(file, ".yaml")
		policy := named[admissionv1.ValidatingAdmissionPolicy](t, "policy/"+file, name)
		for _, rule := range policy.Spec.MatchConstraints.ResourceRules {
			judgesWrites := slices.Contains(rule.Operations, admissionv1.Create) &&
				slices.Contains(rule.Operations, admissionv1.Update)
			if judgesWrites && slices.Contains(rule.Resources, kind.Selection.Resource.Resource) {
				guards[name] = configFile(t, "policy/"+file)
			}
		}
	}
	return guards
}

// filled returns a manifest with something in every typed field.
func filled(kind family.Kind) v1alpha1.Manifest {
	manifest := kind.New()
	randfill.NewWithSeed(1).NilChance(0).NumElements(1, 1).Funcs(
		func(word *string, _ randfill.Continue) { *word = "a" },
		func(**apiextensionsv1.JSON, randfill.Continue) {},
		func(*rkev1.GenericMap, randfill.Continue) {},
	).Fill(reflect.ValueOf(manifest).Elem().FieldByName("Spec").Addr().Interface())
	return manifest
}

// Drover writes with its own rights, so a kind that no policy knows lends them to anyone who may create it.
func TestEveryKindIsGuardedByThePoliciesThatItsReferencesCallFor(t *testing.T) {
	const forSecrets, forCredentials, forFleets = "drover-secrets", "drover-credentials", "drover-fleet-members"
	needs := map[string][]string{
		rancher.KindSecret:           {forSecrets},
		v1alpha1.KindClusterTemplate: {forFleets},
		rancher.KindConfigMap:        {forSecrets},
		// The same manifest can name a credential in Rancher's form, or by the bare name of a Secret.
		v1alpha1.KindCloudCredential: {forCredentials, forSecrets},
	}
	eachKind(t, func(t *testing.T, kind family.Kind) {
		guards := guardsOf(t, kind)
		for _, reference := range kind.References(filled(kind)) {
			policies := needs[reference.Kind]
			if reference.ForRancher || policies == nil {
				continue
			}
			assert.Subset(t, slices.Collect(maps.Keys(guards)), policies, "for %s, in config/policy", reference.Field)
			field, _, _ := strings.Cut(strings.TrimSuffix(reference.Field, ".name"), "[")
			key := field[strings.LastIndex(field, ".")+1:]
			assert.True(t, strings.Contains(guards[policies[0]], key), "%s does not look at %s", policies[0], field)
		}
		delete(guards, forSecrets)
		delete(guards, forCredentials)
		delete(guards, forFleets)
		assert.NotEmpty(t, guards, "no policy in config/policy checks its author's right to what it writes")
	})
}

func TestEveryKindOfClusterIsInTheAlertsAndTheDashboard(t *testing.T) {
	someKinds := regexp.MustCompile(`kind=~\\?"([\w|]+)`)
	for _, file := range []string{"monitoring/alerts.yaml", "monitoring/dashboard.json"} {
		var ofClusters int
		for _, match := range someKinds.FindAllStringSubmatch(configFile(t, file), -1) {
			selected := strings.Split(match[1], "|")
			if !slices.Contains(selected, v1alpha1.KindClusterV2) {
				continue
			}
			ofClusters++
			for _, clusters := range families.Clusters() {
				assert.Contains(t, selected, clusters.Head.Name, "in config/%s", file)
			}
		}
		assert.Positive(t, ofClusters, "config/%s selects no clusters", file)
	}
}
