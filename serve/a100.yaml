# serve deploy serve/a100.yaml, with MASKPROOF_TOKEN set on every node.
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
        - replicas=a100
        - model=vllm
        - model.name=Qwen/Qwen2.5-32B-Instruct
        - model.tensor_parallel=2
        - max_in_flight=512
