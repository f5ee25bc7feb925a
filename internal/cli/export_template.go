package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/validate/content"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/export"
	"github.com/drover-dev/drover/internal/cli/files"
	"github.com/drover-dev/drover/internal/cli/yamltext"
)

const templateFlag = "template"

// exportedTemplate is a template with its text.
type exportedTemplate struct {
	*export.Template
	manifest string
}

func (c *exportCommand) checkTemplateName(cmd *cobra.Command) error {
	if cmd.Flags().Changed(templateFlag) && len(content.IsDNS1123Subdomain(c.templateName)) > 0 {
		return fmt.Errorf("--template: %q cannot name a ClusterTemplate; "+
			"use lower-case letters, digits and hyphens, such as edge-shops", c.templateName)
	}
	return nil
}

// factor returns the clusters' template, and the clusters without what it holds.
func (c *exportCommand) factor(
	ctx context.Context, clusters []*export.Cluster,
) (*exportedTemplate, []*export.Cluster, error) {
	template, clusters, err := export.Factor(c.templateName, clusters)
	if err == nil {
		err = c.checkStoredTemplate(ctx, template)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("--template: %w", err)
	}
	manifest, err := yamltext.Encode(template.Manifest)
	if err != nil {
		return nil, nil, fmt.Errorf("writing %s: %w", template.Owner, err)
	}
	return &exportedTemplate{template, manifest}, clusters, nil
}

// checkStoredTemplate refuses the name of a different template. To apply the export would change that one's clusters.
func (c *exportCommand) checkStoredTemplate(ctx context.Context, template *export.Template) error {
	_, kind, _ := families.Find(template.Kind)
	templates := c.client.Resource(kind.Selection.Resource).Namespace(template.Namespace)
	switch stored, err := templates.Get(ctx, template.Name, metav1.GetOptions{}); {
	case apierrors.IsNotFound(err): // Also before Drover is installed.
		return nil
	case err != nil:
		return fmt.Errorf("checking that the name is free: %w", err)
	case !jsontree.Equal(stored.Object["spec"], template.Manifest["spec"]):
		return fmt.Errorf("there is already a different %s, so nothing was written; choose another name",
			template.Owner)
	default:
		return nil
	}
}

// pathIn returns the template's file, which lies beside the clusters' folders.
func (t *exportedTemplate) pathIn(dir string) string {
	return filepath.Join(dir, "template-"+t.Name+".yaml")
}

// is reports whether an object is a version of this template.
func (t *exportedTemplate) is(object jsontree.Object) bool {
	return object["kind"] == t.Kind && t.sharesNamespace(object) &&
		jsontree.Get[string](object, "/metadata/name") == t.Name
}

func (t *exportedTemplate) sharesNamespace(object jsontree.Object) bool {
	namespace := jsontree.Get[string](object, "/metadata/namespace")
	return namespace == "" || namespace == t.Namespace
}

// checkFolder refuses to declare the template twice in a folder, or to change it under a cluster that is not exported.
func (t *exportedTemplate) checkFolder(dir string) error {
	documents, _ := files.Read([]string{dir}, nil) // As in checkOnlyExported, only what can be read counts.
	changes := false
	for _, document := range documents {
		if !t.is(document.Object) {
			continue
		}
		if filepath.Clean(document.File) != t.pathIn(dir) {
			return fmt.Errorf("%s already declares %s, so nothing was written; give --template another name",
				document.Where(), t.Owner)
		}
		changes = !jsontree.Equal(document.Object["spec"], t.Manifest["spec"])
	}
	for _, document := range documents {
		name := jsontree.Get[string](document.Object, "/metadata/name")
		usesIt := document.Object["kind"] == v1alpha1.KindClusterV2 && t.sharesNamespace(document.Object) &&
			jsontree.Get[string](document.Object, "/spec/templateRef/name") == t.Name
		if changes && usesIt && !slices.Contains(t.Clusters, name) {
			return fmt.Errorf("cluster %s at %s would change with %s, so nothing was written; "+
				"export it too, or give --template another name", name, document.Where(), t.Owner)
		}
	}
	return nil
}
