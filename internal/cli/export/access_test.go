package export

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/tfstate"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/access"
	"github.com/drover-dev/drover/internal/rancher"
)

const sre = `groupPrincipalName: "okta_group://sre"`

// site is a Rancher with one cluster, c-abc12.
type site struct {
	AccessInventory
	AccessOptions
	cluster *Cluster
}

func newSite() *site {
	s := &site{AccessOptions: AccessOptions{ActAs: "u-platform"}, cluster: &Cluster{ID: "c-abc12", Folder: "shop"}}
	s.cluster.Name = "shop"
	s.Clusters = []*rancher.ManagementCluster{
		rancher.ReadManagementCluster(parse(`metadata: {name: c-abc12}, spec: {fleetWorkspaceName: fleet-default}`)),
	}
	s.Providers = []*rancher.AuthProvider{{Name: "okta", Enabled: true}, {Name: "github"}}
	s.Groups = []*rancher.Groups{{Principals: []string{"okta_group://sre"}}}
	for name, principal := range map[string]string{
		"u-platform": "", "u-local": "", "u-ada": "okta_user://ada", "u-octo": "github_user://1",
		"u-system": "system://c-abc12", "u-twin1": "okta_user://twin", "u-twin2": "okta_user://twin",
	} {
		principals := strings.Fields("local://" + name + " " + principal)
		s.Users = append(s.Users, &rancher.User{Name: name, Principals: principals})
	}
	return s
}

func (s *site) project(name, metadata, spec string) *rancher.Project {
	raw := parse(`metadata: {namespace: c-abc12, name: %s, %s}, spec: {%s}`, name, metadata, spec)
	s.Projects = append(s.Projects, rancher.ReadProject(raw))
	return s.Projects[len(s.Projects)-1]
}

// bind adds a binding to a project or, with "", to the cluster.
func (s *site) bind(project, subject, role string) *rancher.Binding {
	target := "clusterName: c-abc12"
	if project != "" {
		target = "projectName: c-abc12:" + project
	}
	s.Bindings = append(s.Bindings, rancher.ReadBinding(parse(
		`metadata: {namespace: ns, name: b%d, uid: b%[1]d}, %s, %s, roleTemplateName: %s, status: {summary: Completed}`,
		len(s.Bindings), target, subject, role)))
	return s.Bindings[len(s.Bindings)-1]
}

func (s *site) export() *Access {
	return Accesses(s.AccessInventory, []*Cluster{s.cluster}, s.AccessOptions)[s.cluster.ID]
}

// requireAdopted proves that the manager adopts just what the export says, and does nothing else.
func (s *site) requireAdopted(t *testing.T, exported *Access) {
	t.Helper()
	text, objects := "", []jsontree.Object{}
	if len(exported.Manifests) > 0 {
		text, objects = admitted(t, &exported.Cluster)
	}
	adoptions := 0
	for _, object := range objects {
		in := s.observe(t, object)
		decided := in.Decide(decision.Moment{})
		if live := in.Places[0].Live; live != nil && live.Builtin == "" {
			// Its bindings are adopted in the next pass.
			live.Record = new(record.New(live.GetName(), in.Owner))
			decided.Effects = append(decided.Effects, in.Decide(decision.Moment{}).Effects...)
			live.Record = nil
		}
		for _, refusal := range decided.Refusals {
			t.Errorf("refused: %s\n%s", refusal.Message(), text)
		}
		for _, effect := range decided.Effects {
			if effect.Action != decision.Adopt || effect.Hold != nil {
				t.Errorf("%s, held by %v\n%s", effect.Description, effect.Hold, text)
			}
			adoptions++
		}
	}
	if adoptions != len(exported.Adopted) {
		t.Errorf("the manager adopts %d objects, and the export says %v\n%s", adoptions, exported.Adopted, text)
	}
}

