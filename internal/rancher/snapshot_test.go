package rancher

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation"
)

func gzipped(text string) []byte {
	var buffer bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&buffer, gzip.BestSpeed)
	_, _ = writer.Write([]byte(text)) // Memory takes every write.
	_ = writer.Close()
	return buffer.Bytes()
}

func metadataOf(spec []byte) string {
	encode := base64.StdEncoding.EncodeToString
	return encode([]byte(`{"provisioning-cluster-spec":"` + encode(spec) + `"}`))
}

const snapshotSpec = `{"kubernetesVersion":"v1.33.1+rke2r1","rkeConfig":{"token":"hunter2"}}`

func TestSnapshotMetadata(t *testing.T) {
	good := gzipped(snapshotSpec)
	if got, err := DecodeSnapshotMetadata(metadataOf(good)); err != nil ||
		got != (SnapshotMetadata{"v1.33.1+rke2r1", true}) {
		t.Errorf("got %+v, %v", got, err)
	}
	for name, test := range map[string]struct{ encoded, want string }{
		"empty":     {"", "no metadata"},
		"null":      {"bnVsbA==", "no metadata"},
		"oversized": {strings.Repeat("A", maxMetadataSize+4), "larger than 2 MiB"},
		"gzip bomb": {
			metadataOf(gzipped(snapshotSpec + strings.Repeat(" ", maxUnpackedSize))), "larger than 8 MiB when unpacked",
		},
		"not base64":  {"!", "corrupt"},
		"an array":    {"W10=", "corrupt"},
		"not gzip":    {metadataOf([]byte(snapshotSpec)), "not gzip"},
		"cut short":   {metadataOf(good[:len(good)-4]), "corrupt gzip"},
		"not JSON":    {metadataOf(gzipped("hunter2")), "not a JSON object"},
		"deep":        {metadataOf(gzipped(strings.Repeat(`{"a":`, 20000))), "not a JSON object"},
		"no version":  {metadataOf(gzipped("{}")), "no valid kubernetesVersion"},
		"bad version": {metadataOf(gzipped(`{"kubernetesVersion":"v1 hunter2"}`)), "no valid kubernetesVersion"},
	} {
		_, err := DecodeSnapshotMetadata(test.encoded)
		if err == nil || !strings.Contains(err.Error(), test.want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v, want %q", name, err, test.want)
		}
	}
}

func TestSnapshotsBeingDeleted(t *testing.T) {
	raw := object(`metadata: {deletionTimestamp: "2027-01-01T00:00:00Z"}`)
	if !ReadSnapshot(raw).Deleting || !ReadRKE1Backup(raw).Deleting {
		t.Error("a deletion went unseen")
	}
}

// FuzzDecodeSnapshotMetadata puts its input at each layer, as mutation alone would never pass gzip's checksum.
func FuzzDecodeSnapshotMetadata(f *testing.F) {
	for _, seed := range []string{
		"", "bnVsbA==", snapshotSpec, string(gzipped(snapshotSpec)), metadataOf(gzipped(snapshotSpec)),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		for _, encoded := range []string{input, metadataOf([]byte(input)), metadataOf(gzipped(input))} {
			got, err := DecodeSnapshotMetadata(encoded)
			label := strings.ReplaceAll(got.KubernetesVersion, "+", "_")
			if (err == nil) == (label == "") || len(validation.IsValidLabelValue(label)) > 0 {
				t.Errorf("got %+v, %v", got, err)
			}
		}
	})
}
