# A standing cluster for jobs: the audit, the nightly, and your own `ray job submit`.
apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: batch
spec:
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
          maskproof/role: batch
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
        volumes:
          - name: data
            persistentVolumeClaim:
              claimName: maskproof-data
  workerGroupSpecs:
    - groupName: workers
      replicas: 2
      minReplicas: 2
      maxReplicas: 2
      rayStartParams: {}
      template:
        metadata:
          labels:
            maskproof/role: batch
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
          volumes:
            - name: data
              persistentVolumeClaim:
                claimName: maskproof-data
