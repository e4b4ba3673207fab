- op: replace
  path: /spec/entrypoint
  value: >-
    maskproof audit out=/data/runs/first-audit
    model=endpoint model.name=Qwen/Qwen2.5-7B-Instruct
    model.base_url=http://maskproof-serve-svc:8000/v1 model.trusted=true
# The service must first download and load its model.
- op: add
  path: /spec/submitterPodTemplate/spec/initContainers
  value:
    - name: wait-for-the-service
      image: maskproof
      command:
        - bash
        - -c
        - until wget -q -O- http://maskproof-serve-svc:8000/healthz; do sleep 5; done
      securityContext:
        allowPrivilegeEscalation: false
        capabilities:
          drop:
            - ALL
