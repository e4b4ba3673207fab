# The secrets are yours to create: see docs/clusters.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: maskproof
resources:
  - namespace.yaml
  - settings.yaml
  - storage.yaml
  - network.yaml
  - mlflow.yaml
  - pushgateway.yaml
  - service.yaml
  - cluster.yaml
  - job.yaml
  - nightly.yaml
