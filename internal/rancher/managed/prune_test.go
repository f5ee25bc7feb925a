package managed

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	batchv1 "k8s.io/api/batch/v1"
)

func TestDeleteSnapshots(t *testing.T) {
	const plan = `{"spec": {"version": "v1-suc", "upgrade": {"image": "mirror.example.com/agent"}}}`
	missing := answer(http.StatusNotFound, `{"details": {"kind": "jobs"}}`)
	failed := answer(http.StatusOK, `{"status": {"conditions": [{"type": "Failed", "status": "True"}]}}`)
	for name, test := range map[string]struct {
		file, plan string
		job        http.HandlerFunc
		created    bool
		want       string
	}{
		"a new Job": {file: "on-demand-n-1.zip", plan: plan, job: missing, created: true},
		"it exists": {file: "on-demand-n-1", plan: plan, job: answer(http.StatusOK, `{}`)},
		"it has failed": {
			file: "on-demand-n-1", plan: plan, job: failed, want: "see the log of its Job cattle-system/drover-prune-",
		},
		"no image":        {file: "on-demand-n-1", plan: `{}`, job: missing, want: "names no image"},
		"a scheduled one": {file: "etcd-snapshot-n-1", plan: plan, job: missing, want: "not the name of"},
		"a path":          {file: "on-demand-n-1/../../token", plan: plan, job: missing, want: "not the name of"},
	} {
		t.Run(name, func(t *testing.T) {
			created := make(chan batchv1.Job, 1)
			s := serve(t, func(w http.ResponseWriter, r *http.Request) {
				switch {
				case strings.Contains(r.URL.Path, "/plans/"):
					answer(http.StatusOK, test.plan)(w, r)
				case r.Method == http.MethodGet:
					test.job(w, r)
				default:
					var job batchv1.Job
					expectError(t, json.NewDecoder(r.Body).Decode(&job), "")
					created <- job
					answer(http.StatusCreated, `{}`)(w, r)
				}
			})
			expectError(t, s.cluster().DeleteSnapshots(t.Context(), "k3s", map[string][]string{"n": {test.file}}),
				test.want)
			if (len(created) > 0) != test.created {
				t.Fatalf("%d Jobs were created", len(created))
			}
			if test.created {
				pod := (<-created).Spec.Template.Spec
				container := pod.Containers[0]
				if pod.NodeName != "n" || container.Image != "mirror.example.com/agent:v1-suc" ||
					!slices.Contains(container.Command, "k3s") || !slices.Equal(container.Args, []string{test.file}) {
					t.Errorf("the Pod is %+v", pod)
				}
			}
		})
	}
}
