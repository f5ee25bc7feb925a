package credential

import (
	"encoding/base64"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/rancher"
)

const secretKey = S3 + keyInfix + "secretKey"

// vault is Rancher's Secrets, and one S3 credential named "cc" among them.
type vault struct {
	t        *testing.T
	manifest *v1alpha1.CloudCredential
	key      string
	secrets  map[string]jsontree.Object
	// using holds the Secret that each cluster names.
	using map[string]string
	// tamper, if set, changes each Secret that is written.
	tamper func(jsontree.Object)
}

func newVault(t *testing.T) *vault {
	v := &vault{t: t, key: "one", secrets: map[string]jsontree.Object{}, using: map[string]string{}}
	v.manifest = &v1alpha1.CloudCredential{
		Spec: v1alpha1.CloudCredentialSpec{Driver: S3, SecretName: "cc", Adopt: true},
	}
	v.manifest.Name, v.manifest.Spec.SecretRef.Name = "bucket", "keys"
	return v
}

func setData(secret jsontree.Object, key, value string) {
	jsontree.Set(secret, dataPath(key), base64.StdEncoding.EncodeToString([]byte(value)))
}

// madeInRancher adds the credential as Rancher's UI would, with a field that the manifest does not have.
func (v *vault) madeInRancher(key string) {
	v.secrets["cc"] = rancher.NewObject("v1", "Secret", rancher.CredentialNamespace, "cc")
	for field, value := range map[string]string{"accessKey": "id", "secretKey": key, "defaultRegion": "eu"} {
		setData(v.secrets["cc"], S3+keyInfix+field, value)
	}
}

func (v *vault) observe() Input {
	source := &diff.Source{Data: map[string]string{"accessKey": "id", "secretKey": v.key}}
	in := Input{
		Manifest:       v.manifest,
		Sources:        diff.Sources{"keys": source},
		MayUseExisting: true,
		UsedBy:         map[string][]string{},
	}
	var all []*rancher.Secret
	for _, secret := range v.secrets {
		all = append(all, rancher.ReadSecret(jsontree.Copy(secret)))
	}
	if own := revisionsOf(v.manifest, all); len(own) > 0 {
		in.Live, in.Earlier = own[len(own)-1], own[:len(own)-1]
	}
	for cluster, name := range v.using {
		in.InUse = append(in.InUse, rancher.Qualify(name))
		in.UsedBy[rancher.Qualify(name)] = append(in.UsedBy[rancher.Qualify(name)], cluster)
	}
	return in
}

// settle makes passes until one writes nothing. Each crashes after its first write, and no status is kept.
func (v *vault) settle() (v1alpha1.CloudCredentialStatus, *problem.Problem) {
	v.t.Helper()
	for range 20 {
		decided := v.observe().Decide(decision.Moment{})
		if len(decided.Writes) == 0 {
			updated, _ := decided.Reports[0].Updated.(*v1alpha1.CloudCredential)
			return updated.Status, decided.Reports[0].Problem
		}
		switch write := decided.Writes[0]; {
		case write.After == nil:
			delete(v.secrets, jsontree.Get[string](write.Before, "/metadata/name"))
		case write.Before != nil && !SameContent(rancher.ReadSecret(write.Before), rancher.ReadSecret(write.After)):
			v.t.Fatalf("content was changed in place: %v", write.After)
		default:
			if v.tamper != nil {
				v.tamper(write.After)
			}
			v.secrets[jsontree.Get[string](write.After, "/metadata/name")] = write.After
		}
	}
	v.t.Fatal("the writes never end")
	return v1alpha1.CloudCredentialStatus{}, nil
}

func (v *vault) rotate(key string) {
	v.key = key
	v.settle()
}

// contents lists each Secret as name=key.
func (v *vault) contents() string {
	var all []string
	for _, name := range slices.Sorted(maps.Keys(v.secrets)) {
		all = append(all, name+"="+rancher.ReadSecret(v.secrets[name]).Data[secretKey])
	}
	return strings.Join(all, " ")
}

