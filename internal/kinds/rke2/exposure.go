package rke2

import (
	"fmt"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/rancher"
)

// chartSecret is a chart's own way to take a password from a Secret in the managed cluster.
type chartSecret struct {
	// setting names that Secret, and keys are what it holds.
	setting, keys string
}

var chartSecrets = map[jsontree.Path]chartSecret{
	"/rkeConfig/chartValues/rancher-vsphere-cpi/vCenter/password": {
		"vCenter.credentialsSecret", "the keys <host>.username and <host>.password",
	},
	"/rkeConfig/chartValues/rancher-vsphere-csi/vCenter/password": {"vCenter.configSecret", "the key csi-vsphere.conf"},
}

// checkExposure refuses the entry of valuesFrom with that index, if Rancher has a way to read its value from a Secret.
func checkExposure(cluster *v1alpha1.ClusterV2, index int) *problem.Problem {
	from := cluster.Spec.ValuesFrom[index]
	path := jsontree.Path(from.Path)
	remedy := referenceFor(cluster, path)
	if remedy == "" || !diff.KeyOf(from).IsSecret() {
		return nil
	}
	return problem.At(fmt.Sprintf("spec.valuesFrom[%d].path", index)).Invalid(
		"Rancher copies %s into every etcd snapshot's metadata, "+
			"which anyone who may create clusters can read. Remove this entry, and %s", path, remedy)
}

// referenceFor says how to keep the value at a path out of the spec, or returns "" if there is no way.
func referenceFor(cluster *v1alpha1.ClusterV2, path jsontree.Path) string {
	distribution := rancher.Distribution(cluster.Spec.KubernetesVersion)
	asFile := func(content, item string) string {
		return fmt.Sprintf("put %s under the key content of a Secret with the annotation %s: %s, and add to "+
			"spec.rkeConfig.machineSelectorFiles "+
			"{fileSources: [{secret: {name: <name>, items: [{key: content, %s}]}}]}",
			content, rancher.FileClustersAnnotation, cluster.Name, item)
	}
	if chart, found := chartSecrets[path]; found {
		file := fmt.Sprintf("path: /var/lib/rancher/%s/server/manifests/%s-login.yaml, dynamic: true",
			distribution, path.Parent().Parent().Base())
		return fmt.Sprintf("give the chart %s: {name: <Secret>, generate: false}. Then %s, "+
			"with a machineLabelSelector for the control plane",
			chart.setting, asFile("the manifest of that Secret, in kube-system and with "+chart.keys+",", file))
	}

	option, inList := optionAt(path)
	line := option + ": <value>"
	switch {
	case option == "":
		return ""
	case option == "cloud-provider-config":
		return fmt.Sprintf("put the value under the key credential of a Secret with the annotation %s: %s, "+
			"and set the option to secret://%s:<name>",
			rancher.CloudConfigClustersAnnotation, cluster.Name, cluster.Namespace)
	case option == "private-registry":
		return "declare the registries in spec.rkeConfig.registries, each with its login in an authConfigSecretName"
	case option == "audit-policy-file", option == "flannel-conf":
		// In the spec these hold a file's content, which Rancher turns into a path.
		line = option + ": <path of a second such file, which holds the value>"
	case inList:
		line = option + "+: [<value>]"
	}
	return asFile(`"`+line+`"`, fmt.Sprintf("path: /etc/rancher/%s/config.yaml.d/60-%s.yaml", distribution, option)) +
		", with a machineLabelSelector for the machines that take the option"
}

// optionAt returns the option of RKE2 or K3s that a path leads to, if any, and whether it goes on into a list.
func optionAt(path jsontree.Path) (option string, inList bool) {
	for at := path; at != ""; at = at.Parent() {
		options := at.Parent()
		selected := options.Base() == "config" && options.Parent().Parent() == selectorConfig
		if options == globalConfig || selected {
			return at.Base(), at != path
		}
	}
	return "", false
}

// guardExposure refuses to put a secret in the spec that need not be there. One that is or has been
// there goes on working, with a note, because taking it out restarts machines.
func (p *planner) guardExposure(c *diff.Comparison) (note string, refusal *problem.Problem) {
	fresh := c.NewSecrets("")
	known := p.scope.Record.SecretPaths()
	// A record is in format 1 here only while it is being translated.
	translating := p.scope.Record.Version == 1
	for i, from := range p.Manifest.Spec.ValuesFrom {
		path := jsontree.Path(from.Path)
		trouble := checkExposure(p.Manifest, i)
		if trouble == nil {
			continue
		}
		if slices.Contains(fresh, path) && !slices.Contains(known, path) && !translating {
			return "", trouble
		}
		if note == "" {
			note = trouble.Message()
		}
	}
	return note, nil
}
