package rke2

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/robfig/cron/v3"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/rule"
	"github.com/drover-dev/drover/internal/rancher"
)

// rkeConfigRules are for what Rancher hands to the nodes unread.
var rkeConfigRules = rule.Table{
	{At: "/etcd/snapshotScheduleCron", Value: snapshotSchedule},
	{At: "/etcd/snapshotRetention", Value: retention},
	{At: "/etcd/s3/retention", Value: retention},
	{At: "/etcd/s3/endpoint", Value: rule.S3Endpoint},
	{At: "/etcd/s3/bucket", Value: rule.S3Bucket},
	{At: "/etcd/s3/endpointCA", Value: rule.S3CA},
	{At: "/registries/mirrors/*/endpoint/*", Value: rule.Parses(parseMirror,
		"the nodes would skip this mirror; write a URL such as https://mirror.example.com:5000")},
	{At: "/registries/mirrors/*/rewrite/*", Key: rule.Parses(regexp.Compile,
		`the nodes would skip this rewrite; make its key a regular expression of Go's, such as "^rancher/(.*)"`)},
	{At: "/machineSelectorFiles/*/fileSources/*/*/defaultPermissions", Value: fileMode},
	{At: "/machineSelectorFiles/*/fileSources/*/*/items/*/permissions", Value: fileMode},
	{At: "/additionalManifest", Value: yamlDocuments},
}.Under(rancher.RKEConfig)

var (
	snapshotSchedule = rule.Text(isSchedule,
		`the nodes would take no scheduled snapshot; write five cron fields such as "0 */6 * * *", or "@every 6h"`)
	retention = rule.Matches(`\d+`, "Rancher ignores a negative number; write how many snapshots to keep")
	fileMode  = rule.Parses(func(mode string) (int64, error) { return strconv.ParseInt(mode, 8, 32) },
		`Rancher's agent could not write the file; give an octal mode such as "0600"`)
)

// checkCluster refuses a new value of a cluster's spec that would fail, or be ignored, only on the nodes.
func checkCluster(live, target jsontree.Object) *problem.Problem {
	version := jsontree.Get[string](target, rancher.KubernetesVersion)
	options := append(optionRules(version), rule.Rule{At: "/disable", Value: eachOf(bundledChart(target))})
	trouble := slices.Concat(rkeConfigRules, wherever(options), chartRules(target)).Check("spec", live, target)
	before := jsontree.Get[string](live, rancher.KubernetesVersion)
	if trouble == nil && isRKE2(before) && takesNumberedProfiles(before) && !takesNumberedProfiles(version) {
		// The profile that the cluster has is new to this version.
		return wherever(rule.Table{profileRule(version)}).Check("spec", nil, target)
	}
	return trouble
}

// wherever returns the rules for options in both of the fields that hold them.
func wherever(options rule.Table) rule.Table {
	return slices.Concat(options.Under(globalConfig), options.Under(selectorConfig+"/*/config"))
}

// isSchedule accepts even a schedule that never comes, such as 31 February: that leaves only snapshots on demand.
func isSchedule(schedule string) bool {
	if strings.Contains(schedule, "TZ=") && !strings.Contains(schedule, " ") {
		return false // The parser panics on a time zone with nothing after it.
	}
	_, err := cron.ParseStandard(schedule)
	return err == nil
}

func parseMirror(endpoint string) (*url.URL, error) {
	if !strings.Contains(endpoint, "://") {
		endpoint = "//" + endpoint
	}
	return url.Parse(endpoint)
}

func yamlDocuments(value any) string {
	reader := yaml.NewYAMLReader(bufio.NewReader(strings.NewReader(text.JSON(value))))
	for number := 1; ; number++ {
		document, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return ""
		}
		if err == nil {
			_, err = yaml.ToJSON(document)
		}
		if err != nil {
			// The parser's error could quote a secret.
			return fmt.Sprintf("the cluster would apply none of it, as document %d is not YAML; correct that", number)
		}
	}
}
