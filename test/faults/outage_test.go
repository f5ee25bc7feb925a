package faults

import (
	"net/http"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/test/harness"
)

// restartServerAt brings every story to a write, and then restarts the API server under them all.
func restartServerAt(t *testing.T, name string, choose func([]point) point) {
	const kind = "api-server-restart"
	t.Run(kind+"-at-"+name, func(t *testing.T) {
		var arrived, ended sync.WaitGroup
		restarted := make(chan struct{})
		for _, s := range stories {
			arrived.Add(1)
			arrive := sync.OnceFunc(arrived.Done)
			ended.Go(func() {
				defer arrive()
				t.Run(s.name, func(t *testing.T) {
					clean := cleanRun(t, s)
					check(t, s, clean, at(choose(changes(clean.writes)), kind, func(*run, *call) error {
						arrive()
						<-restarted
						return http.ErrServerClosed
					}))
				})
			})
		}
		arrived.Wait()
		defer ended.Wait()
		defer close(restarted)
		err := env.RestartAPIServer()
		forgetDefinitions()
		require.NoError(t, err)
		awaitWatches(t)
	})
}

// awaitWatches returns once the monitors' watches are back. While they are not, they would miss versions.
func awaitWatches(t *testing.T) {
	s := env.Scope(t, harness.WithoutWebhook)
	s.SkipClosingChecks()
	for kind, fields := range map[schema.GroupVersionKind]string{
		clusterKind: "spec: {}", configKind: "", secretKind: "",
	} {
		probe := s.Object(kind.GroupVersion().String(), kind.Kind, "probe", fields)
		s.Create(probe)
		s.Await("the watch of "+kind.Kind, func() error {
			return env.Watches.Get(t.Context(), harness.Key(probe), probe)
		})
	}
}
