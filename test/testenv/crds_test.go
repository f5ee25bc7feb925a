package testenv

import (
	"strings"
	"testing"

	"github.com/drover-dev/drover/test/simrancher"
)

func TestOptionsChooseTheCRDs(t *testing.T) {
	root, err := findRoot()
	if err != nil {
		t.Fatal(err)
	}
	for _, tc := range []struct {
		opts Options
		want simrancher.CAPIVersion
	}{
		{Options{ClusterAPI: simrancher.CAPIV1Beta1}, simrancher.CAPIV1Beta1},
		{Options{ClusterAPI: simrancher.CAPIV1Beta2}, simrancher.CAPIV1Beta2},
		{Options{ClusterAPI: simrancher.CAPIV1Beta2, WithoutOptionalCRDs: true}, ""},
	} {
		crds, err := gatherCRDs(t.Context(), root, tc.opts)
		if err != nil {
			t.Fatal(err)
		}
		if got := describe(crds).ClusterAPI; got != tc.want {
			t.Errorf("%+v serves Cluster API %q, want %q", tc.opts, got, tc.want)
		}
		for _, c := range crds {
			if tc.opts.WithoutOptionalCRDs && strings.HasPrefix(c.Spec.Group, "rke-machine") {
				t.Errorf("optional CRD %s is loaded", c.Name)
			}
		}
	}
}

func TestDirectoryThatReplacesNothingIsRefused(t *testing.T) {
	if err := replaceNamesakes(simrancher.ManagementCRDs(), t.TempDir()); err == nil {
		t.Error("an empty directory was accepted")
	}
}
