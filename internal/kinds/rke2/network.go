package rke2

import (
	"maps"
	"net"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/rule"
	"github.com/drover-dev/drover/internal/rancher"
)

// fixedOption is an option whose first value lasts: nodes, pods and Services keep the addresses that it gave them.
type fixedOption struct {
	key   string
	valid rule.Check
	// meanings returns what the options may amount to, whichever way they are spelt.
	meanings func(options jsontree.Object) []string
	// onlyRKE2 is set if K3s has no such option.
	onlyRKE2 bool
}

var fixedOptions = []fixedOption{
	{key: "cni", valid: cniChoice, meanings: primaryCNI, onlyRKE2: true},
	fixedRanges("cluster-cidr", "10.42.0.0/16", "fd00:42::/56"),
	fixedRanges("service-cidr", "10.43.0.0/16", "fd00:43::/112"),
}

// fixedRanges takes two defaults, as the one in force depends on the nodes' addresses.
func fixedRanges(key string, defaults ...string) fixedOption {
	return fixedOption{key: key, valid: eachOf(rule.CIDR), meanings: func(options jsontree.Object) []string {
		ranges := optionValues(options[key])
		if len(ranges) == 0 {
			return defaults
		}
		for i, written := range ranges {
			if _, parsed, err := net.ParseCIDR(written); err == nil {
				ranges[i] = parsed.String()
			}
		}
		return []string{strings.Join(ranges, ",")}
	}}
}

// networkPlugins returns the network plugins of an RKE2 cluster.
// With no cni option Rancher's default applies. With an empty one RKE2's does.
func networkPlugins(options jsontree.Object) []string {
	option, isSet := options["cni"]
	switch names := optionValues(option); {
	case !isSet:
		return []string{"calico"}
	case len(names) == 0:
		return []string{"canal"}
	default:
		return names
	}
}

// primaryCNI leaves out Multus, which may come and go.
func primaryCNI(options jsontree.Object) []string {
	plugins := networkPlugins(options)
	return plugins[len(plugins)-1:]
}

// controlPlaneOptions returns the options that a spec gives to the control plane.
func (in Input) controlPlaneOptions(spec jsontree.Object) jsontree.Object {
	server := rancher.Pool{Roles: everyRole}
	if in.Live != nil {
		isServer := func(pool rancher.Pool) bool { return pool.Roles.Has(rancher.ControlPlaneRole) }
		if i := slices.IndexFunc(in.Live.Pools, isServer); i >= 0 {
			server = in.Live.Pools[i]
		}
	}
	options := jsontree.Object{}
	maps.Copy(options, jsontree.Get[jsontree.Object](spec, globalConfig))
	for _, entry := range selected(spec, selectorConfig, in.machineLabels(server)) {
		maps.Copy(options, jsontree.Get[jsontree.Object](entry, "/config"))
	}
	return options
}

func (o fixedOption) changes(before, after jsontree.Object) bool {
	if value := before[o.key]; !jsontree.IsEmpty(value) && o.valid(value) != "" {
		return false // No server runs with it, so this is its repair.
	}
	wanted := o.meanings(after)
	isWanted := func(meaning string) bool { return slices.Contains(wanted, meaning) }
	return !slices.ContainsFunc(o.meanings(before), isWanted)
}

// changedOption returns the first fixed option to which two specs give different meanings, or "".
func (in Input) changedOption(live, target jsontree.Object) string {
	before := in.controlPlaneOptions(live)
	after := in.controlPlaneOptions(target)
	for _, option := range fixedOptions {
		applies := !option.onlyRKE2 || isRKE2(in.liveVersion())
		if applies && option.changes(before, after) {
			return option.key
		}
	}
	return ""
}

// guardNetwork refuses to give a cluster that has been up another network.
func (in Input) guardNetwork(steps []*plan.Step, live, target jsontree.Object) {
	for _, step := range steps {
		setsOptions := step.Path == globalConfig || step.Path == selectorConfig
		if !setsOptions || !in.hasBeenUp() {
			continue
		}
		alone := jsontree.Copy(live)
		jsontree.Transfer(alone, target, step.Path)
		if in.changedOption(live, alone) != "" {
			// An option that moves from one field to the other must do so in one write.
			step.After = append(step.After, plan.Address{Path: globalConfig}, plan.Address{Path: selectorConfig})
		}
		option := in.changedOption(live, target)
		if option == "" {
			continue
		}
		if in.isRollingOut(option) {
			step.NeedsApproval = "it changes " + option +
				", which is safe only if that puts back what the cluster last ran with"
		} else {
			step.Blocked = problem.At("spec.rkeConfig").Stall(v1alpha1.ReasonImmutableField,
				"the option %s cannot change once the cluster has run, "+
					"as its pods would lose their network; put back what Rancher has, or create a new cluster", option)
		}
	}
}

// isRollingOut reports whether the nodes may have yet to run with an option as Rancher's cluster has it.
func (in Input) isRollingOut(option string) bool {
	if in.ControlPlane == nil {
		return false
	}
	return slices.ContainsFunc(in.ControlPlane.Unapplied, func(path jsontree.Path) bool {
		path = rancher.RKEConfig + path
		return path.Overlaps(globalConfig.Child(option)) || path.Overlaps(selectorConfig)
	})
}
