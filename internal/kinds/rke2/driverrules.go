package rke2

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/rule"
)

const valuesField = "spec.machineConfig.values"

// driverRules is what one of Rancher's own node drivers needs beyond its schema, in which nearly all is a string.
type driverRules struct {
	// integers and decimals are the fields that it reads as numbers.
	integers, decimals []string
	values             rule.Table
	clashes            []clash
}

// clash is a value that a driver rejects because of the others.
type clash struct {
	field   string
	occurs  func(value func(field string) string) bool
	message string
}

var builtInDrivers = map[string]driverRules{
	"amazonec2": {
		integers: []string{"rootSize", "blockDurationMinutes", "retries", "ipv6AddressCount"},
		decimals: []string{"spotPrice"},
		values: rule.Table{
			{At: "/httpEndpoint", Value: rule.OneOf("the driver", "enabled", "disabled")},
			{At: "/httpProtocolIpv6", Value: rule.OneOf("the driver", "enabled", "disabled")},
			{At: "/httpTokens", Value: rule.OneOf("the driver", "optional", "required")},
			{At: "/tags", Value: rule.Text(isPairs,
				`the driver reads keys and values in turn; write them as "key1,value1,key2,value2"`)},
		},
		clashes: []clash{
			needs("keypairName", "sshKeyContents"),
			needs("insecureTransport", "endpoint"),
			{"zone", func(value func(string) string) bool {
				region := value("region")
				return value("endpoint") == "" && region != "" && strings.HasPrefix(value("zone"), region)
			}, "the driver puts the region before it; write only the rest, such as a"},
		},
	},
	"azure":        {integers: []string{"dockerPort", "faultDomainCount", "updateDomainCount", "diskSize"}},
	"digitalocean": {integers: []string{"sshPort"}},
	"exoscale":     {integers: []string{"diskSize"}},
	"google":       {integers: []string{"diskSize"}},
	"harvester": {
		integers: []string{"cpuCount", "memorySize", "reservedMemorySize", "diskSize", "sshPort"},
		values: rule.Table{
			{At: "/diskInfo", Value: rule.Text(isDiskInfo, `the driver takes JSON with a size and an image or storage `+
				`class for each disk; write such as `+
				`{"disks":[{"imageName":"default/ubuntu","size":40,"bootOrder":1}]}`)},
			{At: "/networkInfo", Value: rule.Text(isNetworkInfo, `the driver takes JSON with a network for each `+
				`interface; write such as {"interfaces":[{"networkName":"default/vlan1"}]}`)},
			{At: "/vgpuInfo", Value: rule.Text(isVGPUInfo,
				`the driver takes JSON; write such as `+
					`{"vGPURequests":[{"name":"gpu1","deviceName":"nvidia.com/A2-2Q"}]}`)},
		},
		clashes: []clash{needs("enableSecureBoot", "enableEfi")},
	},
	"openstack": {
		integers: []string{"ipVersion", "sshPort", "activeTimeout", "volumeSize"},
		values: rule.Table{
			{At: "/endpointType", Value: rule.OneOf("the driver", "publicURL", "internalURL", "adminURL")},
		},
		clashes: []clash{
			excludes("flavorName", "flavorId"), excludes("imageName", "imageId"), excludes("netName", "netId"),
			needs("keypairName", "privateKeyFile"), needs("privateKeyFile", "keypairName"),
		},
	},
	"vmwarevsphere": {
		integers: []string{"cpuCount", "memorySize", "diskSize", "vcenterPort", "sshPort", "gracefulShutdownTimeout"},
		values: rule.Table{
			{At: "/creationType", Value: rule.OneOf("the driver", "vm", "template", "library", "legacy")},
		},
		clashes: []clash{{"creationType", func(value func(string) string) bool {
			return value("creationType") != "" && value("creationType") != "legacy" && value("cloneFrom") == ""
		}, "the driver needs cloneFrom with it; set that"}},
	},
}

func needs(field, other string) clash {
	return clash{field, func(value func(string) string) bool { return value(field) != "" && value(other) == "" },
		"the driver needs " + other + " with it; set that"}
}

func excludes(field, other string) clash {
	return clash{field, func(value func(string) string) bool { return value(field) != "" && value(other) != "" },
		"the driver rejects it beside " + other + "; remove one of the two"}
}

func (c clash) occursIn(values jsontree.Object) bool {
	return c.occurs(func(field string) string {
		if jsontree.IsZero(values[field]) || values[field] == "false" {
			return ""
		}
		return text.JSON(values[field])
	})
}

var decimal = rule.Parses(parseDecimal, "the driver takes only a number; write one such as 0.25, with no unit")

func parseDecimal(number string) (float64, error) { return strconv.ParseFloat(number, 64) }

// checkMachineConfig refuses a value with which a built-in driver could make no machine, unless the pool had it.
func checkMachineConfig(driver string, had, values jsontree.Object) *problem.Problem {
	known := builtInDrivers[driver]
	rules := slices.Clone(known.values)
	for _, field := range known.integers {
		rules = append(rules, rule.Rule{At: jsontree.Path("").Child(field), Value: rule.Integer})
	}
	for _, field := range known.decimals {
		rules = append(rules, rule.Rule{At: jsontree.Path("").Child(field), Value: decimal})
	}
	if trouble := rules.Check(valuesField, had, values); trouble != nil {
		return trouble
	}
	for _, c := range known.clashes {
		if c.occursIn(values) && !c.occursIn(had) {
			return problem.At(valuesField+"."+c.field).Invalid("%s", c.message)
		}
	}
	return nil
}

func isDiskInfo(value string) bool {
	type disk struct {
		ImageName, StorageClassName, Bus, Type string
		Size                                   int
		BootOrder                              uint
		HotPlugAble                            bool
	}
	var info struct{ Disks []disk }
	return json.Unmarshal([]byte(value), &info) == nil && !slices.ContainsFunc(info.Disks, func(d disk) bool {
		return d.Size <= 0 || d.ImageName+d.StorageClassName == ""
	})
}

func isNetworkInfo(value string) bool {
	type card struct{ NetworkName, MACAddress, Model, Type string }
	var info struct{ Interfaces []card }
	return json.Unmarshal([]byte(value), &info) == nil &&
		!slices.ContainsFunc(info.Interfaces, func(c card) bool { return c.NetworkName == "" })
}

func isVGPUInfo(value string) bool {
	var info struct {
		VGPURequests []struct{ Name, DeviceName string }
	}
	return json.Unmarshal([]byte(value), &info) == nil
}

// isPairs accepts a trailing comma, of which the driver only warns.
func isPairs(list string) bool {
	return strings.Count(list, ",")%2 == 1 || strings.HasSuffix(list, ",")
}
