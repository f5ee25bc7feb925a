package managed

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/drover-dev/drover/internal/rancher"
)

func TestLeaveMarks(t *testing.T) {
	holding := func(marks string) http.HandlerFunc {
		const configMap = `{"kind": "ConfigMap", "metadata": {"resourceVersion": "7"}, "data": {"marks": %q}}`
		return answer(http.StatusOK, fmt.Sprintf(configMap, marks))
	}
	marked := func(name string) http.HandlerFunc {
		return holding(`{"restores": [{"name": "` + name + `", "completedAt": "2027-01-01T00:00:00Z"}]}`)
	}
	added := rancher.Marks{
		Restores: []rancher.Mark{{Name: "r", CompletedAt: time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)}},
	}
	for name, test := range map[string]struct {
		found        http.HandlerFunc
		written, err string
	}{
		"the first": {
			found: answer(http.StatusNotFound, `{"details": {"kind": "configmaps"}}`), written: `POST "" 1`,
		},
		"others stay":       {found: marked("forgotten"), written: `PATCH "7" 2`},
		"it is there":       {found: marked("r")},
		"damaged":           {found: holding("{"), written: `PATCH "7" 1`},
		"Rancher's own 404": {found: answer(http.StatusNotFound, `{}`), err: "answered 404"},
		"not Kubernetes":    {found: answer(http.StatusOK, `{}`), err: "did not answer as"},
	} {
		t.Run(name, func(t *testing.T) {
			written := make(chan string, 1)
			s := serve(t, func(w http.ResponseWriter, r *http.Request) {
				if r.Method == http.MethodGet {
					test.found(w, r)
					return
				}
				var sent corev1.ConfigMap
				expectError(t, json.NewDecoder(r.Body).Decode(&sent), "")
				marks := rancher.ReadMarks(sent.Data[marksKey])
				written <- fmt.Sprintf("%s %q %d", r.Method, sent.ResourceVersion, len(marks.Restores))
				answer(http.StatusOK, `{}`)(w, r)
			})
			expectError(t, s.cluster().LeaveMarks(t.Context(), added), test.err)
			close(written)
			if got := <-written; got != test.written {
				t.Errorf("wrote %s, want %s", got, test.written)
			}
		})
	}
}
