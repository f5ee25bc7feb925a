package managed

import (
	"context"
	"encoding/json"
	"net/http"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	configMapsPath = "/api/v1/namespaces/cattle-system/configmaps"
	marksKey       = "marks"
)

// marksName has the cluster's ID, as a new cluster that is restored from this one's snapshot gets the ConfigMap too.
func (c Cluster) marksName() string { return "drover-marks-" + c.id }

// Marks returns the marks that backups and restores have left in the cluster.
func (c Cluster) Marks(ctx context.Context) (marks rancher.Marks, err error) {
	err = c.operate(ctx, func(ctx context.Context, s *session) (err error) {
		marks, _, err = s.readMarks(ctx, c.marksName())
		return err
	})
	return marks, err
}

// LeaveMarks adds to the cluster's marks. Those that it has stay, as the management cluster may have forgotten them.
func (c Cluster) LeaveMarks(ctx context.Context, added rancher.Marks) error {
	return c.operate(ctx, func(ctx context.Context, s *session) error {
		found, resourceVersion, err := s.readMarks(ctx, c.marksName())
		if err != nil || found.Cover(added) {
			return err
		}
		text, err := json.Marshal(found.With(added))
		if err != nil {
			return err
		}
		configMap := corev1.ConfigMap{
			TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"},
			ObjectMeta: metav1.ObjectMeta{Name: c.marksName(), ResourceVersion: resourceVersion},
			Data:       map[string]string{marksKey: string(text)},
		}
		if resourceVersion == "" {
			return s.send(ctx, http.MethodPost, configMapsPath, configMap)
		}
		return s.send(ctx, http.MethodPatch, configMapsPath+"/"+configMap.Name, configMap)
	})
}

// readMarks returns no resourceVersion if there is no ConfigMap.
func (s *session) readMarks(ctx context.Context, name string) (marks rancher.Marks, resourceVersion string, err error) {
	found, err := s.request(ctx, http.MethodGet, configMapsPath+"/"+name, nil)
	switch {
	case isMissing(err, "configmaps"):
		return marks, "", nil
	case err != nil:
		return marks, "", err
	case found["kind"] != "ConfigMap":
		return marks, "", errNotKubernetes
	}
	marks = rancher.ReadMarks(jsontree.Get[string](found, "/data/"+marksKey))
	return marks, jsontree.Get[string](found, "/metadata/resourceVersion"), nil
}
