package credential

import (
	"encoding/base64"
	"strings"

	"github.com/drover-dev/drover/internal/decision"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// Rancher retries for ever on a credential with no creator. It gives the creator access, and no login can have this name.
const creator = "system:drover"

// write returns the request that makes Rancher's Secret hold the fields.
func (in Input) write(fields map[string]string) plan.Write {
	name, prefix := SecretName(in.Manifest), string(in.Manifest.Spec.Driver)+keyInfix
	write := plan.Write{After: in.blank()}
	if in.Live != nil {
		write = plan.Edit(in.Live.Object, nil)
		for key := range in.Live.Data {
			if strings.HasPrefix(key, prefix) && in.mayRemove(key) {
				jsontree.Remove(write.After, dataPath(key))
			}
		}
	}
	record := rancher.NewRecord(name, decision.OwnerOf(in.Manifest))
	record.Fields = rancher.Fields{}
	for field, value := range fields {
		jsontree.Set(write.After, dataPath(prefix+field), base64.StdEncoding.EncodeToString([]byte(value)))
		record.Fields[dataPath(prefix+field)] = rancher.Field{}
	}
	record.WriteTo(write.After)
	return write
}

// mayRemove spares the keys that an adopted credential had before.
func (in Input) mayRemove(key string) bool {
	if !in.owned() {
		return false
	}
	_, written := in.Live.Record.Fields[dataPath(key)]
	return written || in.Manifest.Spec.SecretName == ""
}

func dataPath(key string) jsontree.Path { return jsontree.Path("/data").Child(key) }

func (in Input) blank() jsontree.Object {
	return jsontree.Object{
		"apiVersion": "v1", "kind": "Secret", "type": "Opaque",
		"metadata": jsontree.Object{
			"namespace": rancher.CredentialNamespace, "name": SecretName(in.Manifest),
			"annotations": jsontree.Object{
				"field.cattle.io/name":          in.Manifest.Name,
				"field.cattle.io/description":   "Managed by Drover: " + decision.OwnerOf(in.Manifest).String(),
				"field.cattle.io/creatorId":     creator,
				"provisioning.cattle.io/driver": string(in.Manifest.Spec.Driver),
			},
		},
	}
}
