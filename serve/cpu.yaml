# serve deploy serve/cpu.yaml
http_options:
  host: 127.0.0.1
  port: 8000
logging_config:
  enable_access_log: false
applications:
  - name: maskproof
    import_path: maskproof.serve_app:build
    args:
      settings: [model=google/flan-t5-small]
