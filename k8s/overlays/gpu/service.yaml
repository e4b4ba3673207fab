- op: replace
  path: /spec/rayClusterConfig/workerGroupSpecs/0/template/spec/containers/0/resources
  value:
    requests:
      cpu: '6'
      memory: 24Gi
      nvidia.com/gpu: 1
    limits:
      cpu: '6'
      memory: 24Gi
      nvidia.com/gpu: 1
- op: add
  path: /spec/rayClusterConfig/workerGroupSpecs/0/template/spec/tolerations
  value:
    - key: nvidia.com/gpu
      operator: Exists
- op: replace
  path: /spec/serveConfigV2
  value: |
    http_options:
      host: 0.0.0.0
      port: 8000
    logging_config:
      enable_access_log: false
    applications:
      - name: maskproof
        import_path: maskproof.serve_app:build
        args:
          settings:
            - host=0.0.0.0
            - model=vllm
            - model.name=Qwen/Qwen2.5-7B-Instruct
            - replicas.model.gpus=1
# Otherwise a change to the pods would wait for as many GPUs again. Delete the RayService to apply one.
- op: add
  path: /spec/upgradeStrategy
  value:
    type: None
