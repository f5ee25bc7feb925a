package cli

import (
	"context"
	"fmt"
	"maps"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/cli/export"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// secretState is what the cluster has under the name of an export's Secret.
type secretState int

const (
	secretMissing secretState = iota
	secretSame
	secretDifferent
)

func lookUpSecret(ctx context.Context, client dynamic.Interface, cluster *export.Cluster) (secretState, error) {
	secrets := client.Resource(rancher.SourceSecrets.Resource).Namespace(cluster.Namespace)
	found, err := secrets.Get(ctx, cluster.SecretName, metav1.GetOptions{})
	switch {
	case apierrors.IsNotFound(err):
		return secretMissing, nil
	case err != nil:
		return secretMissing, err
	case found.GetLabels()[v1alpha1.SourceLabel] != "true",
		!maps.Equal(rancher.ReadSecret(found.Object).Data, cluster.SecretData):
		return secretDifferent, nil
	default:
		return secretSame, nil
	}
}

// withFreeSecretNames exports again until applying the Secrets would overwrite none that exists.
func withFreeSecretNames(
	exportAll func(taken []record.Owner) []*export.Cluster, lookUp func(*export.Cluster) (secretState, error),
) ([]*export.Cluster, error) {
	var taken []record.Owner
	for {
		clusters, known := exportAll(taken), len(taken)
		for _, cluster := range clusters {
			if len(cluster.SecretData) == 0 {
				continue
			}
			switch state, err := lookUp(cluster); {
			case apierrors.IsForbidden(err):
				cluster.Warnings = append(cluster.Warnings,
					fmt.Sprintf("you may not read Secret %s, so the name may be taken; "+
						"use kubectl create, which overwrites nothing", cluster.SecretName))
			case err != nil:
				return nil, fmt.Errorf("--secrets-file: %w", err)
			case state == secretDifferent:
				secret := record.Owner{Kind: secretKind.Kind, Namespace: cluster.Namespace, Name: cluster.SecretName}
				taken = append(taken, secret)
			}
		}
		if len(taken) == known {
			return clusters, nil
		}
	}
}

// createSecrets looks at every Secret before it creates any. One that is already as it should be is left alone.
func createSecrets(ctx context.Context, client dynamic.Interface, files []exportedFile) error {
	secrets := client.Resource(rancher.SourceSecrets.Resource)
	var missing []exportedFile
	for _, file := range files {
		if file.secret == "" {
			continue
		}
		switch state, err := lookUpSecret(ctx, client, file.Cluster); {
		case err != nil:
			return err
		case state == secretMissing:
			missing = append(missing, file)
		case state == secretDifferent:
			return fmt.Errorf("there is already a different Secret %s/%s, so nothing was written; "+
				"delete it if nothing uses it, or use --secrets-file alone, which chooses a free name",
				file.Namespace, file.SecretName)
		}
	}
	for _, file := range missing {
		secret := &unstructured.Unstructured{Object: file.Secret()}
		if _, err := secrets.Namespace(file.Namespace).Create(ctx, secret, metav1.CreateOptions{}); err != nil {
			return fmt.Errorf("%w; run the command again to create the rest", err)
		}
	}
	return nil
}
