package simrancher

import (
	"context"
	"errors"
)

// SetPrime switches between Rancher Prime, which is what starts, and the community edition. Only Prime heeds the
// autoscaling feature, and so copies a scaled MachineDeployment back to its pool. It affects the whole server.
func (r *Rancher) SetPrime(ctx context.Context, prime bool) error {
	r.community.Store(!prime)
	if !r.opts.PoolAutoscaling {
		return nil
	}
	edition, repository := "rancher", ""
	if prime {
		edition, repository = "prime", "oci://charts.invalid/cluster-autoscaler"
	}
	feature := newObject(managementVersion.WithKind("Feature"), "", "cluster-autoscaling")
	feature.Object["spec"], feature.Object["status"] = object{}, object{"default": true, "prime": true}
	errs := []error{r.put(ctx, feature)}
	for name, value := range map[string]string{
		"server-version-type": edition, "cluster-autoscaler-chart-repository": repository,
	} {
		setting := newObject(managementVersion.WithKind("Setting"), "", name)
		setting.Object["default"], setting.Object["value"] = value, ""
		errs = append(errs, r.put(ctx, setting))
	}
	return errors.Join(errs...)
}

func (r *Rancher) autoscales() bool { return r.opts.PoolAutoscaling && !r.community.Load() }
