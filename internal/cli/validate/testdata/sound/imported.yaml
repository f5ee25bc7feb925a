{kind: ImportedCluster, metadata: {name: shop}, spec: {kubernetesVersion: v1.33.4+k3s1}}
