package e2e

import (
	"encoding/base64"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/test/harness"
)

var (
	leakSeeds = flag.Uint64("leak-seeds", 1, "how many seeds testNoSecretIsEverShown tries")
	firstSeed = flag.Uint64("first-leak-seed", 1, "the first of them")
)

// marker starts every secret value.
const marker = harness.Confidential + "marker-"

func testNoSecretIsEverShown(t *testing.T) {
	t.Parallel()
	for i := range *leakSeeds {
		seed := *firstSeed + i
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			w := &leakHunt{migration: beginMigration(t), random: rand.New(rand.NewPCG(seed, 0))}
			w.adoptHandMadeCluster()
			w.backUp()
			moves := slices.Clone(leakMoves)
			w.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
			for _, move := range moves {
				t.Log("MOVE: " + move.name)
				move.make(w)
			}
			w.lookAtEverything()
			for _, place := range []string{"status", "log", "plan"} {
				require.True(t, w.masked[place], "no secret came near any %s", place)
			}
		})
	}
}

// leakHunt is one random history of an RKE2 cluster and a GKE cluster.
type leakHunt struct {
	migration
	inGit
	random *rand.Rand
	// readers are someone who may read Secrets, and someone who may not.
	readers []planUser
	// count makes names and secret values unique.
	count   int
	backups []string
	// masked holds the places that have shown a masked value.
	masked map[string]bool
}

func (w *leakHunt) next(prefix string) string {
	w.count++
	return fmt.Sprint(prefix, w.count)
}

func oneOf[T any](w *leakHunt, choices ...T) T { return choices[w.random.IntN(len(choices))] }

// spellings returns the marker as it is, and in base64 at each of the three offsets that it can have there.
func spellings() []string {
	spelt := []string{marker}
	for offset := range 3 {
		spelt = append(spelt, base64.StdEncoding.EncodeToString([]byte(marker[offset:offset+9])))
	}
	return spelt
}

func (w *leakHunt) inspect(place string, shown any) {
	w.T.Helper()
	text := text.JSON(shown)
	for _, secret := range append(spellings(), "PRIVATE KEY") {
		if at := strings.Index(text, secret); at >= 0 {
			w.T.Fatalf("a secret has leaked into %s: %s", place, text[max(0, at-300):min(len(text), at+100)])
		}
	}
	w.masked[place] = w.masked[place] || strings.Contains(text, redact.Placeholder)
}

var forPeople = []string{"text", "markdown"}

// preview plans what is in Git: as JSON, which holds all that the other formats are made from, and in those given.
func (w *leakHunt) preview(formats ...string) {
	w.T.Helper()
	reader, files := oneOf(w, w.readers...), asInGit(w.Scope, slices.Concat(w.sources(), w.manifests())...)
	for _, format := range append([]string{"json"}, formats...) {
		output, _ := reader.run(files, "-o", format, "--credential-namespaces", w.Namespace)
		w.inspect("plan", output)
		require.Contains(w.T, strings.ToLower(output), "cluster", "the plan did not run")
	}
}

func (w *leakHunt) command(line string) string {
	w.T.Helper()
	_, output, _ := w.run(line) // What it says on failure counts as well.
	w.inspect("drover "+line, output)
	return output
}

func (w *leakHunt) lookAtCluster() {
	w.T.Helper()
	w.command("status prod")
	require.Contains(w.T, w.command(w.trusting("export prod")), "kind: ClusterV2")
}

func (w *leakHunt) lookAtEverything() {
	w.T.Helper()
	w.lookAtCluster()
	w.lookAtMetrics()
	for _, line := range []string{
		"status -o json", "status prod -o json", "snapshots prod -o json", "doctor",
		w.trusting("export " + w.hosted.Cluster.Name),
	} {
		w.command(line)
	}
	w.inspect("log", w.Log())
	w.inspect("event", w.Events())
	for _, write := range w.Writes() {
		// Unlike a look at the manifests, this misses no status that lasted only a moment.
		if strings.HasSuffix(write.Path, "/status") {
			w.inspect("status", string(write.Body))
		}
	}
}

func (w *leakHunt) lookAtMetrics() {
	w.T.Helper()
	families, err := metrics.Registry.Gather()
	require.NoError(w.T, err)
	w.inspect("metric", families)
}

// settle approves each plan after a look at it, until the objects are Ready or Stalled.
func (w *leakHunt) settle(objects ...client.Object) {
	w.T.Helper()
	w.Await("everything to come to rest", func() (busy error) {
		for _, object := range append(objects, w.workers, w.control, w.cluster) {
			manifest, _ := object.(v1alpha1.Manifest)
			w.Refresh(manifest)
			status := manifest.CommonStatus()
			reconciling := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReconciling)
			if status.ObservedGeneration != manifest.GetGeneration() || reconciling != nil {
				busy = fmt.Errorf("%s is busy: %v", manifest.GetName(), reconciling)
			}
		}
		waiting := w.cluster.Status.Plan
		awaitsApproval := func(change v1alpha1.Change) bool { return change.HeldBy == v1alpha1.ReasonAwaitingApproval }
		if waiting == nil || !slices.ContainsFunc(waiting.Changes, awaitsApproval) {
			return busy
		}
		if id := waiting.ID; w.cluster.Annotations[v1alpha1.ApproveAnnotation] != id {
			w.lookAtMetrics()
			w.Annotate(w.cluster, v1alpha1.ApproveAnnotation, id)
		}
		return fmt.Errorf("plan %s waits", waiting.ID)
	})
}
