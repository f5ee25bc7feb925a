package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"

	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/cli/export"
	"github.com/drover-dev/drover/internal/cli/files"
	"github.com/drover-dev/drover/internal/cli/preview"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
	"github.com/drover-dev/drover/internal/store/listing"
)

type exportCommand struct {
	console
	exportDestination
	credentialNamespaces []string
	conn                 *connection
	all                  bool
	toRKE2               bool
	statePath            string
	templateName         string
	access               accessExport

	client dynamic.Interface
	// namespace is empty unless --namespace chose one.
	namespace string
}

func newExportCommand(conn *connection) *cobra.Command {
	c := &exportCommand{conn: conn}
	cmd := &cobra.Command{
		Use:   "export NAME... | --all | --from-terraform STATE",
		Short: "Write manifests that adopt existing clusters with no change",
		Long: `Write manifests for RKE2, K3s, RKE1, hosted and imported clusters that Rancher already has, with their
pools and machine configs. Each has adopt: true, and applying it changes nothing in the cluster.

A cluster is named by its name or its ID, and looked for in every namespace unless --namespace
is given. Existing cloud credentials are referred to by name. Passwords and likely secrets become
valuesFrom, and their values go only to --secrets-file or, with --create-secrets, to the cluster.

With --template, what the RKE2 and K3s clusters share becomes one ClusterTemplate, and each
cluster's manifests hold only what differs. Those clusters must be in one namespace.

With --act-as, each cluster's projects and members become Projects and a ClusterAccess, also for a
cluster that cannot be exported itself. Applying them grants and revokes nothing.

With --to-rke2, each RKE1 cluster becomes a new ClusterV2 with MachinePools instead, which adopts
nothing. Every setting that did not translate is listed by its path.

Standard output holds only YAML. Warnings, clusters that cannot be managed and the steps that
release Terraform's resources go to standard error. It works before Drover is installed.`,
		Example: `  drover export prod > prod.yaml
  drover export --all --output-dir clusters --secrets-file ../secrets.yaml
  drover export --all -n fleet-default --template edge --output-dir clusters
  drover export --to-rke2 legacy > legacy-rke2.yaml
  drover export prod --act-as u-abc12 --output-dir clusters
  terraform state pull | drover export --from-terraform - --output-dir clusters --create-secrets`,
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.BoolVar(&c.all, "all", false, "Export every cluster that Drover can manage")
	flags.BoolVar(&c.toRKE2, "to-rke2", false,
		"Write a new RKE2 cluster like each RKE1 cluster, instead of adopting it")
	flags.StringVar(&c.statePath, "from-terraform", "",
		"Export the clusters in this state file or output of terraform show -json (- for standard input), "+
			"and print the commands and removed blocks that release them")
	flags.StringVar(&c.templateName, templateFlag, "",
		"Write what the RKE2 and K3s clusters share as a ClusterTemplate of this name, and only the rest for each")
	completeFlag(cmd, templateFlag) // The name is a new one, and no file's.
	flags.StringVar(&c.access.actAs, "act-as", "",
		"Export projects and members too, to be managed as this Rancher user or ServiceAccount")
	completeFlag(cmd, "act-as")
	flags.StringVar(&c.dir, "output-dir", "",
		"Write DIR/CLUSTER/"+exportFile+" for each cluster instead of standard output")
	flags.BoolVar(&c.overwrite, "overwrite", false, "Replace files that exist in --output-dir")
	flags.StringVar(&c.secretsFile, "secrets-file", "",
		"Write the Secrets that valuesFrom needs to this new private file, outside --output-dir")
	flags.BoolVar(&c.createSecrets, "create-secrets", false,
		"Create the Secrets that valuesFrom needs in the cluster; none is ever overwritten")
	addCredentialNamespacesFlag(cmd, &c.credentialNamespaces)
	cmd.MarkFlagsMutuallyExclusive("all", "from-terraform")
	for _, adopting := range []string{"from-terraform", templateFlag, "act-as"} {
		cmd.MarkFlagsMutuallyExclusive("to-rke2", adopting)
	}
	return cmd
}

func (c *exportCommand) run(cmd *cobra.Command, names []string) error {
	c.console = newConsole(cmd)
	// Beside --from-terraform, names pick among the state's clusters.
	contradictory := len(names) > 0 && c.all
	unspecified := len(names) == 0 && !c.all && c.statePath == ""
	if contradictory || unspecified {
		return errors.New("either name the clusters to export, or give --all or --from-terraform")
	}
	if err := cmp.Or(c.checkTemplateName(cmd), c.checkPaths()); err != nil {
		return err
	}
	state, err := c.readState()
	if err != nil {
		return err
	}
	clusters, err := c.exportAll(cmd.Context(), names)
	if err != nil {
		return err
	}
	if err := c.exportAccess(cmd.Context(), clusters, state); err != nil {
		return err
	}
	if clusters, err = c.choose(clusters, names, state); err != nil {
		return err
	}
	if err := c.write(cmd.Context(), clusters); err != nil {
		return err
	}
	if state != nil {
		c.printSteps(releaseOf(state, clusters, c.access.adopted()), clusters)
	}
	return nil
}

// write checks and delivers the export of the chosen clusters.
func (c *exportCommand) write(ctx context.Context, clusters []*export.Cluster) (err error) {
	var template *exportedTemplate
	if c.templateName != "" {
		if template, clusters, err = c.factor(ctx, clusters); err != nil {
			return err
		}
	}
	files, err := renderExport(slices.Concat(clusters, c.access.written()))
	if err != nil {
		return err
	}
	if !c.toRKE2 {
		c.verify(ctx, template, files)
	}
	if err := c.deliver(ctx, c.client, c.out, template, files); err != nil {
		return err
	}
	c.report(template, clusters)
	c.reportAccess()
	return nil
}

// exportAll returns the export of every cluster in sight, or at least of the named ones.
func (c *exportCommand) exportAll(ctx context.Context, names []string) (_ []*export.Cluster, err error) {
	if c.client, err = c.conn.dynamicClient(); err != nil {
		return nil, err
	}
	namespace, explicit, err := c.conn.namespace()
	if err != nil {
		return nil, err
	}
	if explicit {
		c.namespace = namespace
	}
	inventory, err := c.takeInventory(ctx, names)
	if err != nil {
		return nil, err
	}
	avoiding := func(takenSecrets []record.Owner) []*export.Cluster {
		known := inventory
		known.ToRKE2 = c.toRKE2
		known.Manifests = slices.Concat(inventory.Manifests, takenSecrets)
		return export.Clusters(known, c.namespace)
	}
	if c.secretsFile == "" || c.createSecrets {
		return avoiding(nil), nil
	}
	return withFreeSecretNames(avoiding, func(cluster *export.Cluster) (secretState, error) {
		return lookUpSecret(ctx, c.client, cluster)
	})
}

// takeInventory makes do with a tenant's rights, if --namespace says where those hold.
func (c *exportCommand) takeInventory(ctx context.Context, names []string) (export.Inventory, error) {
	listed := c.newListing()
	reader := listed.Reader(ctx)
	inventory, suffices := export.Inventory{}, false
	if onlyClusters := c.statePath == "" && c.access.actAs == ""; onlyClusters {
		inventory, suffices = export.TakeInventoryOf(listed, reader, c.namespace, names)
	}
	if !suffices {
		c.warnOfHiddenClusters(listed, reader)
		inventory = export.TakeInventory(reader)
	}
	if c.namespace == "" && apierrors.IsForbidden(reader.Err()) {
		return inventory, fmt.Errorf("%w; with rights in one workspace, give its --namespace", reader.Err())
	}
	return inventory, reader.Err()
}

func (c *exportCommand) newListing() *listing.Listing {
	if c.namespace == "" {
		return listing.New(c.client)
	}
	listed := listing.New(c.client, c.namespace)
	listed.Optional = map[schema.GroupResource]bool{}
	for _, resource := range families.Shared() {
		listed.Optional[resource] = true
	}
	return listed
}

func (c *exportCommand) warnOfHiddenClusters(listed *listing.Listing, reader *store.Reader) {
	if c.namespace == "" {
		return
	}
	for _, id := range rancher.HiddenClusters(listed, reader, c.namespace) {
		say(c.log, "Warning: cluster %s cannot be exported, "+
			"as you may not get it in clusters.management.cattle.io.", id)
	}
}

// verify plans the very text that is about to be written, and warns unless all that it does is adopt.
func (c *exportCommand) verify(ctx context.Context, template *exportedTemplate, exported []exportedFile) {
	var written strings.Builder
	if template != nil {
		written.WriteString(template.manifest + export.Separator)
	}
	for _, file := range exported {
		written.WriteString(file.manifests + export.Separator + file.secret + export.Separator)
	}
	var result *preview.Result
	documents, err := files.Read([]string{"-"}, strings.NewReader(written.String()))
	if err == nil {
		options := preview.Options{CredentialNamespaces: c.credentialNamespaces, Now: time.Now(), Exported: true}
		result, err = preview.Run(ctx, c.client, documents, options)
	}
	if err != nil {
		for line := range strings.Lines(err.Error()) {
			say(c.log, "Warning: the export could not be planned: %s", strings.TrimSpace(line))
		}
		return
	}
	result.Clusters = slices.DeleteFunc(result.Clusters, func(cluster preview.Cluster) bool {
		return len(cluster.Steps)+len(cluster.Refusals)+len(cluster.Waits)+len(cluster.Pools) == 0
	})
	result.Access = slices.DeleteFunc(result.Access, onlyAdopts)
	if len(result.Clusters)+len(result.Access) > 0 {
		result.Manifests = nil
		say(c.log, "Warning: the plan for this export is not empty. Read it before you apply:")
		fmt.Fprint(c.log, result.Text(false))
	}
}

func (c *exportCommand) report(template *exportedTemplate, clusters []*export.Cluster) {
	for _, cluster := range clusters {
		if template == nil && cluster.EarlierTemplate != "" {
			say(c.log, "Warning: %s: the export takes it off ClusterTemplate %s; to keep it on one, give --template.",
				exportName(cluster), cluster.EarlierTemplate)
		}
		for _, warning := range cluster.Warnings {
			say(c.log, "Warning: %s: %s.", exportName(cluster), warning)
		}
		if len(cluster.SecretData) > 0 && c.secretsFile == "" && !c.createSecrets {
			say(c.log, "Warning: %s: valuesFrom needs Secret %s, which was not written; "+
				"export again with --secrets-file or --create-secrets.",
				exportName(cluster), cluster.SecretName)
		}
	}
	say(c.log, "Exported %s.", text.Count(len(clusters), "cluster"))
	if template != nil {
		say(c.log, "ClusterTemplate %s is for %s, and has %s.", template.Name,
			text.Count(len(template.Clusters), "cluster"), text.Count(len(template.Pools), "pool"))
	}
}
