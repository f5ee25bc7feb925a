package export

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/rke2"
	"github.com/drover-dev/drover/internal/rancher"
)

// pinnableID is what a ClusterV2's clusterID takes.
var pinnableID = regexp.MustCompile(`^c-m-[a-z0-9]([-a-z0-9]{0,57}[a-z0-9])?$`)

func clusterV2(in rke2.Input, taken names) *Cluster {
	c := &Cluster{Owner: record.Owner{Kind: v1alpha1.KindClusterV2, Namespace: in.Namespace, Name: in.Name}, ID: in.Live.ID}
	if !c.begin(in.Live.Object) {
		return c
	}
	if in.Live.OtherManager() != "" {
		c.warnOfReferences(in)
	}
	c.SecretName, c.SecretData = taken.claim(kindSecret, c.Namespace, c.Name+"-values"), map[string]string{}
	if err := c.addClusterV2(in); err != nil {
		return c.skip(err)
	}
	for _, pool := range in.Live.Pools {
		if err := c.addMachinePool(in, pool, taken); err != nil {
			return c.skip(fmt.Errorf("pool %s: %w", pool.Name, err))
		}
	}
	return c
}

// warnOfReferences names what a tool must not prune when the cluster leaves its source.
func (c *Cluster) warnOfReferences(in rke2.Input) {
	in.Manifest = &v1alpha1.ClusterV2{} // Only the live spec counts.
	var needed []string
	for _, reference := range in.References() {
		needed = append(needed, reference.String())
	}
	if len(needed) > 0 {
		c.warn("the cluster reads %s, which the export does not copy; if that tool applies them, annotate them too, and leave them in its source",
			strings.Join(needed, ", "))
	}
}

func (c *Cluster) addClusterV2(in rke2.Input) error {
	values, err := canonical(rke2.ClusterSchema, in.Live.Spec())
	if err != nil {
		return err
	}
	earlier, last := orZero(in.Manifest).Spec, orZero(in.Live.Record).Entry
	dropWriteBacks(values, in.Name, last.Fields)
	spec := v1alpha1.ClusterV2Spec{
		ClusterManagement: adopting(earlier.ClusterManagement, in.Live), Rollout: earlier.Rollout,
		CloudCredentialRef: keepRef(earlier.CloudCredentialRef, values, rancher.CloudCredential),
		S3CredentialRef:    keepRef(earlier.S3CredentialRef, values, rancher.S3Credential),
	}
	if pinnableID.MatchString(c.ID) {
		spec.ClusterID = c.ID
	}
	spec.ValuesFrom = c.moveSecrets(values, secretRules{known: last.SecretPaths(), earlier: earlier.ValuesFrom})
	if spec.Extra, err = fill(&spec.RancherClusterSpec, rancher.ClusterShape, values); err != nil {
		return err
	}
	c.add(v1alpha1.KindClusterV2, c.Name, &v1alpha1.ClusterV2{ObjectMeta: sameShard(orZero(in.Manifest).ObjectMeta), Spec: spec})
	return nil
}

// dropWriteBacks removes what Rancher and its webhook put among the user's values. Adoption leaves it in place.
func dropWriteBacks(spec jsontree.Object, cluster string, last record.Fields) {
	dropEntries := func(path jsontree.Path, foreign func(any) bool) {
		entries := jsontree.Get[[]any](spec, path)
		if kept := slices.DeleteFunc(slices.Clone(entries), foreign); len(kept) > 0 {
			jsontree.Set(spec, path, kept)
		} else if len(entries) > 0 {
			jsontree.Prune(spec, path)
		}
	}
	dropEntries("/rkeConfig/machineGlobalConfig/kube-apiserver-arg", rke2.IsPodSecurityArgument)
	dropEntries("/rkeConfig/machineSelectorFiles", func(entry any) bool { return rke2.IsPodSecurityFile(entry, cluster) })
	jsontree.Prune(spec, "/rkeConfig/provisionGeneration")
	jsontree.Prune(spec, "/redeploySystemAgentGeneration")
	for _, path := range rke2.ClusterSchema.Shared {
		if !slices.Contains(last.Owned(), path) {
			jsontree.Prune(spec, path)
		}
	}
}