func TestS3ContentIsNeverChangedInPlace(t *testing.T) {
	inUse := func(v *vault) { v.settle(); v.using["prod"] = "cc" }
	rotated := func(v *vault) { inUse(v); v.rotate("two") }
	destroy := func(v *vault) {
		v.manifest.Spec.DeletionPolicy = v1alpha1.DeletionPolicyDelete
		v.manifest.DeletionTimestamp = &metav1.Time{Time: time.Unix(1, 0)}
		v.manifest.Finalizers = []string{v1alpha1.Finalizer}
	}
	inFolder := func(folder string) func(*vault) {
		return func(v *vault) { inUse(v); v.manifest.Spec.Values = map[string]string{"defaultFolder": folder} }
	}
	for name, test := range map[string]struct {
		story             func(*vault)
		secrets, outdated string
	}{
		"unchanged":         {inUse, "cc=one", ""},
		"rotated":           {rotated, "cc=one cc-drover-2=two", "prod"},
		"the cluster moves": {func(v *vault) { rotated(v); v.using["prod"] = "cc-drover-2" }, "cc-drover-2=two", ""},
		"rotated twice":     {func(v *vault) { rotated(v); v.rotate("three") }, "cc=one cc-drover-3=three", "prod"},
		"changed back":      {func(v *vault) { rotated(v); v.rotate("one") }, "cc=one cc-drover-3=one", ""},
		"a default changes": {inFolder("x"), "cc=one cc-drover-2=one", "prod"},
		"a blank is added":  {inFolder(""), "cc=one", ""},
		"edited in Rancher": {
			func(v *vault) { inUse(v); setData(v.secrets["cc"], secretKey, "typo") }, "cc=typo cc-drover-2=one", "prod",
		},
		"the old one is lost": {func(v *vault) { rotated(v); delete(v.secrets, "cc") }, "cc-drover-2=two", ""},
		"the new one is lost": {
			func(v *vault) { rotated(v); v.using["prod"] = "cc-drover-2"; v.settle(); clear(v.secrets) },
			"cc-drover-2=two", "",
		},
		"the tenth comes after the ninth": {func(v *vault) {
			for key := range strings.FieldsSeq("1 2 3 4 5 6 7 8 9 10 11") {
				v.rotate(key)
			}
		}, "cc-drover-11=11", ""},
		"adopted as it is":         {func(v *vault) { v.madeInRancher("one") }, "cc=one", ""},
		"adopted with another key": {func(v *vault) { v.madeInRancher("theirs") }, "cc=theirs cc-drover-2=one", ""},
		"its manifest is renamed": {
			func(v *vault) { rotated(v); v.manifest.Name = "new"; v.settle(); clear(v.using) }, "cc-drover-2=two", "",
		},
		"adopted by a revision name": {
			func(v *vault) { rotated(v); v.manifest.Spec.SecretName = "cc-drover-2"; v.rotate("3") },
			"cc=one cc-drover-3=3", "",
		},
		"deleted while one is used": {func(v *vault) { rotated(v); destroy(v) }, "cc=one cc-drover-2=two", "prod"},
		"deleted":                   {func(v *vault) { rotated(v); destroy(v); clear(v.using) }, "", ""},
		"adopted, then deleted":     {func(v *vault) { v.madeInRancher("theirs"); v.settle(); destroy(v) }, "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			v := newVault(t)
			test.story(v)
			status, _ := v.settle()
			got, outdated := v.contents(), strings.Join(status.Outdated, " ")
			if got != test.secrets || outdated != test.outdated {
				t.Errorf("got %q with %q outdated, want %q with %q", got, outdated, test.secrets, test.outdated)
			}
		})
	}
}

func TestARevisionKeepsTheFieldsThatAnAdoptedCredentialHad(t *testing.T) {
	v := newVault(t)
	v.madeInRancher("theirs")
	v.settle()
	v.rotate("two")
	got := content(rancher.ReadSecret(v.secrets["cc-drover-3"]))
	if got["defaultRegion"] != "eu" || got["secretKey"] != "two" {
		t.Errorf("got %v", got)
	}
}

func TestRevisionsEndIfNoneKeepsItsContent(t *testing.T) {
	v := newVault(t)
	v.tamper = func(secret jsontree.Object) { setData(secret, secretKey, "rewritten") }
	if _, trouble := v.settle(); !trouble.IsStalled() || trouble.Reason != v1alpha1.ReasonValueNotKept {
		t.Errorf("got %+v", trouble)
	}
}

func TestARevisionWaitsForTheRestOfItsCommit(t *testing.T) {
	v := newVault(t)
	v.settle()
	v.key = "two"
	moment := decision.Moment{Now: time.Unix(100, 0), SettleTime: time.Second}
	first := v.observe().Decide(moment)
	moment.Now, moment.History = first.WakeAt, first.History
	if second := v.observe().Decide(moment); len(first.Writes) != 0 || len(second.Writes) != 1 {
		t.Errorf("%d writes at once, and %d when woken", len(first.Writes), len(second.Writes))
	}
}

func TestAReferenceResolvesToTheNewestRevisionOrWaits(t *testing.T) {
	for name, test := range map[string]struct{ lost, inUse, want string }{
		"not yet moved":              {inUse: "cc", want: rancher.Qualify("cc-drover-2")},
		"its own revision is lost":   {lost: "cc-drover-2", inUse: "cc-drover-2"},
		"another credential's later": {inUse: "other-drover-9", want: rancher.Qualify("cc-drover-2")},
	} {
		v := newVault(t)
		v.using["prod"] = "cc"
		v.settle()
		v.rotate("two")
		delete(v.secrets, test.lost)
		catalog := Catalog{
			Manifests: map[string]*v1alpha1.CloudCredential{"bucket": v.manifest},
			Secrets:   map[string]*rancher.Secret{},
			InUse:     []string{rancher.Qualify(test.inUse)},
		}
		for name, secret := range v.secrets {
			catalog.Secrets[rancher.Qualify(name)] = rancher.ReadSecret(secret)
		}
		got, trouble := catalog.Resolve(Choice{Ref: &v1alpha1.LocalReference{Name: "bucket"}})
		if got != test.want || (trouble == nil) != (got != "") {
			t.Errorf("%s: got %q and %+v", name, got, trouble)
		}
	}
}

func TestOnlyNewKeysForTheSamePlaceRenewACredential(t *testing.T) {
	for field, want := range map[string]bool{
		"accessKey":       true,
		"defaultEndpoint": false,
		"defaultRegion":   false,
		"defaultBucket":   false,
		"defaultFolder":   false,
	} {
		catalog := Catalog{Secrets: map[string]*rancher.Secret{
			"cc":          {Data: map[string]string{secretKey: "one"}},
			"cc-drover-2": {Data: map[string]string{secretKey: "two", S3 + keyInfix + field: "changed"}},
		}}
		if got := catalog.Renews("cc-drover-2", "cc"); got != want {
			t.Errorf("with another %s: got %t", field, got)
		}
	}
}
