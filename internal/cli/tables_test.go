package cli

import (
	"io"
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
)

func heldCluster() *clusterView {
	return &clusterView{
		Kind: v1alpha1.KindClusterV2, Namespace: "fleet", Name: "prod", ClusterID: "c-m-1", KubernetesVersion: "v1.33",
		state: state{"Reconciling", "AwaitingApproval", "it\nwaits"},
		Pools: []*poolView{
			{
				Name:          "a",
				state:         state{Phase: "Ready"},
				MachineCounts: v1alpha1.MachineCounts{Machines: 2, ReadyMachines: 1},
				Nodes: []machineView{
					{Name: "a-1", State: "Ready", KubernetesVersion: "v1.33", Roles: []string{"etcd", "worker"}},
					{Name: "a-2", State: "Failed", Failure: "no\t\x1b[2Jquota"},
				},
			},
			{Name: "b", state: state{Phase: phaseUnmanaged}},
		},
		Plan: &v1alpha1.Plan{ID: "abc", OmittedChanges: 2, UnapprovedMachines: 2, Changes: []v1alpha1.Change{
			{
				Target:   "pool/a",
				Path:     "/ami",
				Old:      "x",
				New:      "y\r",
				Impact:   "Replace",
				Machines: 2,
				HeldBy:   "AwaitingApproval",
			},
		}},
	}
}

func TestDayToDayRendering(t *testing.T) {
	idle := &clusterView{
		Kind:      v1alpha1.KindGKECluster,
		Namespace: "lab",
		Name:      "gke",
		Suspended: true,
		state:     state{"Stalled", "Rejected", "no"},
	}
	tests := map[string]struct {
		print func(io.Writer)
		want  string
	}{
		"fleet": {func(w io.Writer) { printFleet(w, []*clusterView{heldCluster(), idle}, true, noon) }, `
NAMESPACE  NAME  KIND        VERSION  MACHINES  PLAN  STATE
fleet      prod  ClusterV2   v1.33    1/2       abc   AwaitingApproval
lab        gke   GKECluster  -        -         -     Stalled (Rejected), suspended

prod in fleet: 2 machines wait for approval: drover -n fleet approve prod abc
gke in lab: no
`},
		"tree": {func(w io.Writer) { printTree(w, heldCluster(), noon) }, `
NAME            STATE             MACHINES  VERSION  DETAIL
clusterv2/prod  AwaitingApproval  1/2       v1.33    c-m-1
├─ pool/a       Ready             1/2
│  ├─ a-1       Ready                       v1.33    etcd, worker
│  └─ a-2       Failed                      -        no\t\x1b[2Jquota
└─ pool/b       Unmanaged         -

AwaitingApproval: it\nwaits

Plan abc
  TARGET  IMPACT   MACHINES  HELD BY           CHANGE
  pool/a  Replace  2         AwaitingApproval  /ami: x → y\r
  and 2 more; drover plan shows them all

2 machines wait for approval: drover -n fleet approve prod abc
`},
		"snapshots": {func(w io.Writer) {
			printSnapshots(w, []snapshotView{
				{
					Snapshot: v1alpha1.Snapshot{Name: "s", Storage: "s3", Size: 3 << 19},
					State:    "Failed",
					Failure:  "full",
				},
			})
		}, `
NAME  CREATED  VERSION  STORAGE  SIZE     BACKUP  STATE
s     unknown  -        s3       1.5 MiB  -       Failed: full
`},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			var got strings.Builder
			if tt.print(&got); "\n"+got.String() != tt.want {
				t.Errorf("got\n%s\nwant%s", &got, tt.want)
			}
		})
	}
}
