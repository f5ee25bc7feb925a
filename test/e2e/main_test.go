// Package e2e tests Drover from outside: manifests go in, and Rancher's objects and the statuses are read back.
package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/drover-dev/drover/test/harness"
)

var env *harness.Env

func TestMain(m *testing.M) { os.Exit(harness.Main(m, &env, harness.Options{})) }

// begin makes the test parallel, in a namespace of its own on the shared server.
func begin(t *testing.T, opts ...harness.ScopeOption) *harness.Scope {
	t.Helper()
	t.Parallel()
	if strings.HasPrefix(t.Name(), "TestListings/") {
		opts = append(opts, harness.WithManagedFields)
	}
	return env.Scope(t, opts...)
}
