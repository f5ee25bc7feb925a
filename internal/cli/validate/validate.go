// Package validate checks a set of manifests with no cluster: each against its CRD and the
// controllers' own rules, and all of them against each other.
package validate

import (
	"cmp"
	"errors"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/files"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// Report is what Check found, in the order of the documents.
type Report struct {
	// Manifests counts the objects of Drover's kinds.
	Manifests int
	Errors    []error
	// Warnings are errors unless the cluster holds something that the files do not.
	Warnings []error
}

const kindSecret = "Secret"

type identity struct{ kind, namespace, name string }

// object is a document in the set. For one of Drover's kinds, typed holds its Go type.
type object struct {
	*files.Document
	identity
	typed runtime.Object
	// undecodable is set once a Secret's data has been refused.
	undecodable bool
}

// scheme knows the Go type of each of Drover's kinds.
var scheme = runtime.NewScheme()

func init() { utilruntime.Must(v1alpha1.AddToScheme(scheme)) }

type checker struct {
	Report
	manifests []*object
	objects   map[identity]*object
	// machinePools holds those of each ClusterV2.
	machinePools map[identity][]*object
	// claims holds the first to have asked for each thing that only one may have.
	claims map[string]*object
	// missed holds what has been warned of as not in the files.
	missed map[identity]bool
	// cleared is by kind and namespace.
	cleared map[identity]gate.Cleared
}

// Check checks documents, taking those that name no namespace to be in the given one. They are
// checked against each other only once each passes by itself, so that one mistake gives one error.
func Check(documents []files.Document, namespace string) Report {
	c := checker{
		objects: map[identity]*object{}, machinePools: map[identity][]*object{},
		claims: map[string]*object{}, missed: map[identity]bool{}, cleared: map[identity]gate.Cleared{},
	}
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

func (c *checker) add(d *files.Document, namespace string) {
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
	if err := o.decode(); err != nil {
		c.fail(o, "", "%v", err)
	} else if first := c.objects[o.identity]; first != nil {
		c.fail(o, "metadata.name", "is also declared at %s; remove one of the two", first.Where())
	}
	c.objects[o.identity] = o
	c.manifests = append(c.manifests, o)
	if o.kind == v1alpha1.KindMachinePool {
		cluster := identity{v1alpha1.KindClusterV2, o.namespace, clusterNameOf(o)}
		c.machinePools[cluster] = append(c.machinePools[cluster], o)
	}
}

func (o *object) decode() (err error) {
	if o.typed, err = scheme.New(v1alpha1.GroupVersion.WithKind(o.kind)); err != nil {
		return err
	}
	return jsontree.Into(o.Object, o.typed)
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
		c.checkGKENodePool(o, typed)
	case *v1alpha1.EtcdBackup:
		c.follow(o, "spec.clusterRef.name", v1alpha1.KindClusterV2, typed.Spec.ClusterRef.Name)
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

// refuse reports a controller's problem at its own field, or else at the given one.
func (c *checker) refuse(o *object, field string, trouble *problem.Problem) {
	if trouble == nil {
		return
	}
	c.fail(o, cmp.Or(trouble.Field, field), "%s", trouble.Detail)
}

// refuseIfNew warns of a value that the controller refuses unless Rancher's cluster has it already, which the files do not tell.
func (c *checker) refuseIfNew(o *object, trouble *problem.Problem) {
	if trouble != nil {
		c.warn(o, trouble.Field, "%s. Drover refuses this, unless the cluster already has it", trouble.Detail)
	}
}

// refuseUnlessAdopted reports a value that works nowhere. It only warns if the manifest takes over what may have it already.
func (c *checker) refuseUnlessAdopted(o *object, adopts bool, trouble *problem.Problem) {
	if trouble == nil || adopts {
		c.refuseIfNew(o, trouble)
		return
	}
	c.refuse(o, "spec", trouble)
}

// adopts reports whether a cluster, which is nil if the files lack it, may be one that Drover did not create.
func adopts(cluster *object) bool {
	return cluster == nil || jsontree.Get[bool](cluster.Object, "/spec/adopt") ||
		jsontree.Get[bool](cluster.Object, "/spec/imported")
}
