package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/test/fakegke"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

var leakMoves = []struct {
	name string
	make func(*leakHunt)
}{
	{"edit the cluster", (*leakHunt).editCluster},
	{"edit a machine config", (*leakHunt).editWorkers},
	{"edit the cluster in Rancher", (*leakHunt).drift},
	{"back up", (*leakHunt).backUp},
	{"fail to upload a backup, then rotate every Secret", (*leakHunt).failUpload},
	{"restore", (*leakHunt).restore},
	{"orphan and take back", (*leakHunt).orphanAndTakeBack},
	{"have errors quote secrets", (*leakHunt).quoteSecretsInErrors},
}

// No name here gives away that its value is secret, so only what Drover remembers can mask it.
var (
	ignorablePaths = []string{
		"/rkeConfig/chartValues/app/dsn", "/rkeConfig/chartValues/app/url", "/rkeConfig/chartValues/db/main/link",
	}
	clusterPaths = append([]string{
		"/rkeConfig/additionalManifest", "/rkeConfig/chartValues/app/node-name", "/agentEnvVars/0/value",
		"/rkeConfig/registries/mirrors/docker.io/rewrite/all",
	}, ignorablePaths...)
	configPaths = []string{"/userdata", "/iamInstanceProfile", "/sshUser"}
)

// inGit is the manifests and their Secrets.
type inGit struct {
	// values holds each Secret's data, by its name.
	values           map[string]map[string]string
	cluster          *v1alpha1.ClusterV2
	control, workers *v1alpha1.MachinePool
	credentials      []client.Object
	hosted           harness.GKE
}

func (g inGit) manifests() []client.Object {
	return append([]client.Object{g.control, g.workers, g.cluster, g.hosted.Pool, g.hosted.Cluster}, g.credentials...)
}

func (w *leakHunt) sources() (secrets []client.Object) {
	for name, data := range w.values {
		secret := w.Secret(name, data)
		if name == "registry" {
			secret.Type = corev1.SecretTypeBasicAuth
		}
		secrets = append(secrets, secret)
	}
	return secrets
}

func (w *leakHunt) drawValues() {
	googleKey := map[string]string{"private_key_id": w.next(marker)}
	require.NoError(w.T, json.Unmarshal([]byte(w.Env.GKE.Key()), &googleKey))
	encoded, err := json.Marshal(googleKey)
	require.NoError(w.T, err)
	w.values = map[string]map[string]string{
		"aws":      {"accessKey": "id", "secretKey": w.next(marker)},
		"bucket":   {"accessKey": "id", "secretKey": w.next(marker)},
		"gcp":      {"authEncodedJson": string(encoded)},
		"registry": {"username": "robot", "password": w.next(marker)},
		"vault": {
			"plain": w.next(marker), "echoed": w.next(marker) + "\n",
			"lines": "# \"a\" <b>\n# " + w.next(marker) + "\n",
		},
	}
}

// someOf returns a random choice of paths, and at least one.
func (w *leakHunt) someOf(paths []string) []string {
	paths = slices.Clone(paths)
	w.random.Shuffle(len(paths), func(i, j int) { paths[i], paths[j] = paths[j], paths[i] })
	return paths[:1+w.random.IntN(len(paths))]
}

func (w *leakHunt) valuesFrom(paths []string) string {
	var entries []string
	for _, path := range paths {
		key := oneOf(w, "plain", "echoed", "lines")
		entries = append(entries, fmt.Sprintf(`{path: %s, secretKeyRef: {name: vault, key: %s}}`, path, key))
	}
	return "valuesFrom: [" + strings.Join(entries, ", ") + "]"
}

