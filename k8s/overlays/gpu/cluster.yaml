# Jobs call the service with its token.
- op: add
  path: /spec/headGroupSpec/template/spec/containers/0/env
  value:
    - name: MASKPROOF_API_KEY
      valueFrom:
        secretKeyRef:
          name: maskproof
          key: api-token
- op: add
  path: /spec/workerGroupSpecs/0/template/spec/containers/0/env
  value:
    - name: MASKPROOF_API_KEY
      valueFrom:
        secretKeyRef:
          name: maskproof
          key: api-token
