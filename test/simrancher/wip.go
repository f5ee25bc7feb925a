package simrancher

import (
	"context"
	"errors"

	"sigs.k8s.io/controller-runtime/pkg/client"
)

func (s *site) etcdNodes() []*machine                { return nil }
func (s *site) saveSnapshot(*machine, string) string { panic(errors.ErrUnsupported) }
func (r *Rancher) installRKE1(context.Context) error { return errors.ErrUnsupported }
func (r *Rancher) createRKE1(context.Context, client.ObjectKey, RKE1Cluster) error {
	return errors.ErrUnsupported
}

func (r *Rancher) restoreAction(context.Context, string, string, string) error {
	return errors.ErrUnsupported
}
