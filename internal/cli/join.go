package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/rancher"
)

// tokenPlaceholder stands for the token in the commands of a Rancher that keeps it in a Secret.
const tokenPlaceholder = "{token}"

type joinOptions struct {
	etcd, controlPlane, worker, insecure bool
	nodeName, address, internalAddress   string
	labels, taints                       []string
}

func newJoinCommand(conn *connection) *cobra.Command {
	var opts joinOptions
	cmd := &cobra.Command{
		Use:   "join CLUSTER [--etcd] [--controlplane] [--worker]",
		Short: "Print the command that joins a Linux node to a custom cluster",
		Long: `Print the command that joins a Linux node to a custom cluster.

It holds the cluster's registration token, so treat it as a password.`,
		Example: `  drover join edge --etcd --controlplane --worker
  drover join edge --worker --label site=berlin | ssh node-7 sh`,
		Args:              clusterArgs(1),
		ValidArgsFunction: conn.completeClusters(v1alpha1.KindClusterV2),
		RunE:              conn.run(opts.join),
	}
	flags := cmd.Flags()
	flags.BoolVar(&opts.etcd, "etcd", false, "Give the node the etcd role")
	flags.BoolVar(&opts.controlPlane, "controlplane", false, "Give the node the control-plane role")
	flags.BoolVar(&opts.worker, "worker", false, "Give the node the worker role")
	flags.BoolVar(&opts.insecure, "insecure", false,
		"Let the node download the installer without checking Rancher's certificate")
	flags.StringVar(&opts.nodeName, "node-name", "", "The node's name; by default its host name")
	flags.StringVar(&opts.address, "address", "", "The node's public address")
	flags.StringVar(&opts.internalAddress, "internal-address", "", "The node's private address")
	flags.StringArrayVar(&opts.labels, "label", nil, "A label for the node, as key=value; may be repeated")
	flags.StringArrayVar(&opts.taints, "taint", nil, "A taint for the node, as key=value:Effect; may be repeated")
	return cmd
}

func (o *joinOptions) join(ctx context.Context, s *session, args []string) error {
	if !o.etcd && !o.controlPlane && !o.worker {
		return errors.New("give the node at least one role: --etcd, --controlplane or --worker")
	}
	cluster, err := s.rancherCluster(ctx, args[0])
	if err != nil {
		return err
	}
	base, token, err := s.registration(ctx, cluster, o.insecure)
	if err != nil {
		return err
	}
	command := o.nodeCommand(base, token)
	// Escaping would change what the shell runs.
	if text.Escape(command) != command {
		return errors.New("the command would hold a control character; check the flags, and the cluster's agentEnvVars")
	}
	say(s.out, "%s", command)
	return nil
}

// registration returns Rancher's node command, and the token if the command lacks it.
func (s *session) registration(
	ctx context.Context, cluster *rancher.Cluster, insecure bool,
) (command, token string, err error) {
	// An ID that is only pinned may be another cluster's.
	name := cluster.GetName()
	id := jsontree.Get[string](cluster.Object.Object, "/status/clusterName")
	notYet := fmt.Errorf("cluster %s has no registration token yet; "+
		"try again shortly, and if this lasts check Rancher's server-url setting", name)
	switch {
	case !cluster.Provisioned():
		return "", "", fmt.Errorf("cluster %s is imported or hosted; add nodes with its own tools", name)
	case len(cluster.Pools) > 0:
		return "", "", fmt.Errorf(
			"cluster %s is not a custom cluster: Rancher creates its machines; raise a MachinePool's quantity instead",
			name)
	case id == "":
		return "", "", notYet
	}
	registration, err := s.fetch(ctx, rancher.RegistrationTokenKind, id, "default-token")
	if client.IgnoreNotFound(err) != nil {
		return "", "", err
	}
	command = jsontree.Get[string](registration, "/status/nodeCommand")
	if insecure {
		command = jsontree.Get[string](registration, "/status/insecureNodeCommand")
	}
	if command != "" && !strings.Contains(command, tokenPlaceholder) {
		return command, "", nil
	}
	secretName := jsontree.Get[string](registration, "/status/tokenSecretName")
	if command == "" || secretName == "" {
		return "", "", notYet
	}
	secret, err := s.fetch(ctx, rancher.SecretKind, id, secretName)
	if err != nil {
		return "", "", err
	}
	token = rancher.ReadSecret(secret).Data["token"]
	if token == "" {
		return "", "", notYet
	}
	return command, token, nil
}

func (o *joinOptions) nodeCommand(base, token string) string {
	words := []string{strings.TrimSpace(strings.ReplaceAll(base, tokenPlaceholder, text.ShellWord(token)))}
	role := func(flag string, wanted bool) {
		if wanted {
			words = append(words, flag)
		}
	}
	option := func(flag string, values ...string) {
		for _, value := range values {
			if value != "" {
				words = append(words, flag, text.ShellWord(value))
			}
		}
	}
	role("--etcd", o.etcd)
	role("--controlplane", o.controlPlane)
	role("--worker", o.worker)
	option("--node-name", o.nodeName)
	option("--address", o.address)
	option("--internal-address", o.internalAddress)
	option("--label", o.labels...)
	option("--taint", o.taints...)
	return strings.Join(words, " ")
}
