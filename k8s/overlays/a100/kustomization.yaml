# GPUs: 12. The service has one worker with four A100s of 80 GB, and jobs have two more.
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
  - path: nightly.yaml
    target:
      kind: CronJob