func (c *Cluster) addMachinePool(in rke2.Input, pool rancher.Pool, taken names) error {
	values, err := canonical(rke2.PoolSchema, pool.Entry)
	if err != nil {
		return err
	}
	values["quantity"] = int64(pool.Quantity)
	if pool.Autoscaled {
		delete(values, "quantity")
	}
	for _, path := range rke2.PoolWriteBacks(pool) {
		jsontree.Prune(values, path)
	}
	earlier := orZero(earlierPool(in.Pools, in.Live.Object, pool.Name))
	spec := v1alpha1.MachinePoolSpec{
		PoolMembership:     c.membership(pool.Name, earlier.Spec.PoolMembership),
		CloudCredentialRef: keepRef(earlier.Spec.CloudCredentialRef, values, rancher.CloudCredential),
	}
	c.warnOfSecrets("pool "+pool.Name+": ", values)
	if spec.Extra, err = fill(&spec.RancherPoolSpec, rancher.PoolShape, values); err != nil {
		return err
	}
	switch driver := pool.Config.Driver(); {
	case driver == "":
	case earlier.Spec.MachineConfigRef != nil:
		if config := in.Configs[pool.Config]; config != nil && config.Record != nil {
			// The pool has Drover's copy of what its manifest names.
			spec.MachineConfigRef = earlier.Spec.MachineConfigRef
		}
	case in.Drivers[driver].Kind == "":
		c.warn("pool %s keeps its machineConfigRef, because node driver %s is not active; activate it and export again", pool.Name, driver)
	case in.Configs[pool.Config] == nil:
		c.warn("pool %s keeps its machineConfigRef, because %s is missing. Rancher changes nothing in the cluster until it is back; "+
			"restore it, or give the pool a machineConfig, which replaces its machines", pool.Name, pool.Config)
	default:
		spec.MachineConfig = c.machineConfig(in, pool, orZero(earlier.Spec.MachineConfig).ValuesFrom)
	}
	if spec.MachineConfig == nil && spec.MachineConfigRef == nil {
		if err := jsontree.Into(pool.Config.Value(), &spec.MachineConfigRef); err != nil {
			return err
		}
	}
	c.add(v1alpha1.KindMachinePool, taken.ofPool(v1alpha1.KindMachinePool, c, pool.Name, earlier.Name), &v1alpha1.MachinePool{Spec: spec})
	return nil
}

// machineConfig declares the values that reach the pool's machines and are not the driver's defaults.
func (c *Cluster) machineConfig(in rke2.Input, pool rancher.Pool, earlier []v1alpha1.ValueFrom) *v1alpha1.MachineConfig {
	driver, pinned := in.Drivers[pool.Config.Driver()], pool.PinnedFields()
	rules := secretRules{pool: pool.Name, earlier: earlier}
	for _, path := range orZero(in.Live.Record).Pools[pool.Name].SecretPaths() {
		rules.known = append(rules.known, jsontree.Path("").Child(path.Base()))
	}
	values := jsontree.Object{}
	for field, value := range rancher.ConfigValues(in.Configs[pool.Config]) {
		standard := driver.Defaults[field]
		if !pinned.Honours(field) || value == nil || jsontree.Equal(value, standard) || jsontree.IsZero(value) && jsontree.IsZero(standard) {
			continue
		}
		values[field] = jsontree.Copy(value)
		if pinned[field].Type == "password" || slices.Contains(driver.PrivateFields, field) {
			rules.known = append(rules.known, jsontree.Path("").Child(field))
		}
	}
	valuesFrom := c.moveSecrets(values, rules)
	return &v1alpha1.MachineConfig{Driver: v1alpha1.Driver(pool.Config.Driver()), Values: rawJSON(values), ValuesFrom: valuesFrom}
}
