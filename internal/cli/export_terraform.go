package cli

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/cli/export"
	"github.com/drover-dev/drover/internal/cli/tfstate"
	"github.com/drover-dev/drover/internal/family"
)

// readState returns nil without --from-terraform.
func (c *exportCommand) readState() (*tfstate.State, error) {
	if c.statePath == "" {
		return nil, nil
	}
	stream := c.in
	if c.statePath != "-" {
		file, err := os.Open(c.statePath)
		if err != nil {
			return nil, fmt.Errorf("--from-terraform: %w", err)
		}
		defer file.Close()
		stream = file
	}
	state, err := tfstate.Read(stream, families)
	if err != nil {
		return nil, fmt.Errorf("--from-terraform: %w", err)
	}
	if len(state.Access()) > 0 {
		return state, nil
	}
	if len(state.Clusters) == 0 {
		sorts := append([]string{"imported", "RKE1", "RKE2", "K3s"}, export.CloudNames()...)
		last := len(sorts) - 1
		return nil, fmt.Errorf("--from-terraform: %q holds no %s or %s cluster; "+
			"check that it is the state of the right workspace",
			c.statePath, strings.Join(sorts[:last], ", "), sorts[last])
	}
	return state, nil
}

func sameCluster(held tfstate.Cluster, cluster *export.Cluster) bool {
	if families.IsKnownByID(held.Kind) {
		return held.ID == cluster.ID
	}
	name := cluster.Name
	if families.IsKnownByID(cluster.Kind) {
		name = cluster.Source
	}
	return held.Namespace == cluster.Namespace && held.Name == name
}

// heldBy returns the clusters that a state holds, and lists those of the state that were not found.
func (c *exportCommand) heldBy(state *tfstate.State, clusters []*export.Cluster) (found []*export.Cluster) {
	searched := "Rancher"
	if c.namespace != "" {
		searched = "namespace " + c.namespace
	}
	for _, held := range state.Clusters {
		i := slices.IndexFunc(clusters, func(cluster *export.Cluster) bool { return sameCluster(held, cluster) })
		if i >= 0 {
			found = append(found, clusters[i])
		} else {
			say(c.log, "Skipped %s: the state holds it, but it was not found in %s.", held, searched)
		}
	}
	return found
}

func releaseOf(state *tfstate.State, exported []*export.Cluster, access []tfstate.Access) tfstate.Release {
	return state.Release(func(held tfstate.Cluster) bool {
		return slices.ContainsFunc(exported, func(cluster *export.Cluster) bool { return sameCluster(held, cluster) })
	}, access...)
}

// printSteps says what is left to do, in the order of docs/migration.md.
func (c *exportCommand) printSteps(release tfstate.Release, clusters []*export.Cluster) {
	log := c.log
	list := func(heading string, lines ...string) {
		if len(lines) > 0 {
			fmt.Fprintf(log, "\n%s\n", heading)
		}
		for _, line := range lines {
			say(log, "  %s", line)
		}
	}
	manifests := text.ShellWord(cmp.Or(c.dir, "FILE"))
	plan := programName() + " plan -f " + manifests
	apply := []string{"kubectl apply --server-side -R -f " + manifests}
	needsSecret := func(cluster *export.Cluster) bool { return len(cluster.SecretData) > 0 }
	if c.secretsFile != "" && !c.createSecrets && slices.ContainsFunc(clusters, needsSecret) {
		plan += " -f " + text.ShellWord(c.secretsFile)
		apply = slices.Insert(apply, 0, "kubectl create -f "+text.ShellWord(c.secretsFile))
	}
	if !slices.Equal(c.credentialNamespaces, family.DefaultCredentialNamespaces) {
		plan += " " + text.ShellWords("--credential-namespaces", strings.Join(c.credentialNamespaces, ","))
	}
	list("1. Read the manifests, and check that the plan only adopts:",
		programName()+" validate -f "+manifests, plan)
	list("2. Release the resources from Terraform. "+
		"Run these commands first, and only then remove the resources from the configuration:", release.Commands...)
	if len(release.Whole) > 0 {
		list("Or, with Terraform 1.7 or later, put these blocks in the root module, "+
			"and remove the resources in the same change:", release.RemovedBlocks()...)
		list("A removed block cannot name one instance of several. For these, run the commands first, "+
			"and then take only their keys out of the configuration:", release.Partial...)
	}
	list("Before any apply, this must show nothing to add or destroy:", "terraform plan")
	list("These have a deposed object, which Terraform forgets with them and so never destroys:", release.Deposed...)
	list("These resources stay with Terraform:", release.Staying...)
	list("Of those, an exported cluster also uses these machine configs, so do not change or destroy them:",
		release.Shared...)
	list("3. With Drover running, apply the manifests, or commit them for your GitOps tool:", apply...)
}
