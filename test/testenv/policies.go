package testenv

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// installPolicies applies config/policy, and returns once the API server enforces it.
func (e *Env) installPolicies(ctx context.Context) error {
	//nolint:gosec // The paths are the environment's own.
	kubectl := exec.CommandContext(ctx, filepath.Join(e.Assets, "kubectl"), "--kubeconfig", e.Kubeconfig,
		"--cache-dir", e.scratch, "create", "--validate=false", "--kustomize",
		filepath.Join(e.Root, "config", "policy"))
	if output, err := kubectl.CombinedOutput(); err != nil {
		return fmt.Errorf("installing the admission policies: %w\n%s", err, output)
	}
	author, err := e.authorWithoutRights(ctx)
	if err != nil {
		return err
	}
	// The API server learns of bindings in the order of their creation, and drover-secrets is the last.
	probe := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "drover.dev/v1alpha1", "kind": "CloudCredential",
		"metadata": map[string]any{"namespace": metav1.NamespaceDefault, "name": "probe"},
		"spec":     map[string]any{"driver": "s3", "secretRef": map[string]any{"name": "probe"}},
	}}
	var answer error
	err = wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, 2*time.Minute, true,
		func(ctx context.Context) (bool, error) {
			answer = author.Create(ctx, probe.DeepCopy(), client.DryRunAll)
			return answer != nil && strings.Contains(answer.Error(), "drover-secrets"), nil
		})
	if err != nil {
		return fmt.Errorf("waiting for the admission policies, the last answer being %q: %w", fmt.Sprint(answer), err)
	}
	return nil
}

// authorWithoutRights returns a client that may create CloudCredentials, but read no Secret.
func (e *Env) authorWithoutRights(ctx context.Context) (client.Client, error) {
	meta := metav1.ObjectMeta{Namespace: metav1.NamespaceDefault, Name: "policy-probe"}
	for _, obj := range []client.Object{
		&rbacv1.Role{ObjectMeta: meta, Rules: []rbacv1.PolicyRule{
			{
				APIGroups: []string{"drover.dev"}, Resources: []string{"cloudcredentials"},
				Verbs: []string{"create", "patch"},
			},
		}},
		&rbacv1.RoleBinding{
			ObjectMeta: meta, RoleRef: rbacv1.RoleRef{Kind: "Role", Name: meta.Name},
			Subjects: []rbacv1.Subject{{Kind: "User", Name: meta.Name}},
		},
	} {
		if err := e.Client.Create(ctx, obj); err != nil {
			return nil, err
		}
	}
	config := rest.CopyConfig(e.Config)
	config.Impersonate.UserName = meta.Name
	return client.New(config, client.Options{})
}
