package redact

import (
	"strings"
	"testing"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
)

// requireHidden checks each key in a map, as a changed field, and inside a text.
func requireHidden(t *testing.T, want bool, keys string) {
	t.Helper()
	for key := range strings.FieldsSeq(keys) {
		for form, masked := range map[string]any{
			"map":   Secrets{}.Mask("/values", jsontree.Object{key: "hunter2"}),
			"field": Secrets{}.Mask(jsontree.Path("/values").Child(key), "hunter2"),
			"text":  Secrets{}.Mask("/text", key+": hunter2"),
		} {
			if hidden := !strings.Contains(text.JSON(masked), "hunter2"); hidden != want {
				t.Errorf("%s in a %s: hidden is %t", key, form, hidden)
			}
		}
	}
}

// The fields are the drivers' flags as Rancher renames them. An access key counts as half of a secret.
func TestFieldsOfRanchersNodeDrivers(t *testing.T) {
	for driver, fields := range map[string]struct{ secret, lookAlikes string }{
		"aliyunecs": {
			"accessKeyId accessKeySecret sshPassword sshKeyContents", "sshKeypair privateIp privateAddressOnly",
		},
		"amazonec2": {
			"accessKey secretKey sessionToken sshKeyContents",
			"httpTokens keypairName kmsKey encryptEbsVolume iamInstanceProfile",
		},
		"azure":        {"clientSecret", "clientId subscriptionId tenantId privateIpAddress"},
		"cloudca":      {"apiKey", "apiUrl serviceCode"},
		"cloudscale":   {"token", "sshKeyPath"},
		"digitalocean": {"accessToken sshKeyContents", "sshKeyFingerprint"},
		"exoscale":     {"apiKey apiSecretKey sshKey", "securityGroup"},
		"google":       {"authEncodedJson", "scopes username"},
		"harvester":    {"kubeconfigContent sshPassword", "keyPairName sshPrivateKeyPath enableSecureBoot"},
		"linode":       {"token rootPass stackscriptData", "authorizedUsers stackscript"},
		"nutanix":      {"password", "username vmCpuPassthrough"},
		"oci":          {"privateKeyContents privateKeyPassphrase", "privateKeyPath fingerprint"},
		"openstack": {
			"password applicationCredentialSecret privateKeyFile",
			"applicationCredentialId applicationCredentialName authUrl cacert keypairName",
		},
		"otc":           {"accessKey secretKey password token privateKeyFile", "authUrl cacert keypairName secGroups"},
		"outscale":      {"accessKey secretKey", "securityGroupIds"},
		"packet":        {"apiKey authToken", "projectId hwReservationId"},
		"pnap":          {"clientSecret clientToken", "clientIdentifier serverPrivateNetwork"},
		"rackspace":     {"apiKey", "username"},
		"softlayer":     {"apiKey", "apiEndpoint user"},
		"vmwarevsphere": {"password sshPassword", "username sshUserGroup"},
	} {
		t.Run(driver, func(t *testing.T) {
			requireHidden(t, true, fields.secret)
			requireHidden(t, false, fields.lookAlikes)
		})
	}
}

func TestKeysThatMayBeSecretAreHidden(t *testing.T) {
	requireHidden(t, true,
		`application-credential-secret OS_APPLICATION_CREDENTIAL_SECRET credentialSecret passwordForUsername
		pullSecret existingClientSecret passWord APIKey masterKey storageAccountKey signing_key tls.key
		client-key-data joinKey psk credential dbCredentials credentialsJson`)
}

func TestKnownReferencesAreShown(t *testing.T) {
	requireHidden(t, false,
		`cloudCredentialSecretName cloudCredentialName googleCredentialSecret authConfigSecretName tlsSecretName
		bootDiskKmsKey keyName topologyKey etcd-s3-config-secret write-kubeconfig-mode kubelet-client-key
		existingSecret existingSecretName existingSecretPasswordKey imagePullSecrets pullSecrets secretName
		secretname SECRET_NAME secretNamespace secretRef secretKeyRef secretStoreRef secretMountPath tokenPath
		tokenTTL publicKey labelKey example.com/key amazonec2credentialConfig-defaultRegion`)
}

func TestParentsGiveSecretsAway(t *testing.T) {
	for path, want := range map[jsontree.Path]bool{
		"/password/value": true, "/secrets/database": true, "/secretEnv/DSN": true, "/credentials/key": true,
		"/secret/name": false, "/secret/key": false, "/secret/defaultPermissions": false, "/secretKeyRef/key": false,
		"/secrets/name": false, "/secrets/existingSecret": false, "/external-secrets/logLevel": false,
	} {
		if hidden := (Secrets{}).Mask(path, "hunter2") == Placeholder; hidden != want {
			t.Errorf("%s: hidden is %t", path, hidden)
		}
	}
}
