package files

import (
	"encoding/base64"

	corev1 "k8s.io/api/core/v1"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// SecretData returns the decoded data of a Secret, with its stringData over it. Errors quote no value.
func (d *Document) SecretData() (map[string]string, error) {
	data := map[string]string{}
	for _, field := range []string{"data", "stringData"} {
		values, isMapping := d.Object[field].(jsontree.Object)
		if !isMapping && d.Object[field] != nil {
			return nil, d.Errorf(field, "must be a mapping of keys to strings")
		}
		for _, key := range jsontree.Keys(values) {
			value, isText := values[key].(string)
			if !isText && values[key] != nil {
				return nil, d.Errorf(field+"."+key, "must be a string; put it in quotes")
			}
			if field == "data" {
				decoded, err := base64.StdEncoding.DecodeString(value)
				if err != nil {
					return nil, d.Errorf(field+"."+key, "is not base64; encode it, or move it to stringData")
				}
				value = string(decoded)
			}
			data[key] = value
		}
	}
	size := 0
	for _, value := range data {
		size += len(value)
	}
	if size > corev1.MaxSecretSize {
		return nil, d.Errorf("",
			"its values take %d KiB, and the API server stores at most %d KiB; split it into several Secrets",
			size>>10, corev1.MaxSecretSize>>10)
	}
	return data, nil
}
