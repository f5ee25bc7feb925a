package compat

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/stretchr/testify/require"
	apiextv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/yaml"

	"github.com/drover-dev/drover/controllers/metrics"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli"
)

const (
	root = "../.."
	// anyEntry stands in a path for a list's index or a map's key.
	anyEntry = jsontree.AnyEntry

	optional  = "optional"
	defaultIs = "default="
)

// surface returns what today's Drover offers. The fixture gives the CLI something to print.
func (f *fixture) surface(t *testing.T) surface {
	s := surface{}
	for _, crd := range droverCRDs(t) {
		names := crd.Spec.Names
		s.add("kind "+names.Kind, slices.Concat([]string{names.Plural}, names.ShortNames, names.Categories)...)
		s.addSchema("crd "+names.Kind+" ", *crd.Spec.Versions[0].Schema.OpenAPIV3Schema)
	}
	s.addGoAPI(t)
	s.addManagerFlags(t)
	s.addCommand(cli.New())
	s.addMetrics()
	s.addJSONKeys(t)

	values, err := os.ReadFile(root + "/charts/drover/values.yaml")
	require.NoError(t, err)
	s.addDocument(t, "chart ", values)
	for _, command := range []string{
		"plan -f -", "status -A", "status prod -n rke2", "status prod -n rolling", "snapshots prod -n snapshotting",
	} {
		output, _ := f.drover(t, command+" -o json", f.manifests)
		s.addDocument(t, "output "+strings.Fields(command)[0]+" ", []byte(output))
	}
	return s
}

func droverCRDs(t *testing.T) []*apiextv1.CustomResourceDefinition {
	found := envtest.CRDInstallOptions{Paths: []string{root + "/config/crd/bases"}, ErrorIfPathMissing: true}
	require.NoError(t, envtest.ReadCRDFiles(&found))
	return found.CRDs
}

func (s surface) addSchema(name string, schema apiextv1.JSONSchemaProps) {
	for key, property := range schema.Properties {
		s.addField(name+"/"+key, property)
		if !slices.Contains(schema.Required, key) {
			s.add(name+"/"+key, optional)
		}
	}
	if schema.Items != nil {
		s.addField(name+"/"+anyEntry, *schema.Items.Schema)
	}
	if schema.AdditionalProperties != nil {
		s.addField(name+"/"+anyEntry, *schema.AdditionalProperties.Schema)
	}
}

// limit matches the keywords of a schema that refuse some values of its type.
var limit = regexp.MustCompile(`^(enum|pattern|format|min|max|x-kubernetes-validations)`)

func (s surface) addField(name string, schema apiextv1.JSONSchemaProps) {
	s.add(name, cmp.Or(schema.Type, "integer-or-string"))
	for _, value := range schema.Enum {
		s.add(name, "enum="+string(value.Raw))
	}
	if schema.Default != nil {
		s.add(name, defaultIs+string(schema.Default.Raw))
	}
	if schema.XListType != nil {
		s.add(name, strings.Join(append([]string{*schema.XListType}, schema.XListMapKeys...), ","))
	}
	own := schema
	own.Properties, own.Items = nil, nil
	if schema.Type != "object" && !slices.ContainsFunc(jsontree.Keys(jsontree.From(own)), limit.MatchString) {
		s.add(name, "unlimited")
	}
	s.addSchema(name, schema)
}

// addGoAPI covers reasons, labels and annotations too, as the values of their constants.
func (s surface) addGoAPI(t *testing.T) {
	files, err := filepath.Glob(root + "/api/*/*.go")
	require.NoError(t, err)
	for _, file := range files {
		if strings.HasSuffix(file, "_test.go") || strings.Contains(file, "zz_generated") {
			continue
		}
		source, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.SkipObjectResolution)
		require.NoError(t, err)
		ast.FileExports(source)
		for node := range ast.Preorder(source) {
			s.addDeclaration("go "+source.Name.Name+".", node)
		}
	}
}

