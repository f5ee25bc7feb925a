package simrancher

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	dataconvert "github.com/rancher/wrangler/v3/pkg/data/convert"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"
)

const podSecurityKey = "admission-config-psact"

var podSecurityKind = managementVersion.WithKind("PodSecurityAdmissionConfigurationTemplate")

func (r *Rancher) seedPodSecurityTemplates(ctx context.Context) (err error) {
	for _, level := range []string{"privileged", "restricted"} {
		template := newObject(podSecurityKind, "", "rancher-"+level)
		template.Object["configuration"] = object{
			"defaults":   object{"enforce": level, "enforce-version": "latest", "audit": "", "warn": ""},
			"exemptions": object{"namespaces": []any{"kube-system"}, "usernames": []any{}},
		}
		err = errors.Join(err, r.put(ctx, template))
	}
	return err
}

// applyPodSecurity adds or removes the API server argument and the file of a Pod Security template, which it
// renders anew at every write. With or without a template, it turns a lone argument into a list.
func (r *Rancher) applyPodSecurity(ctx context.Context, cluster *provv1.Cluster) error {
	const argsKey = "kube-apiserver-arg"
	config := cluster.Spec.RKEConfig
	args := dataconvert.ToStringSlice(config.MachineGlobalConfig.Data[argsKey])
	if raw, set := config.MachineGlobalConfig.Data[argsKey]; set && args == nil {
		return fmt.Errorf("[provisioning cluster mutator] failed to get the kube-apiserver arguments: invalid type: %T",
			raw)
	}
	secretName := cluster.Name + "-admission-configuration-psact"
	path := "/etc/rancher/" + distributionOf(cluster.Spec.KubernetesVersion) + "/config/rancher-psact.yaml"
	arg := "admission-control-config-file=" + path
	config.MachineSelectorFiles = slices.DeleteFunc(config.MachineSelectorFiles,
		func(f rkev1.RKEProvisioningFiles) bool {
			return len(f.FileSources) == 1 && f.FileSources[0].Secret.Name == secretName
		})
	if cluster.Spec.DefaultPodSecurityAdmissionConfigurationTemplateName == "" {
		args = slices.DeleteFunc(args, func(a string) bool { return a == arg })
	} else {
		content, err := r.renderPodSecurity(ctx, cluster, secretName)
		if err != nil {
			return err
		}
		config.MachineSelectorFiles = append(config.MachineSelectorFiles, rkev1.RKEProvisioningFiles{
			MachineLabelSelector: &metav1.LabelSelector{
				MatchLabels: map[string]string{"rke.cattle.io/control-plane-role": "true"},
			},
			FileSources: []rkev1.ProvisioningFileSource{{Secret: rkev1.K8sObjectFileSource{
				Name: secretName, Items: []rkev1.KeyToPath{{Key: podSecurityKey, Path: path, Hash: hashOf(content)}},
			}}},
		})
		if !slices.Contains(args, arg) {
			args = slices.Insert(args, 0, arg)
		}
	}
	delete(config.MachineGlobalConfig.Data, argsKey)
	if len(args) > 0 {
		if config.MachineGlobalConfig.Data == nil {
			config.MachineGlobalConfig.Data = object{}
		}
		config.MachineGlobalConfig.Data[argsKey] = args
	}
	return nil
}

// renderPodSecurity writes the cluster's template into its Secret, and returns the file.
func (r *Rancher) renderPodSecurity(ctx context.Context, cluster *provv1.Cluster, secretName string) ([]byte, error) {
	template := newObject(podSecurityKind, "", cluster.Spec.DefaultPodSecurityAdmissionConfigurationTemplateName)
	if err := r.live.Get(ctx, client.ObjectKeyFromObject(template), template); apierrors.IsNotFound(err) {
		return nil, apierrors.NewBadRequest(err.Error())
	} else if err != nil {
		return nil, err
	}
	var parts struct {
		Configuration struct {
			Defaults   map[string]string
			Exemptions map[string][]string
		}
	}
	convert(template.Object, &parts)
	// Kubernetes' type for the file leaves out whatever is empty.
	maps.DeleteFunc(parts.Configuration.Defaults, func(_, value string) bool { return value == "" })
	maps.DeleteFunc(parts.Configuration.Exemptions, func(_ string, names []string) bool { return len(names) == 0 })
	content := must(yaml.Marshal(object{
		"apiVersion": "apiserver.config.k8s.io/v1", "kind": "AdmissionConfiguration",
		"plugins": []object{{"name": "PodSecurity", "path": "", "configuration": object{
			"apiVersion": "pod-security.admission.config.k8s.io/v1", "kind": "PodSecurityConfiguration",
			"defaults": parts.Configuration.Defaults, "exemptions": parts.Configuration.Exemptions,
		}}},
	}))
	secret := newSecret(cluster.Namespace, secretName, object{podSecurityKey: string(content)})
	secret.SetAnnotations(map[string]string{authorizedAnnotation: cluster.Name})
	return content, r.put(ctx, secret)
}
