package rke2

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/kinds/template"
	"github.com/drover-dev/drover/internal/rancher"
)

// checkClusterManifest judges a cluster as it is with its template, and the pools that only the template declares.
func checkClusterManifest(cluster *v1alpha1.ClusterV2, files family.Files) (findings family.Findings) {
	var pools []*v1alpha1.MachinePool
	for _, manifest := range files.Members(v1alpha1.KindMachinePool) {
		pool, _ := manifest.(*v1alpha1.MachinePool)
		pools = append(pools, pool)
	}
	if cluster.TemplateName() == "" {
		return append(checkClusterSpec(cluster, files), checkRoles(pools)...)
	}
	expansion := template.ExpandIn(files, cluster, pools...)
	if expansion == nil {
		return nil
	}
	findings.Refuse(checkWholeCluster(expansion.Cluster.Spec))
	findings = append(findings, checkClusterSpec(expansion.Cluster, files)...)
	var ofPools family.Findings
	for _, pool := range expansion.Pools {
		if !template.IsImplied(pool) {
			continue
		}
		for _, finding := range withoutTemplates(checkPoolSpec(pool, expansion.Cluster, files), expansion.Template,
			files) {
			finding.Message = fmt.Sprintf("in its pool %s, %s: %s", pool.PoolName(), finding.Field, finding.Message)
			finding.Field = "spec.templateRef"
			ofPools = append(ofPools, finding)
		}
	}
	return slices.Concat(withoutTemplates(findings, expansion.Template, files), ofPools, checkRoles(expansion.Pools))
}

// checkClusterSpec is as much of planCluster's checks as needs no Rancher.
func checkClusterSpec(cluster *v1alpha1.ClusterV2, files family.Files) (findings family.Findings) {
	spec := cluster.Spec
	findings = append(clusterCredential(cluster).Check(files, ""), S3Credential(cluster).Check(files, credential.S3)...)
	declared, trouble := ClusterSchema.Resolve(diff.Declaration{
		Values: jsontree.From(spec.RancherClusterSpec), Extra: spec.Extra, Ignore: spec.Ignore,
		FromSecrets: findings.ValuesFrom(files, clusterValuesFrom, spec.ValuesFrom),
	}, nil)
	findings.Refuse(trouble)
	findings.Refuse(checkAgentVariables(spec.AgentEnvVars))
	findings.Refuse(checkPlannable(declared))
	if cluster.Namespace != "" {
		findings.RefuseIfNew(checkSecretLinks(nil, declared, cluster.Namespace))
	}
	findings.RefuseIfNew(checkOptions(nil, declared))
	findings.RefuseUnlessAdopted(spec.Adopt, checkCluster(nil, withoutSecrets(declared, spec.ValuesFrom)))
	for i := range spec.ValuesFrom {
		findings.RefuseUnlessAdopted(spec.Adopt, checkExposure(cluster, i))
	}
	return findings
}

// withoutSecrets returns a spec, which may be nil, without the stand-ins for what comes from valuesFrom.
func withoutSecrets(declared jsontree.Object, list []v1alpha1.ValueFrom) jsontree.Object {
	if declared == nil {
		return nil
	}
	known := jsontree.Copy(declared)
	for _, from := range list {
		jsontree.Set(known, jsontree.Path(from.Path), "")
	}
	return known
}

// checkRoles warns of a role that none of a cluster's pools fills. A cluster with no pools is a custom one.
func checkRoles(pools []*v1alpha1.MachinePool) (findings family.Findings) {
	missing := rancher.Etcd | rancher.ControlPlaneRole | rancher.Worker
	for _, manifest := range pools {
		pool := rancher.ReadPool(jsontree.Get[jsontree.Object](jsontree.From(manifest), record.Spec))
		if pool.Quantity > 0 || pool.Autoscaled {
			missing &^= pool.Roles
		}
	}
	if len(pools) > 0 && missing != 0 {
		findings.Warn("", "no pool in the files has machines for: %s; "+
			"Rancher provisions nothing until every role has one, so add a pool unless Rancher has one", missing)
	}
	return findings
}

