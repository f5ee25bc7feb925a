package record

import (
	"slices"
	"time"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// ReceiptsAnnotation holds the backups, restores and operations that Drover has asked of a cluster.
// Each receipt is written in the same patch as its request, so nothing runs twice.
const ReceiptsAnnotation = "drover.dev/receipts"

// Receipts are oldest first. Later releases must read all that this one writes.
type Receipts struct {
	Header
	Backups    []BackupReceipt    `json:"backups,omitempty"`
	Restores   []RestoreReceipt   `json:"restores,omitempty"`
	Operations []OperationReceipt `json:"operations,omitempty"`
}

// Receipt is what all sorts have in common.
type Receipt struct {
	// Name is the manifest's.
	Name              string    `json:"name"`
	Generation        int64     `json:"generation,omitempty"`
	KubernetesVersion string    `json:"kubernetesVersion,omitempty"`
	RequestedAt       time.Time `json:"requestedAt"`
	CompletedAt       time.Time `json:"completedAt,omitzero"`
	// FailureReason and FailureMessage are set if it completed without success.
	FailureReason  string `json:"failureReason,omitempty"`
	FailureMessage string `json:"failureMessage,omitempty"`
}

// Open reports whether the operation has yet to end.
func (r Receipt) Open() bool { return r.CompletedAt.IsZero() }

// BackupReceipt is the receipt of an EtcdBackup.
type BackupReceipt struct {
	Receipt
	// Awaited is dropped when the backup completes, and Files are then known.
	Awaited Awaited  `json:"awaited,omitzero"`
	Files   []string `json:"files,omitempty"`
	// FromMetadata is set if the version is the snapshots' own.
	FromMetadata bool     `json:"fromMetadata,omitempty"`
	Unlisted     Unlisted `json:"unlisted,omitzero"`
	// Upgrade stands for the upgrade before which Drover made the backup by itself. It keeps only the newest few.
	Upgrade string `json:"upgrade,omitempty"`
	// Doubtful is set if some of the files may be those of someone else's request. They are never deleted.
	Doubtful bool `json:"doubtful,omitempty"`
	// DiscardAt is set while the deletion of the manifest can still be taken back.
	DiscardAt time.Time `json:"discardAt,omitzero"`
	// Discarded is set, for good, before the first file is deleted. From then on none is restored.
	Discarded bool `json:"discarded,omitempty"`
}

// Took reports whether a file is one of the backup's.
func (r BackupReceipt) Took(file string) bool { return slices.Contains(r.Files, file) }

// Unlisted is the copies of a successful backup that the cluster has shown, and that Rancher has yet to list.
type Unlisted struct {
	// Nodes each hold one.
	Nodes []string `json:"nodes,omitempty"`
	// S3 is set while any copy in S3 is among them.
	S3 bool `json:"s3,omitempty"`
}

// Any reports whether there is such a copy.
func (u Unlisted) Any() bool { return len(u.Nodes) > 0 || u.S3 }

// Awaited is what tells a request's snapshots from others, as Rancher links none to its request.
type Awaited struct {
	Until time.Time `json:"until"`
	Nodes int       `json:"nodes"`
	S3    bool      `json:"s3,omitempty"`
	// Earlier lists each node's newest files from before the request, oldest first, and ByOrder is then set.
	// Format 1 listed those of the last five minutes, and set Stragglers if more might turn up.
	Earlier    []string `json:"earlier,omitempty"`
	ByOrder    bool     `json:"byOrder,omitempty"`
	Stragglers bool     `json:"stragglers,omitempty"`
	// EndedAt is when Drover first saw the request ended, and a file that it could not place.
	EndedAt time.Time `json:"endedAt,omitzero"`
	// BlockedSince is set while the request has ended and a held Beacon keeps Rancher from listing its files.
	BlockedSince time.Time `json:"blockedSince,omitzero"`
}

// Blocked reports whether the backup's clock is stopped.
func (a Awaited) Blocked() bool { return !a.BlockedSince.IsZero() }

// RestoreReceipt is the receipt of an EtcdRestore. One that was cancelled before its request has a zero RequestedAt.
// For RKE1, Generation is the status.nodeVersion that the restore leaves the cluster with.
type RestoreReceipt struct {
	Receipt
	// Spec is a digest of the manifest's spec.
	Spec     string `json:"spec"`
	Snapshot string `json:"snapshot"`
	// NotAfter is when the manifest can no longer fire, and so the receipt may be dropped.
	NotAfter time.Time `json:"notAfter"`
}

// ReadReceipts returns an object's receipts, which the caller may edit. With an error there are none.
func ReadReceipts(object *Object) (Receipts, error) {
	none := Receipts{Header: Header{Version: receiptsVersion, Object: object.GetName()}}
	annotation := object.Annotation(ReceiptsAnnotation)
	if annotation == "" {
		return none, nil
	}
	var receipts Receipts
	own, err := readVersioned(ReceiptsAnnotation, annotation, object.GetName(), receiptsVersion, &receipts)
	if err != nil || !own {
		return none, err
	}
	for _, operation := range receipts.Operations {
		if err := operation.check(); err != nil {
			return none, err
		}
	}
	return receipts, nil
}

// WriteTo puts the receipts on an object.
func (r Receipts) WriteTo(object jsontree.Object) { annotate(object, ReceiptsAnnotation, r) }
