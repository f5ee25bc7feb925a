package simrancher

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"
)

const authorizedAnnotation = "rke.cattle.io/object-authorized-for-clusters"

// errPlanner marks what Rancher calls an actual error. It reaches only the log.
var errPlanner = errors.New("error during plan processing")

// FailPlanner makes every pass of the cluster's planner end in an error, or stops that.
func (r *Rancher) FailPlanner(cluster client.ObjectKey, failing bool) {
	r.change(cluster, func(s *site) { s.failing = failing })
}

// watchPlanInputs wakes the clusters that a Secret or ConfigMap authorises. Other objects, such as the
// S3 credential, are read at whichever pass comes next.
func (r *Rancher) watchPlanInputs() error {
	authorized := handler.EnqueueRequestsFromMapFunc(
		func(_ context.Context, obj client.Object) (requests []reconcile.Request) {
			for cluster := range strings.FieldsFuncSeq(obj.GetAnnotations()[authorizedAnnotation], func(c rune) bool {
				return c == ','
			}) {
				requests = append(requests, requestFor(obj.GetNamespace(), cluster)...)
			}
			return requests
		})
	return errors.Join(
		r.controller.Watch(source.Kind[client.Object](r.cache, &corev1.Secret{}, authorized)),
		r.controller.Watch(source.Kind[client.Object](r.cache, &corev1.ConfigMap{}, authorized)))
}

// readPlanInputs reads the Secrets and ConfigMaps whose content goes into the nodes' plans.
func (p *pass) readPlanInputs(ctx context.Context) (string, error) {
	strategy := p.controlPlane.Spec.UpgradeStrategy
	err := errors.Join(checkConcurrency(strategy.ControlPlaneConcurrency), checkConcurrency(strategy.WorkerConcurrency))
	if p.failing {
		err = errors.New("it was told to fail")
	}
	inputs := map[string]string{}
	for _, m := range p.machines {
		var content []any
		for _, read := range []func(context.Context, *machine) (any, error){
			p.readRegistries, p.readFiles, p.readCloudConfig, p.readS3Credential,
		} {
			found, readErr := read(ctx, m)
			content, err = append(content, found), errors.Join(err, readErr)
		}
		inputs[m.name] = digest(content)
	}
	if err != nil {
		return "", fmt.Errorf("%w: %w", errPlanner, err)
	}
	p.inputs = inputs
	return "", nil
}

func checkConcurrency(value string) (err error) {
	if value != "" {
		_, err = strconv.ParseFloat(strings.TrimSuffix(value, "%"), 64)
	}
	return err
}

func (p *pass) secret(ctx context.Context, key client.ObjectKey) (*corev1.Secret, error) {
	secret := &corev1.Secret{}
	return secret, p.client.Get(ctx, key, secret)
}

func (p *pass) beside(name string) client.ObjectKey {
	return client.ObjectKey{Namespace: p.key.Namespace, Name: name}
}

func (p *pass) readRegistries(ctx context.Context, _ *machine) (any, error) {
	content := object{}
	if p.controlPlane.Spec.Registries == nil {
		return content, nil
	}
	for host, config := range p.controlPlane.Spec.Registries.Configs {
		for _, name := range slices.DeleteFunc([]string{config.TLSSecretName, config.AuthConfigSecretName},
			func(name string) bool { return name == "" }) {
			secret, err := p.secret(ctx, p.beside(name))
			if err != nil {
				return nil, err
			}
			if name == config.TLSSecretName && secret.Type != corev1.SecretTypeTLS ||
				name == config.AuthConfigSecretName && !p.isLogin(secret, host) {
				return nil, fmt.Errorf("secret [%s] is of no use for registry %s", name, host)
			}
			content[name] = secret.Data
		}
	}
	return content, nil
}

func (p *pass) isLogin(secret *corev1.Secret, host string) bool {
	if secret.Type == corev1.SecretTypeDockerConfigJson && !p.v1beta1() {
		var config struct{ Auths object }
		return json.Unmarshal(secret.Data[corev1.DockerConfigJsonKey], &config) == nil && config.Auths[host] != nil
	}
	return (secret.Type == rkev1.AuthConfigSecretType || secret.Type == corev1.SecretTypeBasicAuth) &&
		secret.Data != nil
}