// newCluster fills those paths from Secrets, and hands some others to ignore.
func (w *leakHunt) newCluster(secret []string) *v1alpha1.ClusterV2 {
	ignored := slices.DeleteFunc(w.someOf(ignorablePaths), func(path string) bool {
		return slices.Contains(secret, path)
	})
	return w.Cluster("prod", `adopt: true, rollout: {approval: All}`,
		`cloudCredentialRef: {name: aws}, s3CredentialRef: {name: bucket}`, harness.WithS3,
		`agentEnvVars: [{name: UPSTREAM}]`,
		`rkeConfig: {registries: {configs: {registry.example.com: {authConfigSecretName: registry}}}}`,
		w.valuesFrom(secret), "ignore: ["+strings.Join(ignored, ", ")+"]")
}

func (w *leakHunt) newWorkers(paths []string) *v1alpha1.MachinePool {
	return w.Pool(w.cluster, "workers", harness.Worker, "machineConfig: {"+w.valuesFrom(paths)+"}")
}

// adoptHandMadeCluster starts with secrets that only their names give away, as Drover has no record yet.
func (w *leakHunt) adoptHandMadeCluster() {
	w.masked = map[string]bool{}
	w.readers = []planUser{readOnlyUser(w.Scope, "admin", true), readOnlyUser(w.Scope, "reviewer", false)}
	w.drawValues()
	w.Create(w.sources()...)
	aws, google := w.Credential("aws"), w.Credential("gcp", `driver: google`)
	w.credentials = []client.Object{aws, google, w.Credential("bucket", `driver: s3`)}
	w.Apply(w.credentials...)
	w.hosted.Cluster = w.GKECluster("hosted", harness.Using(google))
	w.hosted.Pool = w.GKEPool(w.hosted.Cluster, "default")
	w.Create(w.hosted.Pool, w.hosted.Cluster)

	raw := handMade(aws.Status.SecretName, "control", "workers")
	jsontree.Set(raw, "/metadata/name", "prod")
	jsontree.Set(raw, "/spec/rkeConfig/chartValues/cpi/password", w.next(marker))
	jsontree.Set(raw, "/spec/agentEnvVars", []any{jsontree.Object{"name": "API_TOKEN", "value": w.next(marker)}})
	w.Create(w.Object(harness.MachineConfigAPI, "Amazonec2Config", "shared",
		"instanceType: m6i.large, sessionToken: "+w.next(marker)))
	w.awaitTemplates(w.place(raw))
	require.Contains(w.T, w.command(w.trusting("export prod")), "valuesFrom")

	w.cluster = w.newCluster(clusterPaths)
	w.control, w.workers = w.Pool(w.cluster, "control", harness.AllRoles), w.newWorkers(configPaths)
	w.preview(forPeople...)
	w.Create(w.control, w.workers, w.cluster)
	w.settle()
	w.AwaitReady(w.manifests()...)
	require.Contains(w.T, w.RancherField(w.cluster, "rkeConfig", "chartValues", "app", "dsn"), marker)
	require.Contains(w.T, w.MachineConfig(w.workers).Object["userdata"], marker)
}

func (w *leakHunt) editCluster() {
	spec := w.newCluster(w.someOf(clusterPaths)).Spec
	w.cluster.Spec = *spec.DeepCopy()
	w.preview()
	w.Edit(w.cluster, func() { w.cluster.Spec = *spec.DeepCopy() })
	w.settle()
}

func (w *leakHunt) editWorkers() {
	spec := w.newWorkers(w.someOf(configPaths)).Spec
	w.workers.Spec = *spec.DeepCopy()
	w.preview()
	w.Edit(w.workers, func() { w.workers.Spec = *spec.DeepCopy() })
	w.settle()
}

func (w *leakHunt) rotateSecrets() {
	w.drawValues()
	w.preview()
	for name, data := range w.values {
		secret := w.Secret(name, nil)
		w.Edit(secret, func() { secret.StringData = data })
	}
	w.AwaitQuiet()
	w.settle(w.credentials...)
}

