package main

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"strings"
	"text/template"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/drover-dev/drover/test/testenv"
)

// cluster is one member of the fleet. All names have the same length.
type cluster struct {
	Name string
	// Templated is set for the half that has the template, and so its policy.
	Templated bool
	// Ring is the label by which the policy finds its canaries.
	Ring string
	// Edit is the value of the annotation that harmless edits change.
	Edit string
}

type pool struct {
	Name, InstanceType, Zone string
	ControlPlane             bool
}

const (
	namePrefix      = "site-"
	machinesPerPool = 3
)

var pools = []pool{
	{Name: "control-plane", InstanceType: "m6i.large", Zone: "a", ControlPlane: true},
	{Name: "workers-a", InstanceType: "m6i.xlarge", Zone: "a"},
	{Name: "workers-b", InstanceType: "m6i.xlarge", Zone: "b"},
}

func newFleet(size int) []cluster {
	fleet := make([]cluster, size)
	for i := range fleet {
		fleet[i] = cluster{Name: fmt.Sprintf("%s%05d", namePrefix, i), Templated: (size-i)%2 == 1, Ring: "settled"}
		// They are the last of each ten, as slots go by name, and the first would otherwise be right by chance.
		if (size-1-i)%canaryEvery == 0 {
			fleet[i].Ring = canaryRing
		}
	}
	return fleet
}

// ID returns the name of the management Cluster.
func (c cluster) ID() string { return "c-m-" + digest(8, c.Name) }

// poolOf is what the templates of a pool's objects are given.
type poolOf struct {
	pool
	Cluster cluster
	// Config is the name of the machine config, once there is one.
	Config string
}

// Pools returns the cluster's pools.
func (c cluster) Pools() (of []poolOf) {
	for _, p := range pools {
		of = append(of, poolOf{pool: p, Cluster: c})
	}
	return of
}

// FullName names the pool's manifest and its MachineDeployment.
func (p poolOf) FullName() string { return p.Cluster.Name + "-" + p.Name }

// digest stands in for hashes and generated names.
func digest(length int, of ...any) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, of...)))[:length]
}

func uid(of ...any) string {
	hex := digest(32, of...)
	return strings.Join([]string{hex[:8], hex[8:12], hex[12:16], hex[16:20], hex[20:]}, "-")
}

//go:embed objects
var objectFiles embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"digest": digest, "uid": uid, "words": strings.Fields, "quantity": func() int { return machinesPerPool },
}).ParseFS(objectFiles, "objects/*"))

// render fills in a file of objects/.
func render(file string, data any) ([]byte, error) {
	var text bytes.Buffer
	err := templates.ExecuteTemplate(&text, file, data)
	return text.Bytes(), err
}

func renderObjects(file string, data any) ([]*unstructured.Unstructured, error) {
	text, err := render(file, data)
	if err != nil {
		return nil, err
	}
	return testenv.Decode(text)
}
