package simrancher

import (
	"cmp"
	"encoding/json"
	"strings"
	"time"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const (
	poolLabel        = "rke.cattle.io/rke-machine-pool-name"
	labelsAnnotation = "rke.cattle.io/labels"
	taintsAnnotation = "rke.cattle.io/taints"
)

// blueprint is what a deployment gives its machines. Roles, labels and annotations change in place.
type blueprint struct {
	pool, deployment    string
	roles               Roles
	labels, annotations map[string]string
	template            ref
	config              object // nil unless a node driver makes the machine
	credential          string
}

// machine is a host. It boots, joins the cluster, and later dies or is retired.
type machine struct {
	blueprint
	name string

	createdAt, diedAt, failedAt time.Time
	booted, pressure            bool
	failure                     string // why the driver cannot create it or, once dismissed, delete it

	version, plan string    // what it runs; empty until it joins
	restartedAt   time.Time // zero unless it is taking a new plan

	node       nodeState // its Node, as last written
	identified bool      // Rancher has read the provider ID from that Node

	retiredAt   time.Time // when its Machine was to be deleted
	deleteSent  bool      // the Machine has been deleted, and waits for its finalizer
	forced      bool      // a restore has Cluster API skip the steps that need the cluster's API
	dismissedAt time.Time // when Cluster API asked for the host's deletion
	destroyed   bool      // the host is no more

	rotating
	imitated
	followed
}

func (m *machine) joined() bool   { return m.version != "" }
func (m *machine) dead() bool     { return !m.diedAt.IsZero() }
func (m *machine) deleting() bool { return !m.retiredAt.IsZero() }
func (m *machine) staying() bool  { return !m.deleting() }
func (m *machine) running() bool  { return m.joined() && !m.dead() && m.staying() }

func (m *machine) dismissed() bool { return !m.dismissedAt.IsZero() }

// dismiss starts the driver's deletion job, for which Rancher clears the error of its creation.
func (m *machine) dismiss() {
	if !m.dismissed() {
		m.dismissedAt, m.failure = time.Now(), ""
	}
}

// infrastructure identifies the provider's object for the machine.
func (m *machine) infrastructure(namespace string) ref {
	if m.pool == "" {
		return ref{rkev1.SchemeGroupVersion.WithKind("CustomMachine"), namespace, m.name}
	}
	gvk := m.template.gvk
	gvk.Kind = strings.TrimSuffix(gvk.Kind, "Template")
	return ref{gvk, namespace, m.name}
}

func (p *pass) blueprintOf(pool *provv1.RKEMachinePool, template *unstructured.Unstructured) blueprint {
	b := blueprint{
		pool: pool.Name, deployment: deploymentName(p.cluster, pool), annotations: map[string]string{},
		roles:    Roles{pool.EtcdRole, pool.ControlPlaneRole, pool.WorkerRole},
		template: ref{pool.NodeConfig.GroupVersionKind(), p.key.Namespace, pool.NodeConfig.Name},
	}
	if template != nil {
		b.template, b.credential = refOf(template), p.credentialOf(pool)
		b.config, _, _ = unstructured.NestedMap(template.Object, "spec", "template", "spec")
	}
	b.labels = merged(map[string]string{
		"cattle.io/os": cmp.Or(pool.MachineOS, "linux"), capiDeploymentLabel: b.deployment, poolLabel: pool.Name,
	}, pool.Labels)
	if !pool.DrainBeforeDelete {
		b.annotations["machine.cluster.x-k8s.io/exclude-node-draining"] = "true"
	}
	if len(pool.Labels) > 0 {
		b.annotations[labelsAnnotation] = string(must(json.Marshal(pool.Labels)))
	}
	if len(pool.Taints) > 0 {
		b.annotations[taintsAnnotation] = string(must(json.Marshal(pool.Taints)))
	}
	return b
}
