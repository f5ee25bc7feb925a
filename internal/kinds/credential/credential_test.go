package credential

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

func TestFieldsOfEveryDriver(t *testing.T) {
	for driver, test := range map[v1alpha1.Driver]struct {
		required string
		defaults map[string]string
	}{
		"amazonec2":    {"accessKey secretKey", nil},
		"s3":           {"accessKey secretKey", nil},
		"azure":        {"clientId clientSecret subscriptionId", nil},
		"digitalocean": {"accessToken", nil},

		"linode": {"token", nil},

		"google": {"authEncodedJson", nil},

		"unknown":       {"apiKey", nil},
		"vmwarevsphere": {"username password vcenter", map[string]string{"vcenterPort": "443"}},
		"harvester":     {"kubeconfigContent", map[string]string{"clusterType": "imported"}},
	} {
		spec := v1alpha1.CloudCredentialSpec{Driver: driver}
		source := map[string]string{"ca.crt": "unrelated"}
		want := map[string]string{}
		maps.Copy(want, test.defaults)
		for field := range strings.FieldsSeq(test.required) {
			source[field], want[field] = "of "+field, "of "+field
		}
		if got, trouble := fieldsOf(spec, source, nil); !maps.Equal(got, want) {
			t.Errorf("%s: got %v, %+v", driver, got, trouble)
		}
		for field := range strings.FieldsSeq(test.required) {
			without := maps.Clone(source)
			delete(without, field)
			if _, trouble := fieldsOf(spec, without, nil); !trouble.IsStalled() {
				t.Errorf("%s is accepted without %s", driver, field)
			}
		}
	}
}

// The name is the SHA-256 of ["fleet-default","aws"] and a newline.
func TestCredentialIsWrittenOnceUnderItsLastingName(t *testing.T) {
	manifest := &v1alpha1.CloudCredential{Spec: v1alpha1.CloudCredentialSpec{
		Driver: "amazonec2", SecretRef: v1alpha1.LocalReference{Name: "keys"},
		Keys: map[string]string{"secretKey": "AWS_SECRET"}, Values: map[string]string{"defaultRegion": "eu"},
	}}
	manifest.Namespace, manifest.Name = "fleet-default", "aws"
	in := Input{
		Manifest: manifest,
		Sources:  diff.Sources{"keys": {Data: map[string]string{"accessKey": "a", "AWS_SECRET": "b"}}},
	}
	in.Live = rancher.ReadSecret(in.Decide(decision.Moment{}).Writes[0].After)
	want := map[string]string{
		"amazonec2credentialConfig-accessKey":     "a",
		"amazonec2credentialConfig-secretKey":     "b",
		"amazonec2credentialConfig-defaultRegion": "eu",
	}
	if in.Live.GetNamespace() != "cattle-global-data" || in.Live.GetName() != "cc-cae27d73bc69" ||
		!maps.Equal(in.Live.Data, want) {
		t.Errorf("wrote %v", in.Live.Unstructured.Object)
	}
	if writes := in.Decide(decision.Moment{}).Writes; len(writes) > 0 {
		t.Errorf("wrote again: %v", writes)
	}
}