func (s *site) observe(t *testing.T, object jsontree.Object) access.Input {
	t.Helper()
	place := access.Place{Scope: rancher.Scope{Cluster: "c-abc12"}, ClusterName: "shop", Wanted: true}
	var manifest v1alpha1.AccessManifest = &v1alpha1.ClusterAccess{}
	if object["kind"] == v1alpha1.KindProject {
		manifest = &v1alpha1.Project{}
	}
	if err := jsontree.Into(object, manifest); err != nil {
		t.Fatal(err)
	}
	if declared, is := manifest.(*v1alpha1.Project); is {
		place.Live = s.Projects[slices.IndexFunc(s.Projects, func(live *rancher.Project) bool {
			isBuiltin := live.Builtin != "" && live.Builtin == declared.Spec.Builtin
			return isBuiltin || live.GetName() == declared.Spec.ProjectName
		})]
		place.Live.HasNamespace = true
		place.Project = place.Live.GetName()
	}
	place.Bindings = slices.DeleteFunc(slices.Clone(s.Bindings), func(b *rancher.Binding) bool {
		return b.Scope != place.Scope
	})
	users := map[string]*rancher.User{}
	for _, user := range s.Users {
		for _, key := range append([]string{user.Name}, user.Principals...) {
			users[key] = user
		}
	}
	return access.Input{
		Owner: record.OwnerOf(manifest), Manifest: manifest, Places: []access.Place{place},
		Directory: access.Directory{Users: users, Providers: map[string]bool{"okta": true, "github": false}},
	}
}

func TestAccessIsWrittenAsAPersonWould(t *testing.T) {
	s := newSite()
	s.bind("", "userName: u-local", "cluster-member")
	s.bind("", sre, "nodes-view")
	s.bind("", sre, "cluster-owner")
	s.bind("", sre, "cluster-owner")
	s.bind("", `userName: u-ada, userPrincipalName: "local://u-ada"`, "cluster-member")
	s.bind("", `userPrincipalName: "okta_user://ada"`, "nodes-view")
	s.project("p-pay", "", `displayName: Payments, description: "on\e[2J: ${x}",
		resourceQuota: {limit: {pods: "100", services: "", extended: {count/jobs.batch: "9"}}, usedLimit: {pods: "10"}},
		namespaceDefaultResourceQuota: {limit: {pods: "10", extended: {count/jobs.batch: "1"}}},
		containerDefaultResourceLimit: {limitsCpu: 500m}`)
	s.bind("p-pay", `serviceAccount: "ci:deploy"`, "project-member")
	s.bind("p-pay", "userName: u-ada", "project-owner")
	for _, name := range []string{"p-web2", "p-web1"} {
		s.project(name, "", `displayName: "yes", resourceQuota: {limit: {}, usedLimit: {}},
			namespaceDefaultResourceQuota: {limit: {}}, containerDefaultResourceLimit: {}`)
	}
	s.project("p-def", `labels: {authz.management.cattle.io/default-project: "true"}`,
		`displayName: Default, description: Default project created for the cluster,
		containerDefaultResourceLimit: {limitsCpu: "1"}`)
	s.bind("p-def", sre, "read-only")
	s.project("p-sys", `labels: {authz.management.cattle.io/system-project: "true"}`, `displayName: System`)

	exported := s.export()
	requireGolden(t, &exported.Cluster)
	s.requireAdopted(t, exported)
	slices.Reverse(s.Bindings)
	slices.Reverse(s.Projects)
	requireGolden(t, &s.export().Cluster)
}