func (w *leakHunt) drift() {
	w.Patch(w.RancherRef(w.cluster), `rkeConfig: {chartValues: {app: null, db: flat}, additionalManifest: "# by hand"}`)
	w.AwaitPlan(w.cluster, 1)
	w.preview()
	w.settle()
}

func (w *leakHunt) backUp() {
	w.backups = append(w.backups, w.ReadyBackup(w.cluster, w.next("backup-")).Name)
}

// restore brings back values that have since been rotated, moved or ignored.
func (w *leakHunt) restore() {
	w.editCluster()
	from := harness.FromBackup(oneOf(w, w.backups...))
	w.Apply(w.Restore(w.cluster, w.next("restore-"), v1alpha1.RestoreAll, from))
	w.lookAtCluster()
	w.preview(forPeople...)
	w.settle()
}

func (w *leakHunt) orphanAndTakeBack() {
	w.Delete(w.cluster, w.workers)
	w.AwaitGone(w.cluster, w.workers)
	require.Contains(w.T, w.command(w.trusting("export prod")), "kind: ClusterV2")
	w.cluster, w.workers = w.newCluster(w.someOf(clusterPaths)), w.newWorkers(w.someOf(configPaths))
	w.preview()
	w.Create(w.workers, w.cluster)
	w.settle()
}

// failUpload has S3 repeat a value from a Secret, as it would an endpoint.
func (w *leakHunt) failUpload() {
	quoted := w.values["vault"][w.cluster.Spec.ValuesFrom[0].SecretKeyRef.Key]
	w.SetEtcdFaults(w.cluster, simrancher.EtcdFaults{S3Error: "no such host " + quoted})
	backup := w.Backup(w.cluster, w.next("backup-"))
	w.Create(backup)
	w.AwaitStalled(backup, v1alpha1.ReasonSnapshotFailed, "no such host")
	require.Contains(w.T, w.command("snapshots prod"), "Failed")
	w.SetEtcdFaults(w.cluster, simrancher.EtcdFaults{})

	w.rotateSecrets() // Rancher's text stays, and no Secret has that value any more.
	w.command("snapshots prod")
	failed := slices.DeleteFunc(w.Snapshots(), func(s rkev1.ETCDSnapshot) bool {
		return s.SnapshotFile.Message == ""
	})[0]
	restore := w.Restore(w.cluster, w.next("restore-"), v1alpha1.RestoreNone, harness.FromSnapshot(failed.Name))
	w.Create(restore)
	w.AwaitStalled(restore, "", "did not succeed")
	w.Delete(restore)
}

// quoteSecretsInErrors has a node driver and GKE repeat what they were given.
func (w *leakHunt) quoteSecretsInErrors() {
	config := w.MachineConfig(w.workers).Object
	given := fmt.Sprintf("denied %s with %q, %q and %q",
		w.values["aws"]["secretKey"], config["userdata"], config["iamInstanceProfile"], config["sshUser"])
	w.Env.Rancher.Break(harness.Key(w.cluster), simrancher.Fault{Pool: "workers", Message: given})
	w.Env.GKE.Fail(w.hosted.Cluster.Name, fakegke.SetLabels, "denied "+w.values["gcp"]["authEncodedJson"])
	w.Patch(w.hosted.Cluster, `labels: {team: data}`)
	w.Patch(w.workers, `quantity: 2`)
	w.AwaitReconciling(w.workers, v1alpha1.ReasonAwaitingApproval)
	w.Approve(w.cluster)
	w.AwaitStalled(w.workers, v1alpha1.ReasonMachineFailed, "denied")
	w.AwaitStalled(w.hosted.Cluster, v1alpha1.ReasonRancherError, "denied")
	w.lookAtEverything()
	w.preview()

	w.Env.GKE.Fail(w.hosted.Cluster.Name, fakegke.SetLabels, "")
	w.Env.Rancher.Recover(harness.Key(w.cluster))
	w.AwaitReady(w.workers, w.hosted.Cluster)
}
