package simrancher

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	admissionv1 "k8s.io/api/admission/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/version"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
)

var (
	validClusterName    = regexp.MustCompile(`^[^-][-a-z0-9]{1,62}$`)
	reservedClusterName = regexp.MustCompile(`^(local|c-[a-z0-9]{5})$`)
)

func (r *Rancher) admitCluster(ctx context.Context, request admission.Request, old, cluster *provv1.Cluster) error {
	var err error
	if request.Operation == admissionv1.Update {
		err = cmp.Or(validateImmutable(old, cluster), r.validateRestore(ctx, old, cluster))
	} else if !r.isRKE1(client.ObjectKeyFromObject(cluster)) && !r.isMirror(cluster) {
		err = validateNames(cluster)
	}
	if err != nil {
		return err
	}
	if cluster.Spec.RKEConfig != nil && cluster.DeletionTimestamp == nil {
		if _, err := version.ParseSemantic(cluster.Spec.KubernetesVersion); err != nil {
			return fmt.Errorf("[provisioning cluster mutator] failed to parse cluster version: %w", err)
		}
		if !isDryRun(request) {
			restoreSchemas(old, cluster)
			if err := r.applyPodSecurity(ctx, cluster); err != nil {
				return err
			}
		}
	}
	if name := s3Credential(cluster); name != s3Credential(old) {
		if err := findCredential(ctx, r.live, request.Namespace, name); err != nil {
			return apierrors.NewBadRequest("etcd s3 cloud credential: " + err.Error())
		}
	}
	if name := cluster.Spec.CloudCredentialSecretName; name != "" && name != old.Spec.CloudCredentialSecretName {
		return r.checkCredentialAccess(ctx, request, name)
	}
	return nil
}

func validateNames(cluster *provv1.Cluster) error {
	if !validClusterName.MatchString(cluster.Name) || reservedClusterName.MatchString(cluster.Name) {
		return apierrors.NewBadRequest(`cluster name must be 63 characters or fewer, must not begin with a hyphen, ` +
			`cannot be "local" nor of the form "c-xxxxx", and can only contain lowercase alphanumeric characters or ' - '`)
	}
	if slices.ContainsFunc(poolsOf(cluster), func(pool provv1.RKEMachinePool) bool { return len(pool.Name) > 63 }) {
		return apierrors.NewBadRequest("pool name must be 63 characters or fewer")
	}
	return nil
}

func validateImmutable(old, cluster *provv1.Cluster) error {
	before, after := old.Spec.RKEConfig, cluster.Spec.RKEConfig
	switch {
	case (before == nil) != (after == nil):
		return apierrors.NewBadRequest("RKEConfig cannot be added or removed after cluster creation")
	case before != nil && before.DataDirectories != after.DataDirectories:
		return apierrors.NewBadRequest("data directories cannot be changed after cluster creation")
	}
	return nil
}

func s3Credential(cluster *provv1.Cluster) string {
	if config := cluster.Spec.RKEConfig; config != nil && config.ETCD != nil && config.ETCD.S3 != nil {
		return config.ETCD.S3.CloudCredentialName
	}
	return ""
}

// checkCredentialAccess covers the cluster's credential only: those of pools and S3 get no check.
func (r *Rancher) checkCredentialAccess(ctx context.Context, request admission.Request, name string) error {
	key := credentialKey(request.Namespace, name)
	review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User: request.UserInfo.Username, Groups: request.UserInfo.Groups, UID: request.UserInfo.UID,
		ResourceAttributes: &authorizationv1.ResourceAttributes{
			Verb: "get", Version: "v1", Resource: "secrets", Namespace: key.Namespace, Name: key.Name,
		},
	}}
	if err := r.live.Create(ctx, review); err != nil {
		return err
	}
	if !review.Status.Allowed {
		return apierrors.NewUnauthorized("Unauthorized")
	}
	return nil
}

func restoreSchemas(old, cluster *provv1.Cluster) {
	if cluster.Annotations["provisioning.cattle.io/allow-dynamic-schema-drop"] == "true" {
		return
	}
	pools := poolsOf(cluster)
	for _, was := range poolsOf(old) {
		for i := range pools {
			if pools[i].Name == was.Name && pools[i].DynamicSchemaSpec == "" {
				pools[i].DynamicSchemaSpec = was.DynamicSchemaSpec
			}
		}
	}
}
