package redact

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
)

func TestLooksSecret(t *testing.T) {
	for want, keys := range map[bool]string{
		true: "auth _auth basicAuth pass DB_PASS bindPass pwd adminPwd credentials awsCredentials",
		false: "author oauth anonymous-auth authMode bypass passive proxy_pass allowCredentials " +
			"use-service-account-credentials credentialsName key",
	} {
		for key := range strings.FieldsSeq(keys) {
			if LooksSecret(key) != want {
				t.Errorf("LooksSecret(%q) is not %t", key, want)
			}
		}
	}
}

func TestEmbeddedSecretsAreMasked(t *testing.T) {
	const after = "\n---\nkind: ConfigMap\ndata:\n  a: shown\n"
	for _, value := range []any{
		"data:\n  .dockerconfigjson: hunter2\n# note\n\n  b: |\n    hunter2\nkind: Secret\ntype: shown",
		"kind: Secret\r\nstringData:\r\n  a: hunter2\r" + after,
		"items:\n- data:\n    a: hunter2\n  kind: \"Secret\"\n  type: shown",
		"{\"kind\": \"Secret\", \"data\": {\n\"a\": \"hunter2\"}}" + after,
		"password: |\n  hunter2\nuser: shown",
		"chpasswd:\n  list: |\n    root:hunter2\nuser: shown",
		"credentials:\n  id: a\n  key: hunter2\nkey: shown",
		"-----BEGIN RSA PRIVATE KEY-----\nhunter2\n-----END RSA PRIVATE KEY-----\nshown",
		"curl https://me:hunter2@shown",
		"https://me:p@hunter2@shown", "me:hunter2@shown:3128",
		[]any{base64.StdEncoding.EncodeToString([]byte("password: hunter2")), "shown"},
		jsontree.Object{"credentials": jsontree.Object{"key": "hunter2", "user": "shown"}},
		jsontree.Object{"kind": "Secret", "data": jsontree.Object{"a": "hunter2"}, "type": "shown"},
	} {
		masked := Secrets{}.Mask("/a", value)
		got := text.JSON(masked)
		if strings.Contains(got, "hunter2") || !strings.Contains(got, Placeholder) || !strings.Contains(got, "shown") {
			t.Errorf("%q became %q", value, got)
		}
		if again := text.JSON(Secrets{}.Mask("/a", masked)); again != got {
			t.Errorf("masked twice, %q became %q", got, again)
		}
	}
}

func TestOrdinaryTextsAreNotMasked(t *testing.T) {
	for _, text := range []string{
		"anonymous-auth=false", "automountServiceAccountToken: false\n", "secret:\n  key: a\n",
		"kind: SecretStore\ndata:\n  a: b\n", "aGVsbG8=",
	} {
		if got := (Secrets{}).Mask("/a", text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestRedaction(t *testing.T) {
	secrets := Secrets{Paths: []jsontree.Path{"/declared/0/a"}, Values: []string{"known", "known-hunter2\n"}}
	for _, test := range []struct {
		path  jsontree.Path
		value any
	}{
		{"/declared", []any{"moved", jsontree.Object{"a": "hunter2"}}},
		{"/a", "error: known-hunter2 is wrong"},
		{"/a", jsontree.Object{"vCenter": jsontree.Object{"password": "hunter2"}}},
		{"/a", []any{jsontree.Object{"name": "API_TOKEN", "value": "hunter2"}}},
		{"/a", "stringData:\n  password: hunter2"},
		{"/a", `{"user":"admin","password":"hunter2"}`},
		{"/a", "command: login --token=hunter2"},
	} {
		got := text.JSON(secrets.Mask(test.path, test.value))
		if strings.Contains(got, "hunter2") || !strings.Contains(got, Placeholder) {
			t.Errorf("shown: %s", got)
		}
	}
	if got := secrets.Mask("/cloudCredentialSecretName", "cattle-global-data:cc-1"); got != "cattle-global-data:cc-1" {
		t.Errorf("a reference is shown as %s", got)
	}
}
