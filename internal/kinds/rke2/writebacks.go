package rke2

import (
	"maps"
	"slices"
	"strings"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	globalConfig       jsontree.Path = "/rkeConfig/machineGlobalConfig"
	selectorConfig     jsontree.Path = "/rkeConfig/machineSelectorConfig"
	selectorFiles      jsontree.Path = "/rkeConfig/machineSelectorFiles"
	apiServerArguments               = globalConfig + "/kube-apiserver-arg"
)

var counters = []jsontree.Path{"/rkeConfig/provisionGeneration", "/redeploySystemAgentGeneration"}

// normalizeGlobalConfig spells machineGlobalConfig as Rancher reads it. Rancher drops empty values,
// but an empty cni first overrides its default. Its webhook turns a lone argument into a list.
func normalizeGlobalConfig(spec jsontree.Object) {
	maps.DeleteFunc(jsontree.Get[jsontree.Object](spec, globalConfig), func(key string, value any) bool {
		return jsontree.IsEmpty(value) && key != "cni"
	})
	if argument := jsontree.Get[string](spec, apiServerArguments); argument != "" {
		jsontree.Set(spec, apiServerArguments, []any{argument})
	}
}

// foreignEntries returns, for each list that Rancher's webhook adds to, the test for its entries.
func foreignEntries(cluster string) map[jsontree.Path]func(entry any) bool {
	return map[jsontree.Path]func(any) bool{
		apiServerArguments: isPodSecurityArgument,
		selectorFiles:      func(entry any) bool { return IsPodSecurityFile(entry, cluster) },
	}
}

// keepWriteBacks adds to the target what Rancher and its webhook have put among the declared values.
func (p *planner) keepWriteBacks(c *diff.Comparison) {
	for _, path := range counters {
		if jsontree.Get[int64](c.Live, path) > jsontree.Get[int64](c.Target, path) {
			c.Keep(path)
		}
	}
	for path, foreign := range foreignEntries(p.Name) {
		keepEntries(c, path, foreign)
	}
	p.keepHarvesterSecrets(c)
}

// DropWriteBacks removes from an export what Rancher and its webhook have put among the user's values.
// Adoption leaves it in place.
func DropWriteBacks(spec jsontree.Object, cluster string, last record.Fields) {
	for path, foreign := range foreignEntries(cluster) {
		dropEntries(spec, path, foreign)
	}
	for _, path := range counters {
		jsontree.Prune(spec, path)
	}
	for _, path := range ClusterSchema.Shared {
		if !slices.Contains(last.Owned(), path) {
			jsontree.Prune(spec, path)
		}
	}
}

// isPodSecurityArgument recognises the API server argument that Rancher's webhook adds for a Pod Security template.
func isPodSecurityArgument(entry any) bool {
	argument, _ := entry.(string)
	return strings.HasPrefix(argument, "admission-control-config-file=/etc/rancher/") &&
		strings.HasSuffix(argument, "/config/rancher-psact.yaml")
}

// IsPodSecurityFile recognises the machineSelectorFiles entry that the webhook adds with it.
func IsPodSecurityFile(entry any, cluster string) bool {
	return jsontree.Get[string](entry, "/fileSources/0/secret/name") == podSecuritySecret(cluster).Name
}

// keepEntries makes the target list hold exactly the live list's foreign entries, each in its place.
func keepEntries(c *diff.Comparison, path jsontree.Path, foreign func(any) bool) {
	live := jsontree.Get[[]any](c.Live, path)
	if !slices.ContainsFunc(live, foreign) {
		return
	}
	target := slices.DeleteFunc(slices.Clone(jsontree.Get[[]any](c.Target, path)), foreign)
	for i, entry := range live {
		if foreign(entry) {
			target = slices.Insert(target, min(i, len(target)), entry)
		}
	}
	jsontree.Set(c.Target, path, target)
}

// dropEntries removes a list's foreign entries, and the list if it has no others.
func dropEntries(spec jsontree.Object, path jsontree.Path, foreign func(any) bool) {
	entries := jsontree.Get[[]any](spec, path)
	if kept := slices.DeleteFunc(slices.Clone(entries), foreign); len(kept) > 0 {
		jsontree.Set(spec, path, kept)
	} else if len(entries) > 0 {
		jsontree.Prune(spec, path)
	}
}

// PoolWriteBacks returns the keys that Rancher sets on a pool's MachineDeployment whatever the entry says.
// It adds them to the entry's own maps, and saves them by accident when another pool is added.
func PoolWriteBacks(pool rancher.Pool) []jsontree.Path {
	const labels, annotations jsontree.Path = "/machineDeploymentLabels", "/machineDeploymentAnnotations"
	paths := []jsontree.Path{labels.Child("cattle.io/os")}
	if pool.Autoscaled {
		paths = append(paths,
			annotations.Child(rancher.MinSizeAnnotation), annotations.Child(rancher.MaxSizeAnnotation))
	}
	return paths
}

func keepPoolWriteBacks(c *diff.Comparison) {
	for _, path := range PoolWriteBacks(rancher.ReadPool(c.Target)) {
		if _, declared := jsontree.Lookup(c.Target, path); !declared {
			c.Keep(path)
		}
	}
}