func (s surface) addDeclaration(prefix string, node ast.Node) {
	switch node := node.(type) {
	case *ast.ValueSpec:
		s.add(prefix + node.Names[0].Name)
		if literal, ok := node.Values[0].(*ast.BasicLit); ok {
			s.add(prefix+node.Names[0].Name, literal.Value)
		}
	case *ast.FuncDecl:
		if node.Recv != nil {
			prefix += strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*") + "."
		}
		s.add(prefix+node.Name.Name, types.ExprString(node.Type))
	case *ast.TypeSpec:
		fields, isStruct := node.Type.(*ast.StructType)
		if !isStruct {
			s.add(prefix+node.Name.Name, types.ExprString(node.Type))
			return
		}
		for _, field := range fields.Fields.List {
			s.add(prefix+node.Name.Name, fmt.Sprint(field.Names, " ", types.ExprString(field.Type)))
		}
	}
}

var flagHelp = regexp.MustCompile(`(?m)^ +(--[-a-z]+)(?: (\w+))?  .*?(?:\(default (.*)\))?$`)

func (s surface) addManagerFlags(t *testing.T) {
	command := exec.CommandContext(t.Context(), "go", "run", "./cmd/manager", "--help")
	command.Dir = root
	help, _ := command.CombinedOutput() // pflag's exit code for --help differs between its versions.
	flags := flagHelp.FindAllStringSubmatch(string(help), -1)
	require.NotEmpty(t, flags, string(help))
	for _, flag := range flags {
		s.add("manager "+flag[1], cmp.Or(flag[2], "bool"), defaultIs+flag[3])
	}
}

func (s surface) addCommand(command *cobra.Command) {
	name := "cli " + command.CommandPath()
	s.add(name, command.Aliases...)
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		s.add(name+" --"+flag.Name, flag.Value.Type())
		if flag.Shorthand != "" {
			s.add(name+" --"+flag.Name, "-"+flag.Shorthand)
		}
		// The root's flags are kubectl's, and their defaults depend on the machine.
		if command.HasParent() {
			s.add(name+" --"+flag.Name, defaultIs+flag.DefValue)
		}
	})
	for _, child := range command.Commands() {
		s.addCommand(child)
	}
}

var seriesDescription = regexp.MustCompile(`fqName: "(\w+)".*variableLabels: \{(.*)\}\}`)

func (s surface) addMetrics() {
	descriptions := make(chan *prometheus.Desc)
	go func() {
		defer close(descriptions)
		metrics.NewCollector(nil, nil).Describe(descriptions)
	}()
	for description := range descriptions {
		parts := seriesDescription.FindStringSubmatch(description.String())
		s.add("metric "+parts[1], strings.Split(parts[2], ",")...)
	}
}

var jsonKey = regexp.MustCompile(`json:"(\w+)`)

// addJSONKeys covers the keys that the CLI can print and the fixture gives it no cause to.
func (s surface) addJSONKeys(t *testing.T) {
	for _, printer := range []string{"cli", "cli/doctor", "cli/preview"} {
		files, err := filepath.Glob(root + "/internal/" + printer + "/*.go")
		require.NoError(t, err)
		for _, file := range slices.DeleteFunc(files, func(file string) bool {
			return strings.HasSuffix(file, "_test.go")
		}) {
			source, err := os.ReadFile(file)
			require.NoError(t, err)
			for _, match := range jsonKey.FindAllSubmatch(source, -1) {
				s.add("output key " + string(match[1]))
			}
		}
	}
}

// addDocument adds the keys of some YAML or JSON.
func (s surface) addDocument(t *testing.T, name string, document []byte) {
	var value any
	require.NoError(t, yaml.Unmarshal(document, &value))
	s.addValue(name, value)
}

func (s surface) addValue(name string, value any) {
	// The old and new values of a change are data.
	if strings.HasSuffix(name, "/old") || strings.HasSuffix(name, "/new") {
		s.add(name)
		return
	}
	switch value := value.(type) {
	case jsontree.Object:
		s.add(name, "object")
		for key, below := range value {
			s.addValue(name+"/"+key, below)
		}
	case []any:
		s.add(name, "array")
		for _, entry := range value {
			s.addValue(name+"/"+anyEntry, entry)
		}
	default:
		s.add(name, strings.Replace(fmt.Sprintf("%T", value), "float64", "number", 1))
	}
}
