package record

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// The latest version of each annotation. Every earlier one is read too.
const (
	// Version 1 had digests of values from Secrets.
	LatestVersion   = 2
	receiptsVersion = 1
)

// Header begins each of Drover's annotations.
type Header struct {
	Version int `json:"version"`
	// Object is the name of the object that the annotation was written on. Rancher and its UI copy
	// annotations to other objects, and a copy confers nothing.
	Object string `json:"object"`
}

// annotate stores value as JSON in an annotation of object.
func annotate(object jsontree.Object, key string, value any) {
	data, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("%T has no JSON form: %v", value, err))
	}
	jsontree.Set(object, Annotations.Child(key), string(data))
}

// readVersioned decodes one of Drover's annotations, and reports whether it was written on the object of that name.
func readVersioned(key, annotation, name string, latest int, into any) (bool, error) {
	var header Header
	err := json.Unmarshal([]byte(annotation), &header)
	knownFormat := header.Version >= 1 && header.Version <= latest
	if err == nil && !knownFormat {
		return false, fmt.Errorf("annotation %s has format %d, and this release reads up to format %d; upgrade Drover",
			key, header.Version, latest)
	}
	if err := cmp.Or(err, json.Unmarshal([]byte(annotation), into)); err != nil {
		return false, damaged(key, err)
	}
	return header.Object == name, nil
}

func damaged(key string, cause error) error {
	return fmt.Errorf("annotation %s is damaged (%w); restore it from a backup, or remove it", key, cause)
}
