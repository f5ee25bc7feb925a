package controllers

// What the manager may do; "make generate" turns this into config/rbac/role.yaml.
// Each node driver brings kinds of its own, hence the two wildcard resources.

// +kubebuilder:rbac:groups=drover.dev,resources=cloudcredentials;clusterv2s;machinepools;etcdbackups;etcdrestores;gkeclusters;gkenodepools,verbs=get;list;watch;patch
// +kubebuilder:rbac:groups=drover.dev,resources=cloudcredentials/status;clusterv2s/status;machinepools/status;etcdbackups/status;etcdrestores/status;gkeclusters/status;gkenodepools/status,verbs=patch
// +kubebuilder:rbac:groups=drover.dev,resources=etcdbackups,verbs=create
// +kubebuilder:rbac:groups=provisioning.cattle.io,resources=clusters,verbs=get;list;watch;create;update;patch;delete
// +kubebuilder:rbac:groups=rke-machine-config.cattle.io,resources=*,verbs=get;list;watch;create;delete
// +kubebuilder:rbac:groups=rke-machine.cattle.io,resources=*,verbs=list;watch
// +kubebuilder:rbac:groups=rke.cattle.io,resources=rkecontrolplanes,verbs=list;watch
// +kubebuilder:rbac:groups=rke.cattle.io,resources=etcdsnapshots,verbs=get;list;watch;patch
// +kubebuilder:rbac:groups=cluster.x-k8s.io,resources=machinedeployments;machines,verbs=list;watch
// +kubebuilder:rbac:groups=management.cattle.io,resources=nodedrivers;nodes,verbs=list;watch
// +kubebuilder:rbac:groups=management.cattle.io,resources=clusters,verbs=get;list;watch;create;update;patch;delete
// +kubebuilder:rbac:groups=management.cattle.io,resources=fleetworkspaces,verbs=fleetaddcluster
// +kubebuilder:rbac:groups=gke.cattle.io,resources=gkeclusterconfigs,verbs=list
// +kubebuilder:rbac:groups=management.cattle.io,resources=etcdbackups,verbs=get;list;watch;create
// +kubebuilder:rbac:groups=apiextensions.k8s.io,resources=customresourcedefinitions,verbs=list;watch
// +kubebuilder:rbac:groups=events.k8s.io,resources=events,verbs=create;patch
// +kubebuilder:rbac:groups="",resources=secrets,verbs=get;list;watch
// +kubebuilder:rbac:groups="",namespace=cattle-global-data,resources=secrets,verbs=create;patch;delete
