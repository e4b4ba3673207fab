# GPUs: 1, of 24 GB or more. The service holds it, and the audit uses the service's model.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../base
images:
  - name: maskproof
    newTag: gpu
patches:
  - path: service.yaml
    target:
      kind: RayService
  - path: job.yaml
    target:
      kind: RayJob
  - path: cluster.yaml
    target:
      kind: RayCluster
