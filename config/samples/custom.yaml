# A custom cluster has no pools and needs no credential: you bring the machines, and run
# Rancher's registration command on each. It is Ready once etcd, control-plane and worker nodes have joined.
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: edge
  namespace: fleet-default
spec:
  kubernetesVersion: v1.33.4+rke2r1
  clusterID: c-m-edge0001 # optional: lets projects and role bindings in Git name this cluster
  agentEnvVars:
    - {name: HTTPS_PROXY, value: "http://proxy.example.com:3128"}
    - {name: NO_PROXY, value: "localhost,127.0.0.0/8,10.0.0.0/8,.svc,.cluster.local"}
  rkeConfig:
    machineGlobalConfig:
      cni: cilium
    registries:
      mirrors:
        docker.io:
          endpoint: ["https://mirror.example.com"]
  ignore:
    - /rkeConfig/chartValues/rke2-cilium # tuned in Rancher's UI; Drover leaves it as it finds it
