# The secrets maskproof and maskproof-ray are yours to create: see docs/clusters.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: maskproof
resources:
  - namespace.yaml
  - settings.yaml
  - storage.yaml
  - network.yaml
  - mlflow.yaml
  - service.yaml
  - job.yaml
  - nightly.yaml
