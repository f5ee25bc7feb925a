package operation

import (
	"slices"
	"time"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// rke2 is the protocol of RKE2 and K3s: requests go on the Cluster, and answers appear on its control plane.
type rke2 struct {
	*pass
	snapshot, restore rancher.Operation
}

func newRKE2(p *pass) *rke2 {
	snapshot, restore := p.Cluster.Operations(p.ControlPlane)
	p.moment.History = p.moment.History.Seeing(jsontree.Digest(snapshot, p.Beacon.Held()), p.moment.Now)
	return &rke2{pass: p, snapshot: snapshot, restore: restore}
}

// stillSince is when this manager last saw the snapshot request move, or the Beacon change hands.
func (p *rke2) stillSince() time.Time { return p.moment.SettledAt().Add(-p.moment.SettleTime) }

func (p *rke2) kubernetesVersion() string { return p.specVersion() }

func (p *rke2) usesS3() bool {
	s3 := jsontree.Get[jsontree.Object](p.Cluster.Spec(), rancher.S3Credential.Parent())
	isSet := func(key string) bool { return !jsontree.IsEmpty(s3[key]) }
	return slices.ContainsFunc([]string{"bucket", "endpoint", "folder", "region", "cloudCredentialName"}, isSet)
}

func (in Input) machinesWith(role rancher.Roles) []*rancher.Machine {
	return slices.DeleteFunc(slices.Clone(in.Machines), func(machine *rancher.Machine) bool {
		return !machine.Roles.Has(role)
	})
}

func (p *pass) setSlot(path jsontree.Path, request jsontree.Object) {
	p.edits = append(p.edits, func(cluster jsontree.Object) { jsontree.Set(cluster, record.Spec+path, request) })
}

func (p *pass) emptySlot(path jsontree.Path) {
	p.edits = append(p.edits, func(cluster jsontree.Object) { jsontree.Remove(cluster, record.Spec+path) })
}
