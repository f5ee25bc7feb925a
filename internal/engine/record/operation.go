package record

import (
	"fmt"

	"github.com/drover-dev/drover/api/v1alpha1"
)

// OperationReceipt is the receipt of a ClusterOperation. It has all that is needed to end the operation, as the
// manifest may go first. RequestedAt is when it got its turn, and Generation is set once Rancher is asked to rotate.
// One that is open and has a FailureReason is being called off.
type OperationReceipt struct {
	Receipt
	// Spec is a digest of the manifest's spec.
	Spec           string                   `json:"spec"`
	Action         v1alpha1.OperationAction `json:"action"`
	TimeoutSeconds int64                    `json:"timeoutSeconds,omitempty"`
	Stage          Stage                    `json:"stage,omitempty"`

	Services []v1alpha1.CertificateService `json:"services,omitempty"`
	// Backup names the EtcdBackup that comes before a rotation of keys.
	Backup string `json:"backup,omitempty"`

	Pool string `json:"pool,omitempty"`
	// Machines are those that have yet to be replaced. The first is in hand.
	Machines []string `json:"machines,omitempty"`
	Replaced int32    `json:"replaced,omitempty"`
	// Quantity is the pool's own while it has one machine more.
	Quantity int32 `json:"quantity,omitempty"`
}

// Stage is how far an open operation has come.
type Stage string

// The stages. A machine whose successor must come first goes through Growing and Shrinking.
const (
	// Preparing means that nothing has been asked of Rancher yet.
	Preparing Stage = "Preparing"
	Running   Stage = "Running"
	Growing   Stage = "Growing"
	Shrinking Stage = "Shrinking"
)

// Ending reports whether the operation is being called off.
func (r OperationReceipt) Ending() bool { return r.Open() && r.FailureReason != "" }

// check returns why an open receipt cannot be acted on.
func (r OperationReceipt) check() error {
	rotates := r.Action == v1alpha1.ActionRotateCertificates || r.Action == v1alpha1.ActionRotateEncryptionKeys
	replaces := r.Action == v1alpha1.ActionReplaceMachine && len(r.Machines) > 0
	if r.Open() && !rotates && !replaces {
		return damaged(ReceiptsAnnotation, fmt.Errorf("operation %q has nothing to do", r.Name))
	}
	return nil
}

// OpenOperation returns the receipt of the one that has its turn, or nil.
func (r Receipts) OpenOperation() *OperationReceipt {
	for i, receipt := range r.Operations {
		if receipt.Open() {
			return &r.Operations[i]
		}
	}
	return nil
}

// Operation returns the receipt of that name, or nil.
func (r Receipts) Operation(name string) *OperationReceipt {
	for i, receipt := range r.Operations {
		if receipt.Name == name {
			return &r.Operations[i]
		}
	}
	return nil
}