func TestWhichBindingsAreExported(t *testing.T) {
	earlier := record.Owner{Kind: v1alpha1.KindClusterAccess, Namespace: "fleet-default", Name: "shop"}
	for name, test := range map[string]struct {
		subject string
		edit    func(*site, *rancher.Binding)
		// member is how it is exported, if it is.
		member, warning string
	}{
		"never logged in":      {subject: `userPrincipalName: "okta_user://new"`, member: "okta_user://new"},
		"provider off":         {subject: "userName: u-octo", member: "u-octo"},
		"shared principal":     {subject: "userName: u-twin1", member: "u-twin1"},
		"local principal":      {subject: `userPrincipalName: "local://u-local"`, member: "u-local"},
		"system user":          {subject: "userName: u-system"},
		"system principal":     {subject: `userPrincipalName: "system://other"`},
		"actAs":                {subject: "userName: u-platform"},
		"actAs by principal":   {subject: `userPrincipalName: "local://u-platform"`},
		"group name":           {subject: "groupName: g-abc12", warning: "cannot express"},
		"padded principal":     {subject: `groupPrincipalName: "okta_group://a "`, warning: "cannot express"},
		"wrong case":           {subject: `groupPrincipalName: "okta_group://SRE"`, warning: `"okta_group://sre"`},
		"group's provider off": {subject: `groupPrincipalName: "github_team://1"`, warning: "github is not enabled"},
		"deleted user": {
			subject: `userName: u-gone, userPrincipalName: "okta_user://gone"`, warning: "no such User",
		},
		"inherited": {subject: sre, edit: func(_ *site, b *rancher.Binding) { b.Inherited = true }},
		"deleting": {
			subject: sre, edit: func(_ *site, b *rancher.Binding) { b.DeletedAt = b.DeletedAt.AddDate(1, 0, 0) },
		},
		"damaged record": {
			subject: sre, edit: func(_ *site, b *rancher.Binding) { b.Unreadable = true }, warning: "cannot be read",
		},
		"deleted role": {
			subject: sre, warning: "RoleTemplate is gone",
			edit: func(s *site, _ *rancher.Binding) { s.Roles = []*rancher.RoleTemplate{{Name: "other"}} },
		},
		"owned": {subject: sre, edit: func(s *site, b *rancher.Binding) {
			b.Owner = earlier
			s.Manifests = []record.Owner{earlier}
		}},
		"left by a deleted manifest": {
			subject: sre, edit: func(_ *site, b *rancher.Binding) { b.Owner = earlier }, member: "okta_group://sre",
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite()
			binding := s.bind("", test.subject, "cluster-member")
			if test.edit != nil {
				test.edit(s, binding)
			}
			exported := s.export()
			s.requireAdopted(t, exported)
			var member v1alpha1.Member
			for _, manifest := range exported.Manifests {
				if err := jsontree.Into(jsontree.Get[any](manifest, "/spec/members/0"), &member); err != nil {
					t.Fatal(err)
				}
				if jsontree.Get[string](manifest, "/metadata/name") == binding.Owner.Name {
					t.Error("it has the name of an earlier manifest")
				}
			}
			if member.String() != test.member {
				t.Errorf("the member is %q, want %q", member, test.member)
			}
			requireWarning(t, exported, test.warning)
		})
	}
}

func requireWarning(t *testing.T, exported *Access, want string) {
	t.Helper()
	got := strings.Join(exported.Warnings, "\n")
	if !strings.Contains(got, want) || len(exported.Warnings) != min(len(want), 1) {
		t.Errorf("got the warnings %q, want %q", got, want)
	}
}

func TestProjectThatNoManifestCanHoldIsNamed(t *testing.T) {
	const perNamespace = `, namespaceDefaultResourceQuota: {limit: {pods: "1"}}`
	for spec, want := range map[string]string{
		`description: a`: "no display name",
		`displayName: a, description: ` + strings.Repeat("a", 1025):              "spec.description",
		`displayName: a, resourceQuota: {limit: {pods: "1e3"}}` + perNamespace:   "spec.resourceQuota.limit.pods",
		`displayName: a, resourceQuota: {limit: {newer: "1"}}` + perNamespace:    "newer",
		`displayName: a, resourceQuota: {limit: {services: "1"}}` + perNamespace: "the same keys",
	} {
		s := newSite()
		s.project("p-a", "", spec)
		s.bind("p-a", sre, "read-only")
		exported := s.export()
		if len(exported.Manifests)+len(exported.Adopted) > 0 {
			t.Errorf("%s: exported %v", want, exported.Adopted)
		}
		requireWarning(t, exported, want)
	}
}

