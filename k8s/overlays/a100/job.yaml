- op: replace
  path: /spec/rayClusterSpec/workerGroupSpecs/0/template/spec/containers/0/resources
  value:
    requests:
      cpu: '24'
      memory: 160Gi
      nvidia.com/gpu: 4
    limits:
      cpu: '24'
      memory: 160Gi
      nvidia.com/gpu: 4
- op: add
  path: /spec/rayClusterSpec/workerGroupSpecs/0/template/spec/nodeSelector
  value:
    nvidia.com/gpu.product: NVIDIA-A100-SXM4-80GB
- op: add
  path: /spec/rayClusterSpec/workerGroupSpecs/0/template/spec/tolerations
  value:
    - key: nvidia.com/gpu
      operator: Exists
- op: replace
  path: /spec/entrypoint
  value: maskproof audit runtime=a100 out=/data/runs/first-audit
