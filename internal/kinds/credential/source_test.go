package credential

import (
	"maps"
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/rancher"
)

func ec2Input() Input {
	manifest := &v1alpha1.CloudCredential{}
	manifest.Name, manifest.Spec.Driver, manifest.Spec.SecretRef.Name = "aws", "amazonec2", "keys"
	keys := map[string]string{"accessKey": "id", "secretKey": "new"}
	return Input{Manifest: manifest, Sources: diff.Sources{"keys": {Data: keys}}}
}

func requireStall(t *testing.T, in Input, reason, phrase string) {
	t.Helper()
	decided := in.Decide(decision.Moment{})
	got := decided.Reports[0].Problem
	if len(decided.Writes) > 0 || !got.IsStalled() || got.Reason != reason || !strings.Contains(got.Message(), phrase) {
		t.Fatalf("%d writes and %+v, want none and %s", len(decided.Writes), got, reason)
	}
}

func TestLosingTheSourceSecretLeavesTheCredential(t *testing.T) {
	in := ec2Input()
	in.Live, in.Sources = rancher.ReadSecret(in.Decide(decision.Moment{}).Writes[0].After), nil
	requireStall(t, in, v1alpha1.ReasonSecretNotFound, "keys")
}

func TestExistingCredentialIsTakenOverInPlaceAndOnlyWithAdopt(t *testing.T) {
	existing := rancher.NewObject("v1", "Secret", rancher.CredentialNamespace, "cc-old")
	jsontree.Set(existing, "/metadata/uid", "the-same")
	jsontree.Set(existing, dataPath("amazonec2"+keyInfix+"secretKey"), "")
	in := ec2Input()
	in.Manifest.Spec.SecretName, in.MayUseExisting, in.Live = "cc-old", true, rancher.ReadSecret(existing)
	requireStall(t, in, v1alpha1.ReasonNotOwned, "adopt")

	in.Manifest.Spec.Adopt = true
	writes := in.Decide(decision.Moment{}).Writes
	in.Live = rancher.ReadSecret(writes[0].After)
	want := map[string]string{"amazonec2credentialConfig-accessKey": "id", "amazonec2credentialConfig-secretKey": "new"}
	if len(writes) != 1 || in.Live.GetUID() != "the-same" || !maps.Equal(in.Live.Data, want) {
		t.Errorf("wrote %v", writes)
	}
	if decided := in.Decide(decision.Moment{}); len(decided.Writes) > 0 || decided.Reports[0].Problem != nil {
		t.Errorf("then wrote %v, and reported %+v", decided.Writes, decided.Reports[0].Problem)
	}
}
