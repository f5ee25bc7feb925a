apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- service-account.yaml
- role.yaml
- bindings.yaml
- user-roles.yaml
