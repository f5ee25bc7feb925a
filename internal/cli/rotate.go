package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/drover-dev/drover/api/v1alpha1"
)

func newRotateCommand(conn *connection) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rotate (certificates | keys) CLUSTER",
		Short: "Rotate a cluster's certificates or encryption keys",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(newRotateCertificatesCommand(conn), newRotateKeysCommand(conn))
	return cmd
}

type rotateOptions struct {
	operationOptions
	services []string
}

func newRotateCertificatesCommand(conn *connection) *cobra.Command {
	var opts rotateOptions
	cmd := &cobra.Command{
		Use:   "certificates CLUSTER",
		Short: "Renew a cluster's certificates, one machine at a time",
		Example: `  drover rotate certificates prod
  drover rotate certificates prod --service scheduler,controller-manager --yes`,
		Args:              clusterArgs(1),
		ValidArgsFunction: conn.completeClusters(v1alpha1.KindClusterV2),
		RunE:              conn.run(opts.rotateCertificates),
	}
	cmd.Flags().StringSliceVar(&opts.services, "service", nil,
		"Only the certificates of these services, such as etcd or kubelet")
	opts.addTo(cmd)
	return cmd
}

func newRotateKeysCommand(conn *connection) *cobra.Command {
	var opts rotateOptions
	cmd := &cobra.Command{
		Use:               "keys CLUSTER",
		Short:             "Take a snapshot, and encrypt a cluster's Secrets with a new key",
		Example:           "  drover rotate keys prod",
		Args:              clusterArgs(1),
		ValidArgsFunction: conn.completeClusters(v1alpha1.KindClusterV2),
		RunE:              conn.run(opts.rotateKeys),
	}
	opts.addTo(cmd)
	return cmd
}

func (o *rotateOptions) rotateCertificates(ctx context.Context, s *session, args []string) error {
	cluster, err := s.rancherCluster(ctx, args[0])
	if err != nil {
		return err
	}
	rotation := &v1alpha1.RotateCertificates{}
	for _, service := range o.services {
		rotation.Services = append(rotation.Services, v1alpha1.CertificateService(service))
	}
	effect := "all certificates will be rotated. Every machine restarts in turn, with no drain"
	if len(o.services) > 0 {
		effect = fmt.Sprintf("the certificates of %s will be rotated. Their machines restart in turn, with no drain",
			strings.Join(o.services, ", "))
	}
	return o.run(ctx, s, cluster, v1alpha1.ClusterOperationSpec{RotateCertificates: rotation}, effect)
}

func (o *rotateOptions) rotateKeys(ctx context.Context, s *session, args []string) error {
	cluster, err := s.rancherCluster(ctx, args[0])
	if err != nil {
		return err
	}
	return o.run(ctx, s, cluster, v1alpha1.ClusterOperationSpec{RotateEncryptionKeys: &v1alpha1.RotateEncryptionKeys{}},
		"the encryption keys will be rotated, after a snapshot. "+
			"Each etcd and control-plane machine restarts three times")
}
