package rke2

import (
	"strings"

	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

func observeConfigs(r *store.Reader, in *Input) {
	in.Drivers = map[string]rancher.Driver{}
	in.Configs = map[rancher.ConfigReference]*record.Object{}
	for _, pool := range in.Pools {
		observeDriver(r, in, driverOf(pool))
		if ref := foreignConfig(pool); ref.Driver() != "" {
			addConfig(in, rancher.Configs(ref.Driver()).Get(r, in.Namespace, ref.Name))
		}
	}
	if in.Live == nil {
		return
	}
	for _, pool := range in.Live.Pools {
		if driver := pool.Config.Driver(); driver != "" {
			observeDriver(r, in, driver)
			config := rancher.Configs(driver).Get(r, in.Namespace, pool.Config.Name)
			if config == nil && !strings.ContainsAny(pool.Config.Name, "/%") && pool.Config.Name != "" {
				// It may have been created a moment ago.
				config = rancher.Configs(driver).Fetch(r, in.Namespace, pool.Config.Name)
			}
			addConfig(in, config)
		}
	}
}

func observeDriver(r *store.Reader, in *Input, name string) {
	if _, seen := in.Drivers[name]; seen || name == "" {
		return
	}
	var driver rancher.Driver
	definitionName := rancher.Configs(name).Resource.GroupResource().String()
	if definition := store.Definitions.Get(r, "", definitionName); definition != nil {
		driver = rancher.Driver{Kind: definition.Kind, Types: definition.Types, Defaults: definition.Defaults}
	}
	if found := rancher.NodeDrivers.Find(r, rancher.ForDriver(name)); len(found) > 0 {
		driver.NodeDriver = *found[0]
	}
	in.Drivers[name] = driver
}

// observeAllConfigs adds those that Drover made for the cluster and that no pool names. A preview does without them:
// they bear only on the name of a new config, not on a plan's steps or ID, and only a list of all would find them.
func (o observer) observeAllConfigs(r *store.Reader, in *Input) {
	observeConfigs(r, in)
	if o.options.Preview {
		return
	}
	for driver := range in.Drivers {
		for _, config := range rancher.Configs(driver).Find(r, rancher.OfCluster(in.Namespace, in.Name)) {
			addConfig(in, config)
		}
	}
}

func addConfig(in *Input, config *record.Object) {
	if config != nil {
		in.Configs[rancher.ConfigReference{Kind: config.GetKind(), Name: config.GetName()}] = config
	}
}
