package rke2

import (
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

func TestAMoveToALaterS3Credential(t *testing.T) {
	const (
		old, later = "cattle-global-data:cc", "cattle-global-data:cc-drover-2"
		closed     = `, rollout: {windows: [{schedule: "0 0 1 6 *", duration: 1h}]}`
	)
	type fields = map[string]string
	oldKey := fields{"secretKey": "old"}
	newKey := fields{"secretKey": "new"}
	newBucket := fields{"secretKey": "new", "defaultBucket": "b"}
	restart, inPlace := v1alpha1.ImpactRestart, v1alpha1.ImpactInPlace
	for name, test := range map[string]struct {
		before, after fields
		// restore is the phase of a restore, and more is another change to rkeConfig.etcd.
		restore, more string
		impact        v1alpha1.Impact
		hold          string
	}{
		"a new key": {
			before: oldKey, after: newKey, impact: restart, hold: v1alpha1.ReasonAwaitingWindow,
		},
		"the same content": {before: oldKey, after: oldKey, impact: inPlace},
		"the same, and a new schedule": {
			before: oldKey,
			after:  oldKey,
			more:   "snapshotRetention: 9, ",
			impact: restart,
			hold:   v1alpha1.ReasonAwaitingWindow,
		},
		"content that was not read": {
			before: fields{}, after: fields{}, impact: restart, hold: v1alpha1.ReasonAwaitingWindow,
		},
		"the old Secret is gone":  {after: newKey, impact: restart},
		"a restore needs the key": {before: oldKey, after: newKey, restore: "Restore", impact: inPlace},
		"a restore, and a new bucket": {
			before:  oldKey,
			after:   newBucket,
			restore: "Restore",
			impact:  inPlace,
			hold:    v1alpha1.ReasonAwaitingApproval,
		},
		"a restore is almost over": {
			before: oldKey, after: newKey, restore: "RestartCluster", impact: restart, hold: v1alpha1.ReasonRestoring,
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := running(t)
			w.setCluster(usualSetup + closed + ", rkeConfig: {etcd: {" + test.more + "s3: {cloudCredentialName: '" +
				later + "'}}}")
			jsontree.Set(w.cluster, record.Spec+rancher.S3Credential, old)
			if test.restore != "" {
				jsontree.Set(w.cluster, record.Spec+rancher.RestoreRequest, jsontree.Object{"name": "s"})
			}
			w.disturb = func(in *Input) {
				in.Credentials.MayUseExisting = true
				in.ControlPlane.Restore = rancher.Echo{
					Request: rancher.Request{Present: true, Snapshot: "s"}, Phase: test.restore,
				}
				for name, data := range map[string]fields{old: test.before, later: test.after} {
					if data != nil {
						in.Credentials.Secrets[name] = &rancher.Secret{Object: &record.Object{}, Data: data}
					}
				}
			}
			steps := w.decide().Plan.Steps
			if len(steps) != 1 {
				t.Fatalf("%d steps", len(steps))
			}
			hold := ""
			if steps[0].Hold != nil {
				hold = steps[0].Hold.Reason
			}
			if steps[0].Impact != test.impact || hold != test.hold {
				t.Errorf("%s, held by %+v", steps[0].Describe(), steps[0].Hold)
			}
		})
	}
}
