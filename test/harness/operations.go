package harness

import (
	"fmt"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
)

// The fields of the two rotations.
const (
	RotateCertificates = `rotateCertificates: {}`
	RotateKeys         = `rotateEncryptionKeys: {}`
)

// Replacing is the field that replaces one machine.
func Replacing(machine string) string { return fmt.Sprintf(`replaceMachine: {name: %q}`, machine) }

// Operation builds a ClusterOperation that has an hour in which to start. The fields must say what it does.
func (s *Scope) Operation(cluster client.Object, name string, fields ...string) *v1alpha1.ClusterOperation {
	operation := &v1alpha1.ClusterOperation{ObjectMeta: s.Meta(name)}
	notAfter := time.Now().Add(time.Hour).UTC().Format(time.RFC3339)
	s.fill(&operation.Spec, fmt.Sprintf(`clusterRef: {name: %q}, notAfter: %q`, cluster.GetName(), notAfter), fields)
	return operation
}