// checkPoolManifest judges a pool as it is with its cluster's template.
func checkPoolManifest(pool *v1alpha1.MachinePool, files family.Files) family.Findings {
	cluster, _ := files.Manifest(v1alpha1.KindClusterV2, pool.Spec.ClusterRef.Name).(*v1alpha1.ClusterV2)
	if cluster != nil && cluster.TemplateName() == "" {
		return checkPoolSpec(pool, cluster, files)
	}
	if cluster != nil {
		if expansion := template.ExpandIn(files, cluster, pool); expansion != nil {
			return withoutTemplates(checkPoolSpec(expansion.Pools[0], expansion.Cluster, files), expansion.Template,
				files)
		}
	}
	if checkWholePool(pool.Spec) != nil {
		return nil // A template that the files lack may have the rest.
	}
	return checkPoolSpec(pool, nil, files)
}

// checkPoolSpec is as much of planPool's checks as needs no Rancher. The cluster is nil if the files do not tell it.
func checkPoolSpec(
	pool *v1alpha1.MachinePool, cluster *v1alpha1.ClusterV2, files family.Files,
) (findings family.Findings) {
	if trouble := checkWholePool(pool.Spec); trouble != nil {
		findings.Refuse(trouble)
		return findings
	}
	mayBeAdopted := cluster == nil || cluster.Spec.Adopt
	findings.Refuse(checkGeneratedNames(pool.Spec.ClusterRef.Name, pool.PoolName()))
	declared := diff.Declaration{Values: jsontree.From(pool.Spec.RancherPoolSpec), Extra: pool.Spec.Extra}
	entry, trouble := PoolSchema.Resolve(declared, nil)
	findings.Refuse(cmp.Or(trouble, checkEntry(entry)))
	if pool.Namespace != "" {
		findings.Refuse(checkConfigNamespace(pool))
	}
	findings.RefuseIfNew(checkPoolLabels(nil, rancher.ReadPool(entry)))
	findings.RefuseUnlessAdopted(mayBeAdopted, checkPool(nil, entry))
	var values jsontree.Object
	if config := pool.Spec.MachineConfig; config != nil {
		values = checkConfigManifest(&findings, config, files, mayBeAdopted)
	}
	if own := poolCredential(pool); own.IsSet() {
		return append(findings, own.Check(files, driverOf(pool))...)
	}
	if cluster != nil {
		findings = append(findings, checkInheritedCredential(cluster, files, driverOf(pool), values)...)
	}
	return findings
}

// checkConfigManifest returns the config's values, with stand-ins for those of valuesFrom.
func checkConfigManifest(
	findings *family.Findings, config *v1alpha1.MachineConfig, files family.Files, mayBeAdopted bool,
) jsontree.Object {
	driver := string(config.Driver)
	values := jsontree.From(config.Values)
	standIns := jsontree.Object{}
	*findings = append(*findings, credential.CheckDriverName("spec.machineConfig.driver", config.Driver)...)
	findings.Refuse(checkConfigPaths(config))
	for path, value := range findings.ValuesFrom(files, configValuesFrom, config.ValuesFrom) {
		values[path.Base()] = value.Text
		standIns[path.Base()] = value.Text
	}
	findings.RefuseUnlessAdopted(mayBeAdopted,
		problem.Worst(checkQuotes(driver, nil, nil, values), checkMachineConfig(driver, standIns, values)))
	// Only the driver's schema, which is in the cluster, tells whether a field takes text.
	for _, key := range jsontree.Keys(values) {
		field := valuesField + "." + key
		if value, isBool := values[key].(bool); isBool && !strings.EqualFold(files.Written(field), fmt.Sprint(value)) {
			findings.Warn(field, "unquoted %s is read as %t; write %[2]t, or put it in quotes if it is text",
				files.Written(field), value)
		}
	}
	return values
}

// checkInheritedCredential checks a pool that names no credential. Values is nil if its machine config is another's.
func checkInheritedCredential(
	cluster *v1alpha1.ClusterV2, files family.Files, driver string, values jsontree.Object,
) (findings family.Findings) {
	inherited := clusterCredential(cluster)
	if inherited.Ref != nil {
		return inherited.Check(files, driver)
	}
	if inherited.IsSet() || !credential.Needed(driver, rancher.NodeDriver{}, values) {
		return nil
	}
	report := findings.Fail
	// What is in Rancher may have a credential, or run on an instance profile.
	ignored := slices.Contains(cluster.Spec.Ignore, v1alpha1.JSONPointer(rancher.CloudCredential))
	if cluster.Spec.Adopt || values == nil || ignored {
		report = findings.Warn
	}
	report(inherited.RefField, "driver %s needs a cloud credential; "+
		"set it, or spec.cloudCredentialSecretName, on this MachinePool or on ClusterV2 %s", driver, cluster.Name)
	return findings
}
