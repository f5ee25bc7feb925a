package export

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

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
)

// Separator goes between YAML documents.
const Separator = "---\n"

var (
	// keyOrder puts what identifies a thing first, and its bulk last. Other keys go at the "*", in alphabetical order.
	keyOrder = strings.Fields(`apiVersion kind name namespace metadata clusterRef poolName adopt
		clusterID clusterName projectID region zone kubernetesVersion version
		etcdRole controlPlaneRole workerRole quantity
		initialNodeCount autoscalingMinSize enabled minNodeCount driver path key value
		* rkeConfig chartValues additionalManifest config machineConfig machineConfigRef values valuesFrom extra`)

	// misread matches what some YAML 1.1 parser takes for a boolean, a null, a number, a date or a merge.
	misread = regexp.MustCompile(`(?i)^(y|n|yes|no|on|off|true|false|null|~|<<|=|[-+]?\.(inf|nan)|` +
		`[-+]?0[box][\da-f_]+|[-+]?[\d_.:,]*(e[-+]?\d+)?|\d{4}-\d\d?-\d\d?([t\s].*)?)$`)
	// unfitForBlock matches the white space that a block would lose, or hide from its reader.
	unfitForBlock = regexp.MustCompile(`^\s|\n\n$|[\r\x{85}\x{2028}\x{2029}\x{feff}]`)
)

// YAML returns the cluster's manifests. It holds none of SecretData.
func (c *Cluster) YAML() (string, error) {
	documents := make([]string, len(c.Manifests))
	for i, manifest := range c.Manifests {
		var err error
		if documents[i], err = encode(manifest); err != nil {
			name := jsontree.Get[string](manifest, "/metadata/name")
			return "", fmt.Errorf("writing %s %s: %w", manifest["kind"], name, err)
		}
	}
	return strings.Join(documents, Separator), nil
}

// Secret returns the Secret that the cluster's valuesFrom needs, or nil.
func (c *Cluster) Secret() jsontree.Object {
	if len(c.SecretData) == 0 {
		return nil
	}
	return jsontree.Object{
		"apiVersion": "v1", "kind": kindSecret, "stringData": jsontree.From(c.SecretData),
		"metadata": jsontree.Object{
			"name": c.SecretName, "namespace": c.Namespace, "labels": jsontree.Object{v1alpha1.SourceLabel: "true"},
		},
	}
}

// SecretYAML returns Secret as a document, or "".
func (c *Cluster) SecretYAML() (string, error) {
	if secret := c.Secret(); secret != nil {
		return encode(secret)
	}
	return "", nil
}

// encode writes one document, and makes sure that kubectl would read back the very same object.
func encode(object jsontree.Object) (string, error) {
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if err := cmp.Or(encoder.Encode(nodeOf(object)), encoder.Close()); err != nil {
		return "", err
	}
	var reread jsontree.Object
	if err := kubeyaml.Unmarshal(out.Bytes(), &reread); err != nil {
		return "", err
	}
	if changed := jsontree.Diff("", object, reread); len(changed) > 0 {
		return "", fmt.Errorf("%s would not survive as YAML; please report this", changed[0].Path)
	}
	return out.String(), nil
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
