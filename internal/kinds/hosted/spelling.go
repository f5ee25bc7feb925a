package hosted

import (
	"cmp"
	"slices"
	"strings"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
)

// spelling returns the one form of values that mean the same to GKE.
func spelling(path jsontree.Path, value any) any {
	written, _ := value.(string)
	switch path {
	case "/loggingService", "/monitoringService":
		return cmp.Or(written, strings.TrimSuffix(path.Base(), "Service")+".googleapis.com/kubernetes")
	case "/network", "/subnetwork", "/config/serviceAccount":
		return cmp.Or(written[strings.LastIndex(written, "/")+1:], "default")
	case imageType:
		return strings.ToUpper(written)
	case autoscaling:
		if !jsontree.Get[bool](value, "/enabled") {
			return nil
		}
	case authorized:
		return []any{jsontree.Get[bool](value, "/enabled"), spelling("", jsontree.Get[any](value, "/cidrBlocks"))}
	}
	if jsontree.IsZero(value) {
		return nil
	}
	if list, unordered := value.([]any); unordered {
		return slices.SortedFunc(slices.Values(list), func(a, b any) int { return cmp.Compare(text.JSON(a), text.JSON(b)) })
	}
	return value
}

func alike(path jsontree.Path, a, b any) bool {
	return jsontree.Equal(spelling(path, a), spelling(path, b))
}

// holds reports whether GKE's value of a creation field is what was declared. GKE fills in the texts that were left empty.
func holds(path jsontree.Path, declared, found any) bool {
	members, isObject := declared.(jsontree.Object)
	if !isObject {
		return declared == "" || alike(path, declared, found)
	}
	others, _ := found.(jsontree.Object)
	return !slices.ContainsFunc(jsontree.Keys(members, others), func(key string) bool {
		_, filledIn := others[key].(string)
		return !alike("", members[key], others[key]) && (members[key] != nil || !filledIn)
	})
}

// taintEffects translates Kubernetes' names, as gke-operator sends an effect to GKE as it is.
var taintEffects = map[string]string{"NoSchedule": "NO_SCHEDULE", "PreferNoSchedule": "PREFER_NO_SCHEDULE", "NoExecute": "NO_EXECUTE"}
