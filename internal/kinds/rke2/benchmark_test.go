package rke2

import (
	"fmt"
	"testing"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/rancher"
)

// fullSizeDriver returns a driver with as many fields as amazonec2, and the 8 kB schema that Rancher pins for it.
func fullSizeDriver() (driver rancher.Driver, pinned string) {
	driver = ec2Driver()
	for i := len(driver.Types); i < 44; i++ {
		field := fmt.Sprint("option", i)
		driver.Types[field], driver.Defaults[field] = "string", "default"
	}
	fields := jsontree.Object{}
	for field, fieldType := range driver.Types {
		fields[field] = jsontree.Object{
			"type": fieldType, "create": true, "update": true, "description": fmt.Sprintf("%105s", field),
		}
	}
	return driver, text.JSON(jsontree.Object{"resourceFields": fields})
}

func BenchmarkDecide(b *testing.B) {
	const machines = ", quantity: 3, machineConfig: {driver: amazonec2, values: {instanceType: m6i.large, " +
		"rootSize: 80, securityGroup: [nodes]}}"
	driver, pinned := fullSizeDriver()
	w := newWorld(b, usualSetup+`, clusterMetadata: {labels: {team: data}}, rkeConfig: {
		machineGlobalConfig: {cni: cilium, disable: [rke2-ingress-nginx]},
		chartValues: {rke2-cilium: {kubeProxyReplacement: true}},
		etcd: {snapshotScheduleCron: "0 */5 * * *", snapshotRetention: 5}, upgradeStrategy: {workerConcurrency: "1"}}`)
	w.disturb = func(in *Input) { in.Drivers["amazonec2"] = driver }
	w.setPool("etcd", "etcdRole: true"+machines)
	w.setPool("control", "controlPlaneRole: true"+machines)
	w.setPool("workers", "workerRole: true, labels: {tier: apps}"+machines)

	measure := func(name string, writes int) {
		in := w.observe()
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if got := len(in.Decide(noon).Writes); got != writes {
					b.Fatalf("%d writes, want %d", got, writes)
				}
			}
		})
	}
	measure("creation", len(w.pools)+1)
	w.converge()
	for _, pool := range w.pools {
		jsontree.Set(w.entry(pool.Name), rancher.PinnedSchema, pinned)
	}
	measure("converged", 0)
}
