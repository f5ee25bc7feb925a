package simrancher

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	labelsAnnotation = "rke.cattle.io/labels"
	taintsAnnotation = "rke.cattle.io/taints"

	// bootsToFail is how many boot times a driver takes to fail. It paces the endless stream of such machines.
	bootsToFail = 4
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

	createdAt, diedAt, retiredAt time.Time
	booted                       bool
	failure                      string // why the driver cannot create it or, once retired, delete it
	failedAt                     time.Time
	deleteSent, pressure         bool

	version, plan string    // what it runs; empty until it joins
	restartedAt   time.Time // zero unless it is taking a new plan

	node   nodeState // as last written
	seen   nodeState // as Cluster API last saw it
	marked bool      // its Machine has the delete-machine annotation
}

func (m *machine) joined() bool   { return m.version != "" }
func (m *machine) dead() bool     { return !m.diedAt.IsZero() }
func (m *machine) deleting() bool { return !m.retiredAt.IsZero() }
func (m *machine) staying() bool  { return !m.deleting() }
func (m *machine) running() bool  { return m.joined() && !m.dead() && m.staying() }

// infrastructure identifies the provider's object for the machine.
func (m *machine) infrastructure(namespace string) ref {
	if m.pool == "" {
		return ref{rkev1.SchemeGroupVersion.WithKind("CustomMachine"), namespace, m.name}
	}
	gvk := m.template.gvk
	gvk.Kind = strings.TrimSuffix(gvk.Kind, "Template")
	return ref{gvk, namespace, m.name}
}

// providerMessage is what the provider says of a machine that is not up, in Rancher's words.
func (m *machine) providerMessage(namespace string) string {
	server := fmt.Sprintf("server [%s/%s] of kind (%s) for machine %s in infrastructure provider",
		namespace, m.name, m.infrastructure(namespace).gvk.Kind, m.name)
	switch {
	case m.deleting() && m.failure != "":
		return "failed deleting " + server + ": DeleteError: " + m.failure
	case m.deleting():
		return "deleting " + server
	case m.failure != "":
		return "failed creating " + server + ": CreateError: " + m.failure
	case !m.booted:
		return "creating " + server
	}
	return ""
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
		"cattle.io/os": cmp.Or(pool.MachineOS, "linux"), capiDeploymentLabel: b.deployment, "rke.cattle.io/rke-machine-pool-name": pool.Name,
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

// advanceMachines plays the cloud: it boots and removes machines when their time has come.
func (p *pass) advanceMachines(ctx context.Context) error {
	for _, m := range slices.Clone(p.machines) {
		cached := p.capiObject("Machine", p.key.Namespace, m.name)
		if err := p.client.Get(ctx, client.ObjectKeyFromObject(cached), cached); client.IgnoreNotFound(err) != nil {
			return err
		}
		if cached.GetDeletionTimestamp() != nil {
			p.retire(m)
		}
		switch {
		case m.deleting() && p.reached(m.retiredAt.Add(p.lag())):
			if err := p.destroy(ctx, m); err != nil {
				return err
			}
		case m.staying() && m.failure != "":
			if p.reached(m.failedAt.Add(p.lag())) {
				p.retire(m) // Rancher deletes a machine that has failed, and Cluster API makes another
			}
		case m.staying() && !m.booted && p.reached(m.createdAt.Add(p.bootTime)):
			p.boot(ctx, m)
		}
	}
	return nil
}

func (p *pass) boot(ctx context.Context, m *machine) {
	if findCredential(ctx, p.client, p.key.Namespace, m.credential) != nil {
		p.retryLater()
		return
	}
	if !p.authenticates(m) {
		return
	}
	i := slices.IndexFunc(p.faults, func(f Fault) bool {
		return (f.Pool == "" || f.Pool == m.pool) && (f.Field == "" || fmt.Sprint(m.config[f.Field]) == f.Value)
	})
	switch {
	case i < 0:
		m.booted = true
	case p.faults[i].Message != "" && p.reached(m.createdAt.Add(bootsToFail*p.bootTime)):
		m.failure, m.failedAt = p.faults[i].Message, time.Now()
		p.record(Failed, m)
	}
}

// authenticates reports whether the machine's driver has the secret it needs, if any.
func (p *pass) authenticates(m *machine) bool {
	if m.config == nil || m.credential != "" {
		return true
	}
	driver, _ := p.driver(strings.TrimSuffix(m.template.gvk.Kind, "MachineTemplate") + "Config")
	return !slices.ContainsFunc(driver.PrivateCredentialFields, func(field string) bool {
		return m.config[field] == nil || m.config[field] == ""
	})
}

// destroy needs the credential that the machine was created with, whatever its pool uses now.
func (p *pass) destroy(ctx context.Context, m *machine) error {
	if missing := findCredential(ctx, p.client, p.key.Namespace, m.credential); missing != nil {
		m.failure = missing.Error()
		p.retryLater()
		return nil //nolint:nilerr // reported on the machine
	}
	if err := p.deleteNode(ctx, m); err != nil {
		return err
	}
	for _, key := range []ref{m.infrastructure(p.key.Namespace), refOf(p.capiObject("Machine", p.key.Namespace, m.name))} {
		if err := p.remove(ctx, key); err != nil {
			return err
		}
	}
	p.machines = filter(p.machines, func(other *machine) bool { return other != m })
	p.record(Deleted, m)
	return nil
}
