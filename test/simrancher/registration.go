package simrancher

import (
	"context"

	"sigs.k8s.io/controller-runtime/pkg/client"
)

// registrationState is what sets one cluster's registration token apart.
type registrationState struct {
	rotations int
	// commandsWithheld plays an empty server-url, for this cluster alone.
	commandsWithheld bool
}

// TokenExpiry is when each registration token says that it will be rotated.
const TokenExpiry = "2999-01-01T00:00:00Z"

// RotateRegistrationToken replaces a cluster's token in its Secret. The commands have a placeholder, and stay the same.
func (r *Rancher) RotateRegistrationToken(cluster client.ObjectKey) {
	r.change(cluster, func(s *site) { s.registration.rotations++ })
}

// WithholdCommands leaves the commands of a cluster's token empty, as they are until server-url has a value.
func (r *Rancher) WithholdCommands(cluster client.ObjectKey, withheld bool) {
	r.change(cluster, func(s *site) { s.registration.commandsWithheld = withheld })
}

// issueRegistrationToken keeps default-token and its Secret. The token is made from the seed.
func (p *pass) issueRegistrationToken(ctx context.Context, id string, seed any) error {
	secret := newSecret(id, "crt-token-default-token",
		object{"token": digest(seed, p.registration.rotations)[:54], "expiresAt": TokenExpiry})
	status := object{"tokenSecretName": secret.GetName(), "expiresAt": TokenExpiry}
	if !p.registration.commandsWithheld {
		install := " " + serverURL + "/system-agent-install.sh | sudo sh -s - --server " + serverURL + " --token {token}"
		manifest := serverURL + "/v3/import/{token}_" + id + ".yaml"
		status["nodeCommand"] = "curl -fL" + install
		status["insecureNodeCommand"] = "curl --insecure -fL" + install
		status["manifestUrl"] = manifest
		status["command"] = "kubectl apply -f " + manifest
		status["insecureCommand"] = "curl --insecure -sfL " + manifest + " | kubectl apply -f -"
	}
	token := newObject(managementVersion.WithKind("ClusterRegistrationToken"), id, "default-token")
	token.Object["spec"] = object{"clusterName": id}
	token.Object["status"] = status
	if _, err := p.apply(ctx, secret); err != nil {
		return err
	}
	_, err := p.apply(ctx, token)
	return err
}
