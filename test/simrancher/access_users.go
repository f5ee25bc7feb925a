package simrancher

import (
	"context"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
)

const userFinalizer = "controller.cattle.io/mgmt-auth-users-controller"

// shortHash ends the names that Rancher derives from content.
func shortHash(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "/")))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:10])
}

func userNameFor(principal string) string { return "u-" + shortHash(principal) }

func newUser(name, displayName string, principals ...string) *unstructured.Unstructured {
	user := newObject(userKind, "", name)
	user.SetFinalizers([]string{userFinalizer})
	user.Object["description"] = ""
	if displayName != "" {
		user.Object["displayName"] = displayName
	}
	setPrincipals(user, principals)
	return user
}

func principalsOf(obj client.Object) []string {
	user, _ := obj.(*unstructured.Unstructured)
	principals, _, _ := unstructured.NestedStringSlice(user.Object, "principalIds")
	return principals
}

func setPrincipals(user *unstructured.Unstructured, principals []string) {
	_ = unstructured.SetNestedStringSlice(user.Object, principals, "principalIds") // cannot fail at the top level
}

func hasLocalPrincipal(user *unstructured.Unstructured) bool {
	return slices.ContainsFunc(principalsOf(user), func(id string) bool { return strings.HasPrefix(id, "local://") })
}

func addLocalPrincipal(user *unstructured.Unstructured) {
	if !hasLocalPrincipal(user) {
		setPrincipals(user, append(principalsOf(user), "local://"+user.GetName()))
	}
}

// ensureUser returns the name of the User who has exactly that principal, and creates one if there is none.
func (p *accessPass) ensureUser(ctx context.Context, principal, displayName string) (string, error) {
	users, err := listKind(ctx, p.client, userKind, client.MatchingFields{principalIndex: principal})
	if err != nil {
		return "", err
	}
	if len(users) > 1 {
		return "", fmt.Errorf("can't find unique user for principal %s", principal)
	}
	if len(users) == 1 {
		name := users[0].GetName()
		// The cache may still have one that was just deleted.
		if _, err := getKind(ctx, p.live, userKind, "", name); err == nil || client.IgnoreNotFound(err) != nil {
			return name, err
		}
	}
	name := userNameFor(principal)
	user := newUser(name, displayName, principal)
	label := base32.HexEncoding.WithPadding(base32.NoPadding).EncodeToString([]byte(principal))
	user.SetLabels(map[string]string{label[:min(len(label), 63)]: "hashed-principal-name"})
	if err := p.live.Create(ctx, user); err != nil {
		return name, client.IgnoreAlreadyExists(err)
	}
	p.note(AccessEvent{Action: UserCreated, ClusterID: p.id, Subject: principal, Name: name})
	return name, nil
}

func (a *accessControl) syncUser(ctx context.Context, name string) error {
	user, err := getKind(ctx, a.client, userKind, "", name)
	if err != nil {
		return err
	}
	if user.GetDeletionTimestamp() == nil {
		return a.edit(ctx, user, func() error {
			controllerutil.AddFinalizer(user, userFinalizer)
			addLocalPrincipal(user)
			return nil
		})
	}
	if !controllerutil.ContainsFinalizer(user, userFinalizer) {
		return nil
	}
	a.disinherit(name)
	crtbs, crtbsErr := listKind(ctx, a.client, crtbKind, client.UnsafeDisableDeepCopy)
	prtbs, prtbsErr := listKind(ctx, a.client, prtbKind, client.UnsafeDisableDeepCopy)
	theirs := slices.DeleteFunc(slices.Concat(crtbs, prtbs), func(obj *unstructured.Unstructured) bool {
		return textAt(obj.Object, "userName") != name
	})
	err = errors.Join(crtbsErr, prtbsErr, a.deleteEach(ctx, theirs...),
		client.IgnoreNotFound(a.live.Delete(ctx, newObject(userAttributeKind, "", name))))
	if err != nil {
		return err
	}
	return a.dropFinalizers(ctx, user, userFinalizer)
}

// disinherit plays the deletion of a user's GlobalRoleBindings.
func (a *accessControl) disinherit(user string) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	for name, w := range a.workspaces {
		w.inherited = slices.DeleteFunc(w.inherited, func(role inheritedRole) bool { return role.user == user })
		a.workspaces[name] = w
	}
}