func TestOnlyTheOldestProjectIsBuiltIn(t *testing.T) {
	const labelled = `labels: {authz.management.cattle.io/default-project: "true"}, creationTimestamp: `
	s := newSite()
	s.project("p-real", labelled+`"2020-01-01T00:00:00Z"`, "displayName: Default")
	s.project("p-fake", labelled+`"2021-01-01T00:00:00Z"`, "displayName: Default")
	s.bind("p-fake", sre, "project-owner")
	exported := s.export()
	requireWarning(t, exported, "p-fake")
	if len(exported.Manifests) > 0 {
		t.Errorf("the impostor's members would get the real project: %v", exported.Manifests)
	}
}

func TestAdoptedProjectIsNotExportedAgain(t *testing.T) {
	s := newSite()
	owner := record.Owner{Kind: v1alpha1.KindProject, Namespace: "fleet-default", Name: "shop-a"}
	s.Manifests = []record.Owner{owner}
	s.project("p-a", "", "displayName: a").Record = new(record.New("p-a", owner))
	s.bind("p-a", sre, "read-only").Owner = owner
	s.bind("p-a", "userName: u-ada", "read-only")
	exported := s.export()
	requireWarning(t, exported, "belongs to Project fleet-default/shop-a; add the member there")
	if len(exported.Manifests) > 0 {
		t.Errorf("got %v", exported.Manifests)
	}
}

func TestMembersAndRolesBeyondTheLimitsAreNamed(t *testing.T) {
	s := newSite()
	for i := range maxMembers + 1 {
		s.bind("", fmt.Sprintf(`groupPrincipalName: "okta_group://g%03d"`, i), "role-00")
	}
	for i := range maxRoles {
		s.bind("", `groupPrincipalName: "okta_group://g000"`, fmt.Sprintf("role-%02d", i+1))
	}
	exported := s.export()
	s.requireAdopted(t, exported)
	got := exported.Warnings
	if len(got) != 2 || !strings.Contains(got[0], "role-32") || !strings.Contains(got[1], "g256") {
		t.Errorf("got %q", got)
	}
}

func TestStateSelectsWhatIsExported(t *testing.T) {
	s := newSite()
	want := []tfstate.Access{
		ofBinding(s.bind("", sre, "cluster-owner")),
		ofProject(s.project("p-a", "", "displayName: a")),
		ofBinding(s.bind("p-b", sre, "read-only")),
	}
	s.State = map[tfstate.Access]bool{want[0]: true, want[1]: true, want[2]: true}
	want = append(want, ofProject(s.project("p-b", "", "displayName: b")))
	s.project("p-c", "", "displayName: c")
	for _, project := range []string{"", "p-a", "p-c"} {
		s.bind(project, "userName: u-ada", "any")
	}
	exported := s.export()
	s.requireAdopted(t, exported)
	if !slices.Equal(exported.Adopted, want) || !exported.InState {
		t.Errorf("got %v, want %v", exported.Adopted, want)
	}
	got := exported.Warnings
	if len(got) != 2 || !strings.Contains(got[0], "p-b") || !strings.Contains(got[1], "1 project and 3 bindings") {
		t.Errorf("got %q", got)
	}
}

func TestWhichClustersHaveTheirAccessExported(t *testing.T) {
	s := newSite()
	s.bind("", sre, "cluster-owner")
	s.cluster.Name = "../EKS prod"
	s.cluster.Skipped = "it is hosted in EKS"
	if exported := s.export(); exported.Folder != "eks-prod_c-abc12" || len(exported.Manifests) != 1 {
		t.Errorf("got %+v", exported)
	}

	s.ActAs = "system:serviceaccount:elsewhere:ci"
	requireWarning(t, s.export(), "must be of the manifest's namespace")

	s.cluster.ID = rancher.LocalCluster
	s.Clusters[0].SetName(rancher.LocalCluster)
	if exported := s.export(); exported != nil {
		t.Errorf("local gives %+v", exported)
	}
}
