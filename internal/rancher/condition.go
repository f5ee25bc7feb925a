package rancher

import "github.com/drover-dev/drover/internal/base/jsontree"

// Condition is one of an object's conditions. The zero value stands for one that is absent.
// It has no times, which would wake readers for nothing.
type Condition struct {
	Status, Reason, Message string
}

// IsTrue reports whether the status is True.
func (c Condition) IsTrue() bool { return c.Status == "True" }

// IsFalse reports whether the status is False, which for Rancher means an error rather than a wait.
func (c Condition) IsFalse() bool { return c.Status == "False" }

// ReadCondition returns the condition of the given type from an object's status.
func ReadCondition(raw jsontree.Object, conditionType string) Condition {
	condition := RawCondition(raw, conditionType)
	return Condition{
		Status:  jsontree.Get[string](condition, "/status"),
		Reason:  jsontree.Get[string](condition, "/reason"),
		Message: jsontree.Get[string](condition, "/message"),
	}
}

// RawCondition returns the whole condition, or nil.
func RawCondition(raw jsontree.Object, conditionType string) jsontree.Object {
	return jsontree.Entry(raw, "/status/conditions", "type", conditionType)
}
