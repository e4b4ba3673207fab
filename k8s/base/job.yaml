# One audit, on the standing cluster. Change the entrypoint for your own.
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: audit
spec:
  entrypoint: maskproof audit out=/data/runs/first-audit
  clusterSelector:
    ray.io/cluster: batch
  submitterPodTemplate:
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
        - name: submitter
          image: maskproof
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
      restartPolicy: Never
