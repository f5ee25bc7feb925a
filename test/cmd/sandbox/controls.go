package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/test/simrancher"
	"github.com/drover-dev/drover/test/testenv"
)

// A control does something to a simulated cluster. Its command line is its two words, the cluster, and its arguments.
type control struct {
	noun, verb, arguments string
	least, most           int // how many arguments it takes
	help                  string
	run                   func(on target, args []string) (answer string, err error)
}

var controls = []control{
	{"host", "off", "POOL|MACHINE", 1, 1, "switch off a machine's host, or a pool's oldest", target.switchOff},
	{"host", "on", "[POOL]", 0, 1, "switch hosts on again", target.switchOn},
	{"host", "join", "ROLE...", 1, 3, "join a custom node: etcd, controlplane, worker", target.join},
	{"pool", "fail", "POOL [MESSAGE]", 1, 2, "make the pool's new machines fail", target.fail},
	{"pool", "refuse", "FIELD VALUE", 2, 2, "make new machines fail if their config has that value", target.refuse},
	{"pool", "recover", "", 0, 0, "let new machines boot again", target.lift},
	{"connection", "cut", "", 0, 0, "cut Rancher's connection to the cluster", target.cut},
	{"connection", "restore", "", 0, 0, "restore it", target.restore},
}

func isControl(args []string) bool {
	return len(args) > 0 && slices.ContainsFunc(controls, func(c control) bool { return c.noun == args[0] })
}

func controlsUsage() string {
	var text strings.Builder
	for _, c := range controls {
		line := strings.Join([]string{"sandbox", c.noun, c.verb, "CLUSTER", c.arguments}, " ")
		fmt.Fprintf(&text, "  %-42s %s\n", line, c.help)
	}
	return text.String() +
		"\nCLUSTER is a name in fleet-default, or namespace/name. POOL is the pool's name in Rancher."
}

// runControl runs a command line such as "host off prod workers".
func runControl(env *testenv.Env, args []string) (string, error) {
	for _, c := range controls {
		rest := len(args) - 3
		if rest < c.least || rest > c.most || c.noun != args[0] || c.verb != args[1] {
			continue
		}
		on, err := findTarget(env, args[2])
		if err != nil {
			return "", err
		}
		return c.run(on, args[3:])
	}
	return "", errors.New("use one of:\n\n" + controlsUsage())
}

// target is a cluster that exists.
type target struct {
	rancher *simrancher.Rancher
	key     client.ObjectKey
	pools   []string
}

func findTarget(env *testenv.Env, name string) (target, error) {
	on := target{rancher: env.Rancher, key: client.ObjectKey{Namespace: testenv.FleetDefault, Name: name}}
	if namespace, name, qualified := strings.Cut(name, "/"); qualified {
		on.key = client.ObjectKey{Namespace: namespace, Name: name}
	}
	var cluster provv1.Cluster
	if err := env.Client.Get(context.Background(), on.key, &cluster); err != nil {
		return on, err
	}
	if cluster.Spec.RKEConfig == nil {
		return on, fmt.Errorf("%s is not an RKE2 or K3s cluster", on.key)
	}
	for _, pool := range cluster.Spec.RKEConfig.MachinePools {
		on.pools = append(on.pools, pool.Name)
	}
	return on, nil
}

func (t target) switchOff(args []string) (string, error) {
	name := args[0]
	if slices.Contains(t.pools, name) {
		killed := t.rancher.Kill(t.key, name, 1)
		if len(killed) == 0 {
			return "", fmt.Errorf("pool %s has no running machine", name)
		}
		return killed[0] + " is off", nil
	}
	if !t.rancher.KillMachine(t.key, name) {
		return "", fmt.Errorf("%s has no pool or running machine %q; its pools are %v", t.key, name, t.pools)
	}
	return name + " is off", nil
}

func (t target) switchOn(args []string) (string, error) {
	revived := t.rancher.Revive(t.key, cmp.Or(args...))
	if len(revived) == 0 {
		return "", errors.New("no such host is off")
	}
	return strings.Join(revived, " is on\n") + " is on", nil
}

func (t target) join(args []string) (string, error) {
	var roles simrancher.Roles
	byName := map[string]*bool{"etcd": &roles.Etcd, "controlplane": &roles.ControlPlane, "worker": &roles.Worker}
	for _, name := range args {
		role, known := byName[name]
		if !known {
			return "", fmt.Errorf("unknown role %q: use etcd, controlplane or worker", name)
		}
		*role = true
	}
	return t.rancher.RegisterNode(t.key, roles) + " is joining", nil
}

// fail accepts a pool that the cluster has yet to get, so that its very first machine can fail.
func (t target) fail(args []string) (string, error) {
	pool, message := args[0], cmp.Or(cmp.Or(args[1:]...), "the quota is exhausted")
	t.rancher.Break(t.key, simrancher.Fault{Pool: pool, Message: message})
	answer := "new machines of pool " + pool + " fail: " + message
	if !slices.Contains(t.pools, pool) {
		answer += fmt.Sprintf("\nthere is no such pool yet; the pools are %v", t.pools)
	}
	return answer, nil
}

func (t target) refuse(args []string) (string, error) {
	fault := simrancher.Fault{Field: args[0], Value: args[1], Message: "there is no such " + args[0]}
	t.rancher.Break(t.key, fault)
	return "new machines with that value fail: " + fault.Message, nil
}

func (t target) lift([]string) (string, error) {
	t.rancher.Recover(t.key)
	return "new machines boot again", nil
}

func (t target) cut([]string) (string, error) {
	t.rancher.Disconnect(t.key)
	return "the connection is cut", nil
}

func (t target) restore([]string) (string, error) {
	t.rancher.Reconnect(t.key)
	return "the connection is restored", nil
}
