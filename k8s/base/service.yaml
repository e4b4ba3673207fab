# The HTTP service, at maskproof-serve-svc:8000.
apiVersion: ray.io/v1
kind: RayService
metadata:
  name: maskproof
spec:
  serveConfigV2: |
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
            - model=google/flan-t5-small
  rayClusterConfig:
    rayVersion: 2.61.0
    authOptions:
      mode: token
      secretName: maskproof-ray
    headGroupSpec:
      rayStartParams:
        num-cpus: '0'
      template:
        metadata:
          labels:
            maskproof/role: serve
        spec:
          automountServiceAccountToken: false
          securityContext:
            runAsNonRoot: true
            runAsUser: 1000
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            seccompProfile:
              type: RuntimeDefault
          containers:
            - name: ray-head
              image: maskproof
              envFrom:
                - configMapRef:
                    name: maskproof
                - secretRef:
                    name: maskproof-credentials
                    optional: true
              resources:
                requests:
                  cpu: '2'
                  memory: 8Gi
                limits:
                  cpu: '2'
                  memory: 8Gi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
              volumeMounts:
                - name: data
                  mountPath: /data
              env:
                - name: MASKPROOF_TOKEN
                  valueFrom:
                    secretKeyRef:
                      name: maskproof
                      key: api-token
          volumes:
            - name: data
              persistentVolumeClaim:
                claimName: maskproof-data
    workerGroupSpecs:
      - groupName: workers
        # A worker with no replica on it has no proxy, and never becomes ready.
        replicas: 1
        minReplicas: 1
        maxReplicas: 1
        rayStartParams: {}
        template:
          metadata:
            labels:
              maskproof/role: serve
          spec:
            automountServiceAccountToken: false
            securityContext:
              runAsNonRoot: true
              runAsUser: 1000
              fsGroup: 1000
              fsGroupChangePolicy: OnRootMismatch
              seccompProfile:
                type: RuntimeDefault
            containers:
              - name: ray-worker
                image: maskproof
                envFrom:
                  - configMapRef:
                      name: maskproof
                  - secretRef:
                      name: maskproof-credentials
                      optional: true
                resources:
                  requests:
                    cpu: '4'
                    memory: 16Gi
                  limits:
                    cpu: '4'
                    memory: 16Gi
                securityContext:
                  allowPrivilegeEscalation: false
                  capabilities:
                    drop:
                      - ALL
                volumeMounts:
                  - name: data
                    mountPath: /data
                env:
                  - name: MASKPROOF_TOKEN
                    valueFrom:
                      secretKeyRef:
                        name: maskproof
                        key: api-token
            volumes:
              - name: data
                persistentVolumeClaim:
                  claimName: maskproof-data
