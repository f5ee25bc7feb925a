package harness

import "github.com/drover-dev/drover/test/testenv"

// AwaitRight waits until the API server lets a user do something. With no namespace, that is across the cluster.
func (s *Scope) AwaitRight(user, namespace, verb, groupResource string, name ...string) {
	s.T.Helper()
	right := testenv.Right{Namespace: namespace, Verb: verb, GroupResource: groupResource}
	if len(name) > 0 {
		right.Name = name[0]
	}
	s.Await("a right of "+user, func() error { return s.Env.CheckRight(s.ctx, user, right) })
}
