package export

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/files"
	"github.com/drover-dev/drover/internal/kinds/access"
	"github.com/drover-dev/drover/internal/rancher"
)

// CheckActAs refuses an identity that is neither a ServiceAccount nor one of Rancher's Users.
// Whether a ServiceAccount will do depends on each cluster's workspace.
func CheckActAs(actAs v1alpha1.Identity, users []*rancher.User) error {
	isIt := func(user *rancher.User) bool { return user.Name == string(actAs) }
	if strings.HasPrefix(string(actAs), "system:serviceaccount:") || slices.ContainsFunc(users, isIt) {
		return nil
	}
	return fmt.Errorf("there is no User %q in Rancher; give a User's name, such as u-abc12, not a login name, "+
		"or system:serviceaccount:NAMESPACE:NAME", actAs)
}

// faultOf returns the first thing for which the CRD, or the manager, would refuse a ClusterAccess or a Project, or "".
func faultOf(manifest jsontree.Object) string {
	document := files.Document{Object: jsontree.Copy(manifest)}
	if errs := document.Admit(nil); len(errs) > 0 {
		field := "it"
		if fault, is := errors.AsType[*files.FieldError](errs[0]); is && fault.Field != "" {
			field = fault.Field
		}
		return "a manifest cannot hold " + field + " as it is"
	}
	kind := access.ClusterAccesses.Any
	if manifest["kind"] == v1alpha1.KindProject {
		kind = access.Projects.Any
	}
	typed, err := kind.Decode(document.Object)
	if err != nil {
		return err.Error()
	}
	if findings := kind.Check(typed, nil); len(findings) > 0 {
		return findings[0].Field + ": " + findings[0].Message
	}
	return ""
}