func TestNeeded(t *testing.T) {
	got := []bool{
		Needed("amazonec2", rancher.NodeDriver{}, nil),
		Needed("amazonec2", rancher.NodeDriver{}, jsontree.Object{"secretKey": "x"}),
		Needed("unknown", rancher.NodeDriver{PrivateFields: []string{"apiKey"}}, nil),
		Needed("unknown", rancher.NodeDriver{}, nil),
	}
	if want := []bool{true, false, true, false}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestResolveRefuses(t *testing.T) {
	catalog := Catalog{
		Namespace: "team", Secrets: map[string]*rancher.Secret{"cattle-global-data:theirs": rancher.ReadSecret(nil)},
	}
	for name, want := range map[string]string{
		"cattle-global-data:theirs": v1alpha1.ReasonForbidden, "cattle-global-data:absent": v1alpha1.ReasonForbidden,
		"other:name": v1alpha1.ReasonInvalidSpec, "absent": v1alpha1.ReasonCredentialNotFound,
	} {
		if _, trouble := catalog.Resolve(Choice{SecretName: name}); trouble == nil || trouble.Reason != want {
			t.Errorf("%s: got %+v, want %s", name, trouble, want)
		}
	}
}

func TestOwnershipOfAnExistingSecret(t *testing.T) {
	type spec = v1alpha1.CloudCredentialSpec
	named, adopting := spec{SecretName: "cc-old"}, spec{SecretName: "cc-old", Adopt: true}
	for name, test := range map[string]struct {
		spec                 spec
		driver, owner        string
		ownerExists, trusted bool
		want                 string
	}{
		"its own":                      {driver: "linode", owner: "mine"},
		"its own, without its keys":    {owner: "mine"},
		"its own, without its record":  {driver: "linode"},
		"its own, of another driver":   {driver: "azure", owner: "mine", want: v1alpha1.ReasonImmutableField},
		"another's under its name":     {driver: "linode", owner: "other", want: v1alpha1.ReasonNotOwned},
		"named without adopt":          {spec: named, driver: "azure", trusted: true, want: v1alpha1.ReasonNotOwned},
		"adopted":                      {spec: adopting, driver: "linode", trusted: true},
		"adopted from a gone manifest": {spec: adopting, driver: "linode", owner: "other", trusted: true},
		"adopted from a live manifest": {
			spec:        adopting,
			driver:      "linode",
			owner:       "other",
			ownerExists: true,
			trusted:     true,
			want:        v1alpha1.ReasonNotOwned,
		},
		"adopted, but no credential": {spec: adopting, trusted: true, want: v1alpha1.ReasonImmutableField},
		"adopted from a tenant":      {spec: adopting, driver: "linode", want: v1alpha1.ReasonForbidden},
	} {
		manifest := &v1alpha1.CloudCredential{Spec: test.spec}
		manifest.Name, manifest.Spec.Driver, manifest.Spec.SecretRef.Name = "mine", "linode", "keys"
		live := rancher.NewObject("v1", "Secret", rancher.CredentialNamespace, SecretName(manifest))
		if test.driver != "" {
			jsontree.Set(live, dataPath(test.driver+keyInfix+"token"), "")
		}
		if test.owner != "" {
			record.New(SecretName(manifest), record.Owner{Name: test.owner}).WriteTo(live)
		}
		decided := Input{
			Manifest: manifest, Sources: diff.Sources{"keys": {Data: map[string]string{"token": "new"}}},
			Live: rancher.ReadSecret(live), MayUseExisting: test.trusted, OwnerExists: test.ownerExists,
		}.Decide(decision.Moment{})
		got := cmp.Or(decided.Reports[0].Problem, &problem.Problem{}).Reason
		if got != test.want || (len(decided.Writes) == 1) != (test.want == "") {
			t.Errorf("%s: got %q and %d writes, want %q", name, got, len(decided.Writes), test.want)
		}
	}
}

func TestWhatBecomesOfASourceAsPeopleSaveIt(t *testing.T) {
	type data = map[string]string
	for name, test := range map[string]struct {
		driver         v1alpha1.Driver
		before, source data
		// want is nil if the credential stalls, and stays as it was.
		want data
	}{
		"saved with echo": {"linode", nil, data{"token": "a\n"}, data{"token": "a"}},
		"several lines": {
			"google", nil, data{"authEncodedJson": "{\n}\n"}, data{"authEncodedJson": "{\n}\n"},
		},
		"a line end already there":  {"linode", data{"token": "a\n"}, data{"token": "a\n"}, data{"token": "a\n"}},
		"a line end alone":          {"linode", data{"token": "a"}, data{"token": "\n"}, nil},
		"an unknown driver's field": {"other", data{"user": "u", "key": "k"}, data{"user": "u", "key": ""}, nil},
		"an optional field, emptied": {
			"amazonec2", data{"accessKey": "a", "secretKey": "s", "defaultRegion": "r"},
			data{"accessKey": "a", "secretKey": "s", "defaultRegion": ""}, nil,
		},
		"an optional field that never had a value": {
			"amazonec2", nil, data{"accessKey": "a", "secretKey": "s", "defaultRegion": ""},
			data{"accessKey": "a", "secretKey": "s", "defaultRegion": ""},
		},
	} {
		t.Run(name, func(t *testing.T) {
			manifest := &v1alpha1.CloudCredential{
				Spec: v1alpha1.CloudCredentialSpec{
					Driver: test.driver, SecretRef: v1alpha1.LocalReference{Name: "keys"},
				},
			}
			in := Input{Manifest: manifest, Sources: diff.Sources{"keys": {Data: test.source}}}
			if test.before != nil {
				in.Live = rancher.ReadSecret(in.edit(test.before).After)
			}
			decided := in.Decide(decision.Moment{})
			if test.want == nil {
				if len(decided.Writes) > 0 || !decided.Reports[0].Problem.IsStalled() {
					t.Errorf("wrote %v, and reported %+v", decided.Writes, decided.Reports[0].Problem)
				}
				return
			}
			if len(decided.Writes) > 0 {
				in.Live = rancher.ReadSecret(decided.Writes[0].After)
			}
			if want := rancher.ReadSecret(Input{Manifest: manifest}.edit(test.want).After).Data; !maps.Equal(
				in.Live.Data, want) {
				t.Errorf("Rancher has %q", in.Live.Data)
			}
		})
	}
}
