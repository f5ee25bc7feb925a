package store

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
)

// Query is a part of a kind that the API server can pick out by itself.
type Query struct{ Namespace, LabelSelector, FieldSelector string }

// ByName is the query for one object. Unlike a get, it needs no other right than a list of the kind does.
func ByName(namespace, name string) Query {
	return Query{
		Namespace: namespace, FieldSelector: fields.OneTermEqualSelector(metav1.ObjectNameField, name).String(),
	}
}

// QueriesFor returns queries that together find at least the objects under a term.
// It returns nil if only a list of the whole kind does.
func (k Untyped) QueriesFor(term string) []Query {
	if namespace, name, isName := strings.Cut(term, "/"); isName && len(PartsOf(term)) == 1 {
		return []Query{ByName(namespace, name)}
	}
	if k.narrow == nil {
		return nil
	}
	return k.narrow(term)
}

// PartsOf undoes Term.
func PartsOf(term string) []string { return strings.Split(term, " ") }
