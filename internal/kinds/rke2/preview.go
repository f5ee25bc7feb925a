package rke2

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/rancher"
)

// foresee returns the observation as a preview needs it.
func (in Input) foresee(p family.Preview) family.Outlook {
	in = in.afterRestore(p)
	if in.Manifest != nil {
		in.assumeUnchanged(p)
		if in.asksForNewMinor() && p.Listing().Denied(rancher.Settings.Resource.GroupResource(), "") {
			p.Unknown(rancher.SupportUnknown)
		}
	}
	outlook := family.Outlook{Observation: in, Canaries: in.Canaries, Fleet: in.fleet(), SideEffects: in.fileEdits(p)}
	if in.ControlPlane != nil {
		outlook.Unapplied = in.ControlPlane.Unapplied
	}
	if in.Live != nil && in.Live.Record != nil {
		outlook.FormerSecrets = in.Live.Record.AllSecretPaths()
	}
	return outlook
}

// afterRestore returns the observation as it will be once a restore in the same files, if any, has finished.
func (in Input) afterRestore(p family.Preview) Input {
	if in.Live == nil || in.ControlPlane == nil {
		return in
	}
	expected := p.Expected(record.Owner{Kind: in.Live.GetKind(), Namespace: in.Namespace, Name: in.Name})
	if expected == nil {
		return in
	}
	in.Live = rancher.ReadCluster(expected).WithSizesOf(in.Deployments)
	_, restore := in.Live.Operations(nil)
	version := in.liveVersion()
	in.ControlPlane = new(*in.ControlPlane)
	in.ControlPlane.Restore = rancher.Echo{Request: restore.Request, Phase: rancher.PhaseFinished}
	in.ControlPlane.AppliedVersion = version
	in.Machines = slices.Clone(in.Machines)
	for i, machine := range in.Machines {
		in.Machines[i] = new(*machine)
		in.Machines[i].KubeletVersion = version
	}
	return in
}

// assumeUnchanged fills in the Secrets and ConfigMaps that could not be read, with the values that Rancher has now.
func (in Input) assumeUnchanged(p family.Preview) {
	in.Credentials.Assume(p, in.credentialChoices()...)
	in.Credentials.Assume(p, in.earlierS3Credential())
	// The Secrets and ConfigMaps of the cluster's spec that could not be read stay unchecked.
	maps.DeleteFunc(in.Referents, func(reference Reference, found *rancher.Referent) bool {
		if reference.Kind == rancher.KindConfigMap {
			return found == nil && p.Listing().Denied(rancher.ConfigMaps.Resource.GroupResource(), in.Namespace)
		}
		return found == nil && p.Assumes(in.Namespace, reference.Name)
	})

	guessed := in.addHiddenSources(p)
	var spec jsontree.Object
	if in.Live != nil {
		spec = in.Live.Spec()
	}
	guessValues(guessed, in.Manifest.Spec.ValuesFrom, spec)
	for _, pool := range in.Pools {
		var values jsontree.Object
		if live := in.Live.Pool(pool.PoolName()); live != nil {
			values = in.configValues(live.Config)
		}
		guessValues(guessed, valuesFromOf(pool), values)
	}
}

// addHiddenSources adds an empty source for each of valuesFrom that this user may not read, and returns those.
func (in Input) addHiddenSources(p family.Preview) map[Reference]*diff.Source {
	hidden := map[Reference]*diff.Source{}
	for _, to := range in.sourcesRead() {
		found := in.Sources
		assumes := p.Assumes
		if to.Kind == rancher.KindConfigMap {
			found = diff.Sources(in.ConfigMaps)
			assumes = p.AssumesConfigMap
		}
		if found[to.Name] == nil && assumes(in.Namespace, to.Name) {
			found[to.Name] = &diff.Source{Data: map[string]string{}}
			hidden[Reference{to.Kind, to.Name}] = found[to.Name]
		}
	}
	return hidden
}

// guessValues gives each guessed source the values that would leave live as it is.
func guessValues(guessed map[Reference]*diff.Source, valuesFrom []v1alpha1.ValueFrom, live jsontree.Object) {
	for _, from := range valuesFrom {
		named := diff.KeyOf(from)
		source := guessed[Reference{named.Kind, named.Name}]
		key := named.Key
		if source == nil {
			continue
		}
		// One key can be in Rancher both with its line end and without. Only the first form explains both.
		value := jsontree.Get[any](live, jsontree.Path(from.Path))
		if !jsontree.IsEmpty(value) && text.JSON(value) != diff.Tidy(source.Data[key], nil) {
			source.Data[key] = text.JSON(value)
		}
		source.Data[key] = cmp.Or(source.Data[key], redact.Placeholder)
	}
}

// earlierS3Credential names the revision that the cluster has yet to leave, if there is one.
func (in Input) earlierS3Credential() credential.Choice {
	wanted, _ := in.Credentials.Resolve(S3Credential(in.Manifest))
	for _, name := range in.Credentials.InUse {
		if rancher.Supersedes(wanted, name) {
			return credential.Choice{SecretName: name}
		}
	}
	return credential.Choice{}
}

// fileEdits tells what follows from the files' changes to the sources of machineSelectorFiles.
func (in Input) fileEdits(p family.Preview) (effects []family.SideEffect) {
	if in.Live == nil {
		return nil
	}
	byName := func(a, b Reference) int { return cmp.Compare(a.String(), b.String()) }
	for _, reference := range slices.SortedFunc(maps.Keys(in.Referents), byName) {
		owner := record.Owner{Kind: reference.Kind, Namespace: in.Namespace, Name: reference.Name}
		after := in.Referents[reference]
		if after == nil || !p.Applies(owner) {
			continue
		}
		resource := rancher.Referents[reference.Kind].Resource
		before, forbidden := p.Listing().Stored(p.Reader(), resource, owner.Namespace, owner.Name)
		if forbidden {
			p.Unknown("You may not read %s, which cluster %s uses. "+
				"If the files change it, Rancher may restart machines at once.", owner, in.Name)
		}
		if before == nil {
			continue
		}
		if edit := in.rateFileEdit(reference, rancher.ReadReferent(before), after); len(edit.Keys) > 0 {
			warning := describeFileEdit(reference, edit)
			effects = append(effects, family.SideEffect{Warning: warning, Step: &edit.Restart})
		}
	}
	return effects
}

func describeFileEdit(object Reference, edit fileEdit) string {
	effect := "restarts no machine"
	if edit.Restart.Machines > 0 {
		effect = "restarts " + text.Count(edit.Restart.Machines, "machine")
	}
	when := "No approval, window or suspension holds that back"
	if edit.Pinned {
		when = "Until its hash in the cluster's spec has changed too, Rancher configures no node"
	}
	return fmt.Sprintf("%s of machineSelectorFiles changes in %s: Rancher delivers it and %s. %s",
		object, strings.Join(edit.Keys, ", "), effect, when)
}