func (p *pass) readFiles(ctx context.Context, m *machine) (any, error) {
	files := map[string]string{}
	for _, entry := range p.controlPlane.Spec.MachineSelectorFiles {
		if _, err := metav1.LabelSelectorAsSelector(entry.MachineLabelSelector); err != nil {
			return nil, err
		}
		if !p.selects(entry.MachineLabelSelector, m) {
			continue
		}
		for _, source := range entry.FileSources {
			items, data, err := p.readFileSource(ctx, source)
			if err != nil {
				return nil, err
			}
			for _, item := range items {
				if item.Hash != "" && item.Hash != hashOf([]byte(data[item.Key])) {
					return nil, fmt.Errorf("%s does not have the expected content", item.Key)
				}
				if !item.Dynamic {
					files[item.Path] = data[item.Key]
				}
			}
		}
	}
	return files, nil
}

func (p *pass) readFileSource(
	ctx context.Context, source rkev1.ProvisioningFileSource,
) ([]rkev1.KeyToPath, map[string]string, error) {
	switch {
	case source.Secret.Name != "" && source.ConfigMap.Name != "":
		return nil, nil, errors.New("a source names both a secret and a configmap")
	case source.Secret.Name != "":
		secret, err := p.secret(ctx, p.beside(source.Secret.Name))
		data := map[string]string{}
		for key, value := range secret.Data {
			data[key] = string(value)
		}
		return source.Secret.Items, data, errors.Join(err, p.checkAuthorized(secret, authorizedAnnotation))
	case source.ConfigMap.Name != "":
		configMap := &corev1.ConfigMap{}
		err := p.client.Get(ctx, p.beside(source.ConfigMap.Name), configMap)
		return source.ConfigMap.Items, configMap.Data, errors.Join(err,
			p.checkAuthorized(configMap, authorizedAnnotation))
	}
	return nil, nil, nil
}

func (p *pass) checkAuthorized(obj client.Object, annotation string) error {
	if !slices.Contains(strings.Split(obj.GetAnnotations()[annotation], ","), p.key.Name) {
		return fmt.Errorf("cluster %s is not authorized to use %s", p.key.Name, obj.GetName())
	}
	return nil
}

func (p *pass) readCloudConfig(ctx context.Context, m *machine) (any, error) {
	for _, entry := range p.controlPlane.Spec.MachineSelectorConfig {
		if _, err := metav1.LabelSelectorAsSelector(entry.MachineLabelSelector); err != nil {
			return nil, err
		}
	}
	value, _ := p.userConfig(m)["cloud-provider-config"].(string)
	link, isLink := strings.CutPrefix(value, "secret://")
	if !isLink {
		return "", nil
	}
	parts := strings.Split(link, ":")
	if len(parts) != 2 || slices.Contains(parts, "") {
		return nil, errors.New("the secret of cloud-provider-config is malformed")
	}
	secret, err := p.secret(ctx, client.ObjectKey{Namespace: parts[0], Name: parts[1]})
	content, hasKey := secret.Data["credential"]
	if err == nil && !hasKey {
		err = errors.New("the secret of cloud-provider-config holds no config")
	}
	return content, errors.Join(err, p.checkAuthorized(secret, "v2prov-secret-authorized-for-cluster"))
}

// readS3Credential returns the keys and defaults, which are written into each etcd node's configuration.
func (p *pass) readS3Credential(ctx context.Context, m *machine) (any, error) {
	etcd := p.controlPlane.Spec.ETCD
	if !m.roles.Etcd || etcd == nil || etcd.S3 == nil || etcd.S3.CloudCredentialName == "" {
		return "", nil
	}
	secret, err := p.secret(ctx, credentialKey(p.key.Namespace, etcd.S3.CloudCredentialName))
	p.s3Folder = string(secret.Data["s3credentialConfig-defaultFolder"])
	return secret.Data, err
}

func hashOf(content []byte) string {
	sum := sha256.Sum256(content)
	return base64.StdEncoding.EncodeToString(sum[:])
}
