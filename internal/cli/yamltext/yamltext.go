// Package yamltext writes manifests as YAML that people can read, and that every parser reads alike.
package yamltext

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	kubeyaml "k8s.io/apimachinery/pkg/util/yaml"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// Separator goes between YAML documents.
const Separator = "---\n"

var (
	// keyOrder puts what identifies a thing first, and its bulk last. Other keys go at the "*", in alphabetical order.
	keyOrder = strings.Fields(`apiVersion kind name namespace metadata templateRef clusterRef poolName adopt
		actAs keepMembers builtin projectName
		clusterID clusterName projectID region zone kubernetesVersion version
		etcdRole controlPlaneRole workerRole quantity
		initialNodeCount autoscalingMinSize enabled minNodeCount driver path key value
		* rkeConfig chartValues additionalManifest config machineConfig machineConfigRef values valuesFrom extra
		members roleTemplateNames`)

	// misread matches what some YAML 1.1 parser takes for a boolean, a null, a number, a date or a merge.
	misread = regexp.MustCompile(`(?i)^(y|n|yes|no|on|off|true|false|null|~|<<|=|[-+]?\.(inf|nan)|` +
		`[-+]?0[box][\da-f_]+|[-+]?[\d_.:,]*(e[-+]?\d+)?|\d{4}-\d\d?-\d\d?([t\s].*)?)$`)
	// unfitForBlock matches the white space that a block would lose, or hide from its reader.
	unfitForBlock = regexp.MustCompile(`^\s|\n\n$|[\r\x{85}\x{2028}\x{2029}\x{feff}]`)
)

// Encode writes one document.
func Encode(object jsontree.Object) (string, error) {
	written, err := write(nodeOf(object))
	if err != nil {
		return "", err
	}
	return written, checkSurvives(object, written)
}

func write(root *yaml.Node) (string, error) {
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := cmp.Or(encoder.Encode(root), encoder.Close())
	return out.String(), err
}

// checkSurvives makes sure that kubectl would read back the very same object.
func checkSurvives(object jsontree.Object, written string) error {
	var reread jsontree.Object
	if err := kubeyaml.Unmarshal([]byte(written), &reread); err != nil {
		return err
	}
	if changed := jsontree.Diff("", object, reread); len(changed) > 0 {
		return fmt.Errorf("%s would not survive as YAML; please report this", changed[0].Path)
	}
	return nil
}

func nodeOf(value any) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode}
	switch typed := value.(type) {
	case jsontree.Object:
		node.Kind = yaml.MappingNode
		keys := jsontree.Keys(typed)
		slices.SortStableFunc(keys, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
		for _, key := range keys {
			node.Content = append(node.Content, nodeOf(key), nodeOf(typed[key]))
		}
	case []any:
		node.Kind = yaml.SequenceNode
		for _, entry := range typed {
			node.Content = append(node.Content, nodeOf(entry))
		}
	case string:
		node.Tag = "!!str"
		node.Value = typed
		node.Style = styleOf(typed)
	case float64:
		node.Value = strconv.FormatFloat(typed, 'f', -1, 64)
	case nil:
		node.Value = "null"
	default:
		node.Value = fmt.Sprint(typed)
	}
	return node
}

func rank(key string) int {
	if !slices.Contains(keyOrder, key) {
		key = "*"
	}
	return slices.Index(keyOrder, key)
}

func styleOf(text string) yaml.Style {
	switch {
	case misread.MatchString(text), unfitForBlock.MatchString(text):
		return yaml.DoubleQuotedStyle
	case strings.Contains(text, "\n"):
		return yaml.LiteralStyle
	default:
		return 0
	}
}
