package credential

import (
	"encoding/base64"
	"strings"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// Rancher retries for ever on a credential with no creator.
// It gives the creator access, and no login can have this name.
const creator = "system:drover"

const creatorAnnotation = "field.cattle.io/creatorId"

// edit returns the request that makes Rancher's Secret hold the fields.
func (in Input) edit(fields map[string]string) plan.Write {
	name := in.currentName()
	prefix := string(in.Manifest.Spec.Driver) + keyInfix
	write := plan.Write{After: in.blank(name)}
	if in.Live != nil {
		name = in.Live.GetName()
		write = plan.Edit(in.Live.Object, nil)
		for key := range in.Live.Data {
			if strings.HasPrefix(key, prefix) && in.mayRemove(key) {
				jsontree.Remove(write.After, dataPath(key))
			}
		}
	}
	in.fill(write.After, name, fields)
	return write
}

// create returns the request for a new Secret that holds what an edit would have left.
func (in Input) create(name string, edit plan.Write, fields map[string]string) plan.Write {
	secret := in.blank(name)
	jsontree.Transfer(secret, edit.After, "/data")
	in.fill(secret, name, fields)
	return plan.Write{After: secret}
}

func (in Input) fill(secret jsontree.Object, name string, fields map[string]string) {
	written := record.New(name, record.OwnerOf(in.Manifest))
	written.Source = in.Manifest.Spec.SecretRef.Name
	written.Fields = record.Fields{}
	for field, value := range fields {
		path := dataPath(string(in.Manifest.Spec.Driver) + keyInfix + field)
		jsontree.Set(secret, path, base64.StdEncoding.EncodeToString([]byte(value)))
		written.Fields[path] = record.Field{}
	}
	written.WriteTo(secret)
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

func (in Input) blank(name string) jsontree.Object {
	// Rancher's UI tells credentials apart by this alone.
	shownAs := in.Manifest.Name + strings.TrimPrefix(name, rancher.FirstRevision(name))
	return jsontree.Object{
		"apiVersion": "v1", "kind": "Secret", "type": "Opaque",
		"metadata": jsontree.Object{
			"namespace": rancher.CredentialNamespace, "name": name,
			"annotations": jsontree.Object{
				"field.cattle.io/name":          shownAs,
				"field.cattle.io/description":   "Managed by Drover: " + record.OwnerOf(in.Manifest).String(),
				creatorAnnotation:               creator,
				"provisioning.cattle.io/driver": string(in.Manifest.Spec.Driver),
			},
		},
	}
}
