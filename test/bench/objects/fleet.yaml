apiVersion: drover.dev/v1alpha1
kind: RolloutPolicy
metadata:
  name: {{.Name}}
  namespace: fleet-default
spec:
  waves:
  - name: canary
    selector:
      matchLabels:
        ring: canary
  maxConcurrent: {{.BudgetPercent}}%
---
apiVersion: drover.dev/v1alpha1
kind: ClusterTemplate
metadata:
  name: {{.Name}}
  namespace: fleet-default
spec:
  cluster:
    rollout:
      policyRef:
        name: {{.Name}}
  pools:
  - poolName: workers-a
    quantity: {{quantity}}
    workerRole: true
    machineConfig:
      driver: amazonec2
      values:
        region: eu-west-1
