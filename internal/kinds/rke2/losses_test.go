package rke2

import (
	"fmt"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

const otherImage = ", machineConfig: {driver: amazonec2, values: {instanceType: big}}"

// holding says where snapshots are, such as "nightly: main-0 s3". Each but "scheduled" has an EtcdBackup.
// A place with a question mark is one that Rancher has yet to list, and "pending" is a backup that has not run.
func holding(places string) func(*Input) {
	return func(in *Input) {
		receipts, _ := record.ReadReceipts(in.Live.Object)
		receipts.Backups = nil
		byName := parse[map[string]string](places)
		for _, name := range jsontree.Keys(jsontree.From(byName)) {
			if name != "scheduled" {
				in.Backups = append(in.Backups, &v1alpha1.EtcdBackup{ObjectMeta: metav1.ObjectMeta{Name: name}})
			}
			if byName[name] == "pending" {
				continue
			}
			receipt := record.BackupReceipt{Files: []string{name}}
			receipt.Name, receipt.CompletedAt = name, noon.Now
			for place := range strings.FieldsSeq(byName[name]) {
				snapshot := &rancher.Snapshot{File: name, Machine: place, Successful: place != "s3-failed"}
				if strings.HasPrefix(place, "s3") {
					snapshot.Storage = rancher.StorageS3
				}
				if node, unlisted := strings.CutSuffix(place, "?"); unlisted {
					receipt.Unlisted.Nodes = append(receipt.Unlisted.Nodes, node)
				} else {
					in.Snapshots = append(in.Snapshots, snapshot)
				}
			}
			receipt.Discarded = name == "pruned"
			receipts.Backups = append(receipts.Backups, receipt)
		}
		receipts.WriteTo(in.Live.Object.Object)
	}
}

func (w *world) observing(disturbances ...func(*Input)) {
	w.disturb = func(in *Input) {
		for _, disturb := range disturbances {
			disturb(in)
		}
	}
}

// describeLosses lists what each step may destroy, and whether it waits for approval.
func describeLosses(result decision.Decision) string {
	var steps []string
	for _, step := range result.Plan.Steps {
		line := fmt.Sprint(step.Loss.Snapshots, step.Loss.Backups)
		if step.Hold != nil && step.Hold.Reason == v1alpha1.ReasonAwaitingApproval {
			line += " held"
		}
		steps = append(steps, line)
	}
	return strings.Join(steps, ", ")
}

func twoEtcdPools(t *testing.T) *world {
	w := running(t)
	w.setPool("more", "etcdRole: true, quantity: 1"+ec2)
	w.converge()
	return w
}

func TestSnapshotsThatGoWithTheirMachines(t *testing.T) {
	const everywhere = "main-0 main-1 main-2"
	replace := pool("main", allRoles+"quantity: 3"+otherImage)
	replaceMore := pool("more", "etcdRole: true, quantity: 1"+otherImage)
	shrink := func(to string) func(*world) { return pool("main", allRoles+"quantity: "+to+ec2) }
	both := func(first, second func(*world)) func(*world) { return func(w *world) { first(w); second(w) } }
	written := func(edit func(*world)) func(*world) { return func(w *world) { edit(w); w.apply(w.decide().Writes) } }
	replaceAll := both(replace, replaceMore)
	useS3 := written(func(w *world) { w.setCluster(usualSetup + ", rkeConfig: {etcd: {s3: {bucket: b}}}") })
	upgrade := func(w *world) { w.manifest.Spec.KubernetesVersion = "v1.34.3+rke2r1" }
	for name, test := range map[string]struct {
		edit                 func(*world)
		places, states, want string
	}{
		"none":                       {replace, "", "", "0 []"},
		"only scheduled ones":        {replace, "scheduled: " + everywhere, "", "3 []"},
		"a backup":                   {replace, "a: " + everywhere + ", b: main-1", "", "4 [a b] held"},
		"a copy in S3":               {replace, "a: main-0 s3", "", "1 []"},
		"a failed upload":            {replace, "a: main-0 s3-failed", "", "1 [a] held"},
		"not listed yet":             {replace, "a: 'main-0?'", "", "1 [a] held"},
		"in the same commit":         {replaceAll, "a: pending", "", "0 [a] held, 0 [a] held"},
		"the same with S3":           {both(useS3, replaceAll), "a: pending", "", "0 [], 0 []"},
		"being pruned":               {replace, "pruned: main-0", "", "0 []"},
		"already gone":               {replace, "a: old-0", "", "0 []"},
		"workers":                    {workers("quantity: 2" + otherImage), "a: main-0", "", "0 []"},
		"a copy in another pool":     {replace, "a: main-0 more-0", "", "1 []"},
		"that copy's host is dead":   {replace, "a: main-0 more-0", "more-0: 'off'", "1 [a] held"},
		"both pools":                 {replaceAll, "a: main-0 more-0", "", "1 [a] held, 1 [a] held"},
		"the other is going already": {both(written(remove("more")), replace), "a: main-0 more-0", "", "1 [a] held"},
		"a pool's removal":           {remove("more"), "a: more-0, b: more-0 main-0", "", "2 [a] held"},
		"shrinking spares a copy":    {shrink("1"), "a: " + everywhere, "", "2 []"},
		"shrinking may spare none":   {shrink("1"), "a: main-0 main-1", "", "2 [a] held"},
		"only the dead one goes":     {shrink("2"), "a: main-0, b: main-1", "main-1: 'off'", "1 []"},
		"a working one goes too":     {shrink("1"), "a: main-0", "main-1: 'off'", "1 [a] held"},
		"one that never joined goes": {shrink("2"), "a: main-0", "main-2: booting", "1 []"},
		"an ailing holder may go":    {shrink("2"), "a: main-0", "main-0: ailing", "1 [a] held"},
		"a dead pool is removed":     {remove("more"), "a: more-0", "more-0: 'off'", "1 []"},
		"a dead pool is replaced":    {replaceMore, "a: more-0", "more-0: 'off'", "1 []"},
		"an upgrade keeps its turn":  {both(upgrade, replace), "a: main-0", "", "0 [] held, 1 [a] held"},
	} {
		t.Run(name, func(t *testing.T) {
			w := twoEtcdPools(t)
			test.edit(w)
			w.observing(states(test.states), holding(test.places))
			if got := describeLosses(w.decide()); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

// halfReplaced leaves a pool with machines of its former config.
func halfReplaced(name string) func(*Input) {
	return func(in *Input) { in.deploymentOf(name).UpToDate = 0 }
}

func TestCopiesInAPoolThatIsBeingReplacedAreGivenUp(t *testing.T) {
	for name, test := range map[string]struct {
		edit func(*world)
		want string
	}{
		"its repair passes":        {pool("main", allRoles+"quantity: 3"+ec2), "2 []"},
		"they spare no other pool": {remove("more"), "1 [b] held"},
	} {
		w := twoEtcdPools(t)
		w.setPool("main", allRoles+"quantity: 3"+otherImage)
		w.apply(w.decide().Writes)
		test.edit(w)
		w.observing(halfReplaced("main"), holding("a: main-0, b: main-0 more-0"))
		if got := describeLosses(w.decide()); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

// follow keeps what a decision writes to the cluster, and returns the EtcdBackup that it creates, if any.
func (w *world) follow(result decision.Decision) (backup jsontree.Object) {
	for _, write := range result.Writes {
		switch write.After["kind"] {
		case "Cluster":
			w.cluster = jsontree.From(write.After)
		case v1alpha1.KindEtcdBackup:
			backup = write.After
		default:
			w.apply([]plan.Write{write})
		}
	}
	return backup
}

func TestAnApprovalCoversOnlyTheBackupsThatItShowed(t *testing.T) {
	for places, want := range map[string]string{
		"a: main-0, b: main-0": "2 [a b]", "b: main-0": "1 [b]", "": "0 []", "b: main-0, c: main-0": "2 [b c] held",
	} {
		w := running(t)
		w.setCluster(usualSetup + ", rollout: {approval: Disruptive}")
		w.setPool("main", allRoles+"quantity: 1"+ec2)
		w.observing(holding("a: main-0, b: main-0"))
		w.manifest.Annotations = map[string]string{v1alpha1.ApproveAnnotation: w.decide().Plan.ID}
		w.follow(w.decide()) // That takes the first of two machines away.
		w.observing(holding(places))
		if got := describeLosses(w.decide()); got != want {
			t.Errorf("%q: got %q, want %q", places, got, want)
		}
	}
}

func TestAClusterThatHadASnapshotHasOneAfterwards(t *testing.T) {
	const had, allOff = "scheduled: main-0", "main-0: 'off', main-1: 'off', main-2: 'off'"
	stillThere := func(in *Input) { halfReplaced("main")(in); holding(had)(in) }
	for name, test := range map[string]struct {
		before string
		after  func(*Input)
		// condition is the true one of the backup that Drover makes.
		condition, want string
	}{
		"it had none":             {"", holding(""), "", ""},
		"none is left":            {had, holding("scheduled: old-0"), "", "AwaitingSnapshot owes takes"},
		"one is left in S3":       {had, holding("scheduled: s3"), "", ""},
		"a new one has come":      {had, holding("scheduled: main-1"), "", ""},
		"old machines remain":     {had, stillThere, "", "RollingOut owes"},
		"a machine is booting":    {had, states("main-2: booting"), "", "owes"},
		"etcd is down":            {had, states(allOff), "", "owes"},
		"the backup is under way": {had, holding(""), "Reconciling", "AwaitingSnapshot owes"},
		"the backup failed":       {had, holding(""), "Stalled", "SnapshotFailed owes"},
		"the backup succeeded":    {had, holding(""), "Ready", ""},
	} {
		t.Run(name, func(t *testing.T) {
			w := running(t)
			w.setPool("main", allRoles+"quantity: 3"+otherImage)
			w.observing(holding(test.before))
			w.follow(w.decide())
			w.observing(test.after)
			w.follow(w.decide())
			if test.condition != "" {
				made := &v1alpha1.EtcdBackup{}
				made.Status.Conditions = []metav1.Condition{{Type: test.condition, Status: metav1.ConditionTrue}}
				if err := jsontree.Into(w.follow(w.decide())["metadata"], &made.ObjectMeta); err != nil {
					t.Fatal(err)
				}
				w.observing(func(in *Input) { in.Backups = []*v1alpha1.EtcdBackup{made.DeepCopy()} })
			}
			result := w.decide()
			backup, got := w.follow(result), reasonOf(result, "prod")
			if record.ReadObject(w.cluster).Record.SnapshotOwed != 0 {
				got += " owes"
			}
			if backup != nil {
				got += " takes"
			}
			if strings.TrimSpace(got) != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}
