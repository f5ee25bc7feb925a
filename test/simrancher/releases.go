package simrancher

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
)

// release is an entry of Rancher's list of the Kubernetes versions that it knows.
type release struct {
	Version         string            `json:"version"`
	FeatureVersions map[string]string `json:"featureVersions,omitempty"`
}

// serveReleases answers without authentication, as Rancher's channel server does.
// It lists the versions of a distribution that any cluster has.
func (r *Rancher) serveReleases(distribution string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		var versions, unable []string
		for _, value := range r.sites.Range {
			s, _ := value.(*site)
			s.Lock()
			if s.cluster != nil && strings.Contains(s.cluster.Spec.KubernetesVersion, distribution) {
				versions = append(versions, s.cluster.Spec.KubernetesVersion)
			}
			unable = append(unable, s.unableToRotateKeys...)
			s.Unlock()
		}
		slices.Sort(versions)
		var releases []release
		for _, version := range slices.Compact(versions) {
			listed := release{Version: version}
			if !slices.Contains(unable, version) {
				listed.FeatureVersions = map[string]string{"encryption-key-rotation": "2.0.0"}
			}
			releases = append(releases, listed)
		}
		w.Header().Set("Content-Type", "application/json")
		// Only a client that has gone can make this fail.
		_ = json.NewEncoder(w).Encode(map[string]any{
			"type": "collection", "resourceType": "releases", "data": releases,
		})
	}
}
