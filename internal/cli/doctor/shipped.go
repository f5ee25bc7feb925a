package doctor

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/drover-dev/drover/config"
)

// shipped is what this release installs. It is read from the files that do so, and so never falls behind them.
type shipped struct {
	crds    []string
	objects []shippedObject
}

// shippedObject holds what matters of a ServiceAccount, a role, a binding or a policy.
type shippedObject struct {
	metav1.TypeMeta
	Metadata metav1.ObjectMeta
	Rules    []rbacv1.PolicyRule
	RoleRef  rbacv1.RoleRef
}

func readShipped() (s shipped, err error) {
	crdFiles, err := fs.Glob(config.CRDs, "crd/bases/*.yaml")
	if err != nil {
		return s, err
	}
	for _, file := range crdFiles {
		group, plural, _ := strings.Cut(strings.TrimSuffix(path.Base(file), ".yaml"), "_")
		s.crds = append(s.crds, plural+"."+group)
	}
	files, err := fs.Glob(config.Access, "*/*.yaml")
	if err != nil {
		return s, err
	}
	for _, file := range files {
		if err := s.readFile(file); err != nil {
			return s, err
		}
	}
	return s, nil
}

func (s *shipped) readFile(name string) error {
	file, err := config.Access.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	decoder := yaml.NewYAMLToJSONDecoder(file)
	for {
		var object shippedObject
		if err := decoder.Decode(&object); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		s.objects = append(s.objects, object)
	}
}

func (s shipped) ofKind(kinds ...string) []shippedObject {
	return slices.DeleteFunc(slices.Clone(s.objects), func(object shippedObject) bool {
		return !slices.Contains(kinds, object.Kind)
	})
}

// defaultManager returns the manager as config/ installs it.
func (s shipped) defaultManager() manager {
	account := s.ofKind("ServiceAccount")[0].Metadata
	return manager{namespace: account.Namespace, serviceAccount: account.Name}
}

// rancherCRDs returns the CRDs that the manager's roles name. Those of node drivers come and go, and are not named.
func (s shipped) rancherCRDs() (names []string) {
	for _, right := range s.rightsOf(s.defaultManager()) {
		isRanchers := strings.HasSuffix(right.Group, ".cattle.io") || strings.HasSuffix(right.Group, ".x-k8s.io")
		if isRanchers && right.Resource != rbacv1.ResourceAll && !strings.Contains(right.Resource, "/") {
			names = append(names, right.Resource+"."+right.Group)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
