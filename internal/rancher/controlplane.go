package rancher

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"

	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/drover-dev/drover/internal/jsontree"
)

// ControlPlane is the RKEControlPlane that Rancher generates for a Cluster.
type ControlPlane struct {
	// Received stands for the Cluster spec that Rancher last generated its objects from.
	Received SpecDigests
	// Applied is set once Rancher has rolled out the control plane's current spec.
	Applied bool
	// AppliedVersion is the Kubernetes version of the last spec that was rolled out.
	AppliedVersion    string
	Initialized       bool
	Ready, Reconciled Condition
}

// ReadControlPlane returns the view of an RKEControlPlane.
func ReadControlPlane(raw jsontree.Object) *ControlPlane {
	applied := jsontree.Get[jsontree.Object](raw, "/status/appliedSpec")
	plane := &ControlPlane{
		Applied:        observedItsGeneration(raw) && sameConfiguration(jsontree.Get[jsontree.Object](raw, Spec), applied),
		AppliedVersion: jsontree.Get[string](applied, KubernetesVersion),
		Initialized:    jsontree.Get[bool](raw, "/status/initialized") || jsontree.Get[bool](raw, "/status/initialization/controlPlaneInitialized"),
		Ready:          ReadCondition(raw, "Ready"),
		Reconciled:     ReadCondition(raw, "Reconciled"),
	}
	// An unreadable annotation matches no spec, so the cluster is simply not rolled out.
	if spec, err := Unpack(jsontree.Get[string](raw, Annotations.Child("rke.cattle.io/cluster-spec"))); err == nil {
		plane.Received = digestSpec(spec)
	}
	return plane
}

func sameConfiguration(spec, applied jsontree.Object) bool {
	return applied != nil && jsontree.Equal(controlPlaneShape.Canonical(spec), controlPlaneShape.Canonical(applied))
}

// maxUnpackedSize is several times the largest object that etcd stores.
const maxUnpackedSize = 8 << 20

// Unpack decodes Rancher's way of storing an object in a string: base64 of gzip of JSON.
// Its errors never quote the content, which may hold secrets.
func Unpack(packed string) (jsontree.Object, error) {
	compressed, err := base64.StdEncoding.DecodeString(packed)
	if err != nil {
		return nil, fmt.Errorf("not base64: %w", err)
	}
	reader, err := gzip.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return nil, fmt.Errorf("not gzip: %w", err)
	}
	data, err := io.ReadAll(io.LimitReader(reader, maxUnpackedSize+1))
	if err != nil {
		return nil, fmt.Errorf("corrupt gzip: %w", err)
	}
	if len(data) > maxUnpackedSize {
		return nil, fmt.Errorf("larger than %d MiB when unpacked", maxUnpackedSize>>20)
	}
	var object jsontree.Object
	if utiljson.Unmarshal(data, &object) != nil || object == nil {
		return nil, errors.New("not a JSON object when unpacked")
	}
	return object, nil
}

var controlPlaneShape = jsontree.ShapeOf[rkev1.RKEControlPlaneSpec]()
