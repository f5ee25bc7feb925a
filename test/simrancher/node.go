package simrancher

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	etcdNodeRole         = "node-role.kubernetes.io/etcd"
	controlPlaneNodeRole = "node-role.kubernetes.io/control-plane"
	workerNodeRole       = "node-role.kubernetes.io/worker"

	kubeletSilent   = "Kubelet stopped posting node status."
	kubeletPressure = "kubelet has disk pressure"
)

// nodeState is what a machine's Node says of its host. The zero value means that there is no Node yet.
type nodeState struct {
	version, plan string
	off, pressure bool
}

func (n nodeState) registered() bool { return n.version != "" }
func (n nodeState) healthy() bool    { return n.registered() && !n.off && !n.pressure }

func (m *machine) providerID() string { return distributionOf(m.version) + "://" + m.name }

// publishNodes plays the kubelets and the node lifecycle controller.
func (p *pass) publishNodes(ctx context.Context) error {
	for _, m := range filter(p.machines, (*machine).joined) {
		now := nodeState{version: m.version, plan: cmp.Or(m.plan, m.node.plan), off: m.dead(), pressure: m.pressure}
		if now == m.node {
			continue
		}
		publish := p.updateNode
		if !m.node.registered() {
			publish = p.registerNode
		}
		if err := publish(ctx, m, now); err != nil {
			return err
		}
		m.node = now
	}
	return nil
}

// registerNode is the only time that a kubelet sets taints.
func (p *pass) registerNode(ctx context.Context, m *machine, now nodeState) error {
	node := &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: m.name, Labels: m.nodeLabels()},
		Spec:       corev1.NodeSpec{ProviderID: m.providerID(), Taints: withHealthTaints(m.nodeTaints(), now)},
	}
	setNodeStatus(node, now)
	PlaceIn(p.clusterID, node)
	return client.IgnoreAlreadyExists(p.managed.Create(ctx, node))
}

// updateNode leaves a Node that someone has deleted as it is: gone.
func (p *pass) updateNode(ctx context.Context, m *machine, now nodeState) error {
	return client.IgnoreNotFound(retry.RetryOnConflict(retry.DefaultRetry, func() error {
		node := &corev1.Node{}
		if err := p.managed.Get(ctx, client.ObjectKey{Name: m.name}, node); err != nil {
			return err
		}
		before := digest(node.Labels, node.Spec.Taints)
		if restarted := now.plan != m.node.plan; restarted {
			node.Labels = merged(node.Labels, m.nodeLabels()) // a label that has left the pool stays
		}
		node.Spec.Taints = withHealthTaints(node.Spec.Taints, now)
		if digest(node.Labels, node.Spec.Taints) != before {
			if err := p.managed.Update(ctx, node); err != nil {
				return err
			}
		}
		setNodeStatus(node, now)
		return p.managed.Status().Update(ctx, node)
	}))
}

func (p *pass) deleteNodes(ctx context.Context) error {
	return p.managed.DeleteAllOf(ctx, &corev1.Node{}, p.inCluster())
}

func (m *machine) nodeLabels() map[string]string {
	system := cmp.Or(m.labels["cattle.io/os"], "linux")
	labels := map[string]string{corev1.LabelHostname: m.name, corev1.LabelOSStable: system}
	for role, has := range map[string]bool{
		etcdNodeRole: m.roles.Etcd, controlPlaneNodeRole: m.roles.ControlPlane, workerNodeRole: m.roles.Worker,
	} {
		if has {
			labels[role] = "true"
		}
	}
	_ = json.Unmarshal([]byte(m.annotations[labelsAnnotation]), &labels) // empty without labels
	return labels
}

// nodeTaints are the pool's, and those that keep workloads off a machine that is no worker.
func (m *machine) nodeTaints() (taints []corev1.Taint) {
	_ = json.Unmarshal([]byte(m.annotations[taintsAnnotation]), &taints) // empty without taints
	k3sServer := distributionOf(m.version) == "k3s" && m.roles.ControlPlane
	if !m.roles.Worker && m.roles.Etcd && !k3sServer {
		taints = append(taints, corev1.Taint{Key: etcdNodeRole, Effect: corev1.TaintEffectNoExecute})
	}
	if !m.roles.Worker && m.roles.ControlPlane {
		taints = append(taints, corev1.Taint{Key: controlPlaneNodeRole, Effect: corev1.TaintEffectNoSchedule})
	}
	var unique []corev1.Taint
	for _, taint := range taints {
		if taint.Key != "" && !hasTaint(unique, taint) {
			unique = append(unique, taint)
		}
	}
	return unique
}

func hasTaint(taints []corev1.Taint, wanted corev1.Taint) bool {
	return slices.ContainsFunc(taints, func(t corev1.Taint) bool { return t.MatchTaint(&wanted) })
}

// withHealthTaints adds and removes the taints that the node lifecycle controller looks after.
func withHealthTaints(taints []corev1.Taint, state nodeState) []corev1.Taint {
	taints = slices.DeleteFunc(taints, func(t corev1.Taint) bool {
		return t.Key == corev1.TaintNodeUnreachable || t.Key == corev1.TaintNodeDiskPressure
	})
	switch {
	case state.off:
		return append(taints,
			corev1.Taint{Key: corev1.TaintNodeUnreachable, Effect: corev1.TaintEffectNoSchedule},
			corev1.Taint{Key: corev1.TaintNodeUnreachable, Effect: corev1.TaintEffectNoExecute})
	case state.pressure:
		return append(taints, corev1.Taint{Key: corev1.TaintNodeDiskPressure, Effect: corev1.TaintEffectNoSchedule})
	}
	return taints
}

func setNodeStatus(node *corev1.Node, state nodeState) {
	node.Status.NodeInfo = corev1.NodeSystemInfo{
		KubeletVersion: state.version, Architecture: "amd64", OperatingSystem: "linux",
	}
	conditions := []corev1.NodeCondition{
		{Type: corev1.NodeMemoryPressure, Status: corev1.ConditionFalse, Reason: "KubeletHasSufficientMemory"},
		{Type: corev1.NodeDiskPressure, Status: corev1.ConditionFalse, Reason: "KubeletHasNoDiskPressure"},
		{Type: corev1.NodePIDPressure, Status: corev1.ConditionFalse, Reason: "KubeletHasSufficientPID"},
		{Type: corev1.NodeReady, Status: corev1.ConditionTrue, Reason: "KubeletReady"},
	}
	for i := range conditions {
		c := &conditions[i]
		switch {
		case state.off:
			c.Status, c.Reason, c.Message = corev1.ConditionUnknown, "NodeStatusUnknown", kubeletSilent
		case state.pressure && c.Type == corev1.NodeDiskPressure:
			c.Status, c.Reason, c.Message = corev1.ConditionTrue, "KubeletHasDiskPressure", kubeletPressure
		}
		c.LastHeartbeatTime, c.LastTransitionTime = metav1.Now(), metav1.Now()
		for _, old := range node.Status.Conditions {
			if old.Type == c.Type && old.Status == c.Status {
				c.LastTransitionTime = old.LastTransitionTime
			}
		}
	}
	node.Status.Conditions = conditions
}
