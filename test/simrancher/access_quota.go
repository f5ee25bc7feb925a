package simrancher

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// The fields of a project's spec that limit it.
const (
	projectQuota   = "resourceQuota"
	defaultQuota   = "namespaceDefaultResourceQuota"
	containerLimit = "containerDefaultResourceLimit"
	extendedQuota  = "extended"
)

// amounts is a limit in which each entry of the map "extended" has the key extended.<name>.
type amounts map[string]string

func amountsAt(project *unstructured.Unstructured, path ...string) amounts {
	fields, _, _ := unstructured.NestedMap(project.Object, append([]string{"spec"}, path...)...)
	found := amounts{}
	for key, value := range fields {
		if amount, _ := value.(string); amount != "" {
			found[key] = amount
		}
	}
	extended, _, _ := unstructured.NestedStringMap(fields, extendedQuota)
	for key, amount := range extended {
		found[extendedQuota+"."+key] = amount
	}
	return found
}

func (q amounts) fields() object {
	fields, extended := object{}, object{}
	for key, amount := range q {
		if name, ok := strings.CutPrefix(key, extendedQuota+"."); ok {
			extended[name], fields[extendedQuota] = amount, extended
		} else {
			fields[key] = amount
		}
	}
	return fields
}

func (q amounts) check() error {
	for key, amount := range q {
		if _, err := resource.ParseQuantity(amount); err != nil {
			return fmt.Errorf("parsing quantity %q: %w", key, err)
		}
	}
	return nil
}

// quantity is zero for a missing key.
func (q amounts) quantity(key string) *resource.Quantity {
	parsed, _ := resource.ParseQuantity(q[key])
	return &parsed
}

func (q amounts) add(other amounts) {
	for key := range other {
		sum := q.quantity(key)
		sum.Add(*other.quantity(key))
		q[key] = sum.String()
	}
}

// over returns the keys that are negative, or that the limit has with less.
func (q amounts) over(limit amounts) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(q)), func(key string) bool {
		return q.quantity(key).Sign() >= 0 && (limit[key] == "" || q.quantity(key).Cmp(*limit.quantity(key)) <= 0)
	})
}

// retypeProject leaves a spec as Rancher's Go type writes it: without empty strings, and with empty structs.
func retypeProject(project *unstructured.Unstructured) {
	spec, _ := project.Object["spec"].(object)
	if spec == nil {
		return
	}
	spec["displayName"] = textAt(spec, "displayName")
	if spec["description"] == "" {
		delete(spec, "description")
	}
	for quota, parts := range map[string][]string{projectQuota: {"limit", "usedLimit"}, defaultQuota: {"limit"}} {
		if fields, ok := spec[quota].(object); ok {
			for _, part := range parts {
				fields[part] = amountsAt(project, quota, part).fields()
			}
		}
	}
	if spec[containerLimit] != nil {
		spec[containerLimit] = amountsAt(project, containerLimit).fields()
	}
}

func validateContainerLimit(project *unstructured.Unstructured) error {
	limit := amountsAt(project, containerLimit)
	if err := limit.check(); err != nil {
		return invalidField("project.spec."+containerLimit, err.Error())
	}
	for _, kind := range []string{"Cpu", "Memory"} {
		requested, most := "requests"+kind, "limits"+kind
		if limit[requested] != "" && limit[most] != "" && limit.quantity(requested).Cmp(*limit.quantity(most)) > 0 {
			return invalidField("project.spec."+containerLimit,
				fmt.Sprintf("requested %s %s is greater than limit %s", kind, limit[requested], limit[most]))
		}
	}
	return nil
}

func validateQuotas(project *unstructured.Unstructured) error {
	spec, _ := project.Object["spec"].(object)
	limit, each := amountsAt(project, projectQuota, "limit"), amountsAt(project, defaultQuota, "limit")
	used := amountsAt(project, projectQuota, "usedLimit")
	switch {
	case spec[projectQuota] == nil && spec[defaultQuota] != nil:
		return invalidField("project.spec."+projectQuota, "required when "+defaultQuota+" is set")
	case spec[projectQuota] != nil && spec[defaultQuota] == nil:
		return invalidField("project.spec."+defaultQuota, "required when "+projectQuota+" is set")
	// The keys inside "extended" are not compared.
	case !slices.Equal(slices.Sorted(maps.Keys(limit.fields())), slices.Sorted(maps.Keys(each.fields()))):
		return invalidField("project.spec."+projectQuota,
			"resource quota and namespace default quota do not have the same resources defined")
	}
	if err := errors.Join(limit.check(), each.check(), used.check()); err != nil {
		return apierrors.NewInternalError(err)
	}
	if over := each.over(limit); len(over) > 0 {
		return invalidField("project.spec."+defaultQuota,
			"namespace default quota limit exceeds project limit on fields: "+strings.Join(over, ","))
	}
	if over := used.over(limit); len(over) > 0 {
		return invalidField("project.spec."+projectQuota,
			"resourceQuota is below the used limit on fields: "+strings.Join(over, ","))
	}
	return nil
}

// shareQuota gives the project's namespaces their quotas, and sums those in usedLimit.
func (p *accessPass) shareQuota(project *unstructured.Unstructured) error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	var members []*ProjectNamespace
	for i := range p.downstream[p.id] {
		if namespace := &p.downstream[p.id][i]; namespace.Project == project.GetName() {
			members = append(members, namespace)
		}
	}
	sumWithout := func(left *ProjectNamespace) amounts {
		sum := amounts{}
		for _, member := range members {
			if member != left {
				sum.add(member.Quota)
			}
		}
		return sum
	}
	limit, each := amountsAt(project, projectQuota, "limit"), amountsAt(project, defaultQuota, "limit")
	for _, member := range members {
		member.Quota = nextQuota(member.Quota, each, sumWithout(member), limit)
	}
	if spec, _ := project.Object["spec"].(object); spec[projectQuota] == nil {
		return nil
	}
	return unstructured.SetNestedMap(project.Object, sumWithout(nil).fields(), "spec", projectQuota, "usedLimit")
}

// nextQuota takes the default's keys, with the values that the namespace already has. If that does not fit beside the
// others, a first quota gets zero for what is exceeded, and a later one is not applied.
func nextQuota(current, each, others, limit amounts) amounts {
	if len(each) == 0 {
		return nil
	}
	wanted := maps.Clone(each)
	for key, amount := range current {
		if wanted[key] != "" {
			wanted[key] = amount
		}
	}
	others.add(wanted)
	over := others.over(limit)
	if len(over) > 0 && current != nil {
		return current
	}
	for _, key := range over {
		wanted[key] = "0"
	}
	return wanted
}

// evictNamespaces deletes a project's namespaces that have a creator. The others only leave it.
func (p *accessPass) evictNamespaces(project string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for i := range p.downstream[p.id] {
		if namespace := &p.downstream[p.id][i]; namespace.Project == project {
			namespace.Project, namespace.Quota, namespace.Deleted = "", nil, namespace.MadeThroughV3
		}
	}
}
