// Package validate checks a set of manifests with no cluster: each against its CRD and the
// controllers' own rules, and all of them against each other.
package validate

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/manifest"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/suggest"
)

// Report is what Check found, in the order of the documents.
type Report struct {
	// Manifests counts the objects of Drover's kinds.
	Manifests int
	Errors    []error
	// Warnings are errors unless the cluster holds something that the files do not.
	Warnings []error
}

const (
	kindSecret      = "Secret"
	kindCredential  = "CloudCredential"
	kindClusterV2   = "ClusterV2"
	kindMachinePool = "MachinePool"
	kindGKECluster  = "GKECluster"
	kindGKENodePool = "GKENodePool"
	kindBackup      = "EtcdBackup"
	kindRestore     = "EtcdRestore"
)

type identity struct{ kind, namespace, name string }

// object is a document in the set. For one of Drover's kinds, typed holds its Go type.
type object struct {
	*manifest.Document
	identity
	typed v1alpha1.Manifest
}

var constructors = map[string]func() v1alpha1.Manifest{
	kindCredential:  func() v1alpha1.Manifest { return &v1alpha1.CloudCredential{} },
	kindClusterV2:   func() v1alpha1.Manifest { return &v1alpha1.ClusterV2{} },
	kindMachinePool: func() v1alpha1.Manifest { return &v1alpha1.MachinePool{} },
	kindGKECluster:  func() v1alpha1.Manifest { return &v1alpha1.GKECluster{} },
	kindGKENodePool: func() v1alpha1.Manifest { return &v1alpha1.GKENodePool{} },
	kindBackup:      func() v1alpha1.Manifest { return &v1alpha1.EtcdBackup{} },
	kindRestore:     func() v1alpha1.Manifest { return &v1alpha1.EtcdRestore{} },
}

type checker struct {
	Report
	manifests []*object
	objects   map[identity]*object
	// claims holds the first to have asked for each thing that only one may have.
	claims map[string]*object
	// missed holds what has been warned of as not in the files.
	missed map[identity]bool
}

// Check checks documents, taking those that name no namespace to be in the given one. They are
// checked against each other only once each passes by itself, so that one mistake gives one error.
func Check(documents []manifest.Document, namespace string) Report {
	c := checker{objects: map[identity]*object{}, claims: map[string]*object{}, missed: map[identity]bool{}}
	for i := range documents {
		c.add(&documents[i], namespace)
	}
	if c.Manifests == 0 {
		c.Errors = append(c.Errors, errors.New("the files hold none of Drover's manifests; check the paths given with -f"))
	}
	if len(c.Errors) == 0 {
		for _, o := range c.manifests {
			c.check(o)
		}
	}
	return c.Report
}

func (c *checker) add(d *manifest.Document, namespace string) {
	named := unstructured.Unstructured{Object: d.Object}
	o := &object{Document: d, identity: identity{named.GetKind(), cmp.Or(named.GetNamespace(), namespace), named.GetName()}}
	if named.GetAPIVersion() != v1alpha1.GroupVersion.String() {
		c.addSecret(o, named.GroupVersionKind().Group)
		return
	}
	c.Manifests++
	if errs := d.Admit(nil); len(errs) > 0 {
		c.Errors = append(c.Errors, errs...)
		return
	}
	o.typed = constructors[o.kind]()
	if err := jsontree.Into(d.Object, o.typed); err != nil {
		c.fail(o, "", "%v", err)
	} else if first := c.objects[o.identity]; first != nil {
		c.fail(o, "metadata.name", "is also declared at %s; remove one of the two", first.Where())
	}
	c.objects[o.identity], c.manifests = o, append(c.manifests, o)
}

func (c *checker) check(o *object) {
	switch typed := o.typed.(type) {
	case *v1alpha1.CloudCredential:
		c.checkCredential(o, typed)
	case *v1alpha1.ClusterV2:
		c.checkClusterV2(o, typed)
	case *v1alpha1.MachinePool:
		c.checkMachinePool(o, typed)
	case *v1alpha1.GKECluster:
		c.checkGKECluster(o, typed)
	case *v1alpha1.GKENodePool:
		c.checkMembership(o, kindGKECluster, typed.Spec.ClusterRef, typed.PoolName())
	case *v1alpha1.EtcdBackup:
		c.follow(o, "spec.clusterRef.name", kindClusterV2, typed.Spec.ClusterRef.Name)
	case *v1alpha1.EtcdRestore:
		c.checkRestore(o, typed.Spec)
	}
}

func (c *checker) fail(o *object, field, format string, args ...any) {
	c.Errors = append(c.Errors, o.Errorf(field, format, args...))
}

func (c *checker) warn(o *object, field, format string, args ...any) {
	c.Warnings = append(c.Warnings, o.Errorf(field, format, args...))
}

var leadingField = regexp.MustCompile(`^(spec\.[\w.\[\]]+):? (.*)`)

// refuse reports a controller's problem at the field that its message starts with, or else at the given one.
func (c *checker) refuse(o *object, field string, problem *plan.Problem) {
	if problem == nil {
		return
	}
	message := problem.Message
	if parts := leadingField.FindStringSubmatch(message); parts != nil && !strings.HasPrefix(parts[2], "or ") {
		field, message = parts[1], parts[2]
	}
	c.fail(o, field, "%s", message)
}

// claim reports whether o is the first to ask for a thing, and refuses it otherwise.
func (c *checker) claim(o *object, field, thing, remedy string) bool {
	first := c.claims[thing]
	if first != nil {
		c.fail(o, field, "%s is already claimed by %s %s at %s; %s", thing, first.kind, first.name, first.Where(), remedy)
		return false
	}
	c.claims[thing] = o
	return true
}

// follow returns the object that a field refers to, or nil. It warns once of each that the files lack.
func (c *checker) follow(from *object, field, kind, name string) *object {
	wanted := identity{kind, from.namespace, name}
	if found := c.objects[wanted]; found != nil || c.missed[wanted] {
		return found
	}
	c.missed[wanted] = true
	const advice = "add it, unless it exists in the cluster"
	var neighbours []string
	var elsewhere *object
	for id := range c.objects {
		switch {
		case id.kind != kind:
		case id.namespace == from.namespace:
			neighbours = append(neighbours, id.name)
		case id.name == name && (elsewhere == nil || id.namespace < elsewhere.namespace):
			elsewhere = c.objects[id]
		}
	}
	slices.Sort(neighbours)
	hint := suggest.Hint(name, neighbours, advice)
	if elsewhere != nil {
		hint = fmt.Sprintf("the one at %s is in another namespace, and references never cross namespaces", elsewhere.Where())
	}
	c.warn(from, field, "%s %q is not in the files; %s", kind, name, hint)
	return nil
}
