package controllers

// What the manager may do, beside what each family.go asks for its own kinds.
// "make generate" turns both into config/rbac/role.yaml.

// drover-manager is bound across the cluster. Rancher keeps the nodes and the RKE1 backups of a cluster
// in a namespace named after its ID, which no installer can know in advance.
//
// +kubebuilder:rbac:groups=apiextensions.k8s.io,resources=customresourcedefinitions,verbs=list;watch
// +kubebuilder:rbac:groups=management.cattle.io,resources=clusters,verbs=get;list;watch;create;update;patch;delete
// +kubebuilder:rbac:groups=management.cattle.io,resources=etcdbackups,verbs=list;watch;create;delete
// +kubebuilder:rbac:groups=management.cattle.io,resources=fleetworkspaces,verbs=fleetaddcluster
// +kubebuilder:rbac:groups=management.cattle.io,resources=features;nodedrivers;podsecurityadmissionconfigurationtemplates;settings,verbs=list;watch
// +kubebuilder:rbac:groups=management.cattle.io,resources=nodes,verbs=get;list;watch;patch

// drover-workspace is bound across the cluster too, or else in each of --namespaces.
// Each node driver brings kinds of its own, hence the two wildcard resources.
//
// +kubebuilder:rbac:roleName=drover-workspace,groups=drover.dev,resources=deletions,verbs=get;list;watch;create;delete
// +kubebuilder:rbac:roleName=drover-workspace,groups=drover.dev,resources=deletions/status,verbs=patch
// +kubebuilder:rbac:roleName=drover-workspace,groups=provisioning.cattle.io,resources=clusters,verbs=get;list;watch;create;update;patch;delete
// +kubebuilder:rbac:roleName=drover-workspace,groups=rke-machine-config.cattle.io,resources=*,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:roleName=drover-workspace,groups=rke-machine.cattle.io,resources=*,verbs=list;watch
// +kubebuilder:rbac:roleName=drover-workspace,groups=rke.cattle.io,resources=rkecontrolplanes,verbs=list;watch
// +kubebuilder:rbac:roleName=drover-workspace,groups=rke.cattle.io,resources=etcdsnapshots,verbs=get;list;watch;patch
// +kubebuilder:rbac:roleName=drover-workspace,groups=plan.cattle.io,resources=beacons,verbs=list;watch
// +kubebuilder:rbac:roleName=drover-workspace,groups=cluster.x-k8s.io,resources=machinedeployments;machinesets,verbs=list;watch
// +kubebuilder:rbac:roleName=drover-workspace,groups=cluster.x-k8s.io,resources=machines,verbs=list;watch;patch
// +kubebuilder:rbac:roleName=drover-workspace,groups=events.k8s.io,resources=events,verbs=create;patch
// +kubebuilder:rbac:roleName=drover-workspace,groups="",resources=configmaps;secrets,verbs=get;list;watch

// drover-credentials holds the only right to write Secrets.
//
// +kubebuilder:rbac:roleName=drover-credentials,namespace=cattle-global-data,groups="",resources=secrets,verbs=get;list;watch;create;patch;delete

// drover-leader-election is for the manager's own namespace. A create cannot be limited by name.
//
// +kubebuilder:rbac:roleName=drover-leader-election,namespace=drover-system,groups=coordination.k8s.io,resources=leases,verbs=create
// +kubebuilder:rbac:roleName=drover-leader-election,namespace=drover-system,groups=coordination.k8s.io,resources=leases,resourceNames=drover,verbs=get;update
// +kubebuilder:rbac:roleName=drover-leader-election,namespace=drover-system,groups="",resources=events,verbs=create;patch
