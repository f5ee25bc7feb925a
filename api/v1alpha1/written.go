package v1alpha1

// WrittenSpec is a spec as JSON, as its author wrote it. Go's types cannot tell "paused: false" from a paused that is
// left out, and only the first overrides a template. Drover fills it in when it reads a manifest; it is never stored.
type WrittenSpec []byte

// Merged is a manifest whose spec takes part in a merge with a template.
// +kubebuilder:object:generate=false
type Merged interface {
	Manifest
	// KeepWritten is given a function that returns the spec as it was written.
	KeepWritten(func() WrittenSpec)
}

// KeepWritten implements Merged.
func (t *ClusterTemplate) KeepWritten(spec func() WrittenSpec) { t.Written = spec() }

// KeepWritten implements Merged. A pool cannot tell whether its cluster has a template.
func (p *MachinePool) KeepWritten(spec func() WrittenSpec) { p.Written = spec() }

// KeepWritten implements Merged.
func (c *ClusterV2) KeepWritten(spec func() WrittenSpec) {
	if c.Spec.TemplateRef != nil {
		c.Written = spec()
	}
}
