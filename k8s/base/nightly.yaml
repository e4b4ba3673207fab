# KubeRay's own RayCronJob is still alpha.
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
                - pushgateway=http://pushgateway:9091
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
