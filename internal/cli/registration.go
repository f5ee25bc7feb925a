package cli

import (
	"context"
	"fmt"
	"strings"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/rancher"
)

// tokenPlaceholder stands for the token in the commands of a Rancher that keeps it in a Secret.
const tokenPlaceholder = "{token}"

// registrationCommand returns one of the commands in a cluster's registration token, ready to run. It is never empty.
// The token is read afresh each time, because Rancher rotates it.
func (s *session) registrationCommand(ctx context.Context, name, id string, field jsontree.Path) (string, error) {
	notYet := fmt.Errorf("cluster %s has no registration token yet; "+
		"try again shortly, and if this lasts check Rancher's server-url setting", name)
	if id == "" {
		return "", notYet
	}
	registration, err := s.fetch(ctx, rancher.RegistrationTokenKind, id, "default-token")
	if client.IgnoreNotFound(err) != nil {
		return "", err
	}
	command := strings.TrimSpace(jsontree.Get[string](registration, "/status"+field))
	if command != "" && !strings.Contains(command, tokenPlaceholder) {
		return command, nil
	}
	secretName := jsontree.Get[string](registration, "/status/tokenSecretName")
	if command == "" || secretName == "" {
		return "", notYet
	}
	secret, err := s.fetch(ctx, rancher.SecretKind, id, secretName)
	if client.IgnoreNotFound(err) != nil {
		return "", err
	}
	data := rancher.ReadSecret(secret).Data
	if data["token"] == "" {
		return "", notYet
	}
	if expiry, err := time.Parse(time.RFC3339, data["expiresAt"]); err == nil {
		say(s.log, "Rancher replaces this token at %s, so keep the command in no image or script.",
			expiry.UTC().Format(time.RFC3339))
	}
	return strings.ReplaceAll(command, tokenPlaceholder, text.ShellWord(data["token"])), nil
}
