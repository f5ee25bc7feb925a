package testenv

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// ServiceAccount is the user that the manager runs as, here and once installed.
const ServiceAccount = "system:serviceaccount:drover-system:drover"

// ManagerKubeconfig returns the path of a kubeconfig with exactly the manager's rights. Stop removes it.
func (e *Env) ManagerKubeconfig() (string, error) {
	_, kubeconfig, err := e.AddUser(ServiceAccount)
	if err != nil {
		return "", err
	}
	path := filepath.Join(e.scratch, "manager.kubeconfig")
	return path, os.WriteFile(path, kubeconfig, 0o600)
}

// InstallRoles gives ServiceAccount the rights in config/rbac.
func (e *Env) InstallRoles(ctx context.Context) error {
	for _, file := range []string{
		"manager/namespace.yaml", "rbac/service-account.yaml", "rbac/role.yaml", "rbac/bindings.yaml",
	} {
		if err := createAll(ctx, e.Client, filepath.Join(e.Root, "config", file)); err != nil {
			return fmt.Errorf("installing config/%s: %w", file, err)
		}
	}
	return nil
}

func createAll(ctx context.Context, server client.Client, path string) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	objects, err := Decode(content)
	for _, object := range objects {
		err = errors.Join(err, client.IgnoreAlreadyExists(server.Create(ctx, object)))
	}
	return err
}

// Decode returns the objects in a stream of YAML documents.
func Decode(content []byte) (objects []*unstructured.Unstructured, err error) {
	decoder := yaml.NewYAMLToJSONDecoder(bytes.NewReader(content))
	for {
		var object *unstructured.Unstructured
		switch err := decoder.Decode(&object); {
		case errors.Is(err, io.EOF):
			return objects, nil
		case err != nil:
			return nil, err
		case object != nil:
			objects = append(objects, object)
		}
	}
}
