# A standing cluster for `ray job submit`, and the nightly on it. KubeRay's own RayCronJob is still alpha.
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
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: nightly
spec:
  schedule: 17 2 * * *
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 0
      activeDeadlineSeconds: 21600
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
            - name: nightly
              image: maskproof
              command:
                - ray
                - job
                - submit
                - --address
                - http://batch-head-svc:8265
                - --
                - maskproof
                - nightly
              envFrom:
                - configMapRef:
                    name: maskproof
              resources:
                requests:
                  cpu: 250m
                  memory: 512Mi
                limits:
                  cpu: 250m
                  memory: 512Mi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
              env:
                - name: RAY_AUTH_MODE
                  value: token
                - name: RAY_AUTH_TOKEN
                  valueFrom:
                    secretKeyRef:
                      name: maskproof-ray
                      key: auth_token
          restartPolicy: Never
