# Holds the nightly's results for Prometheus. It keeps them on disk, or a restart would raise the
# alert for a missing night.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pushgateway
spec:
  replicas: 1
  strategy:
    type: Recreate
  selector:
    matchLabels:
      maskproof/role: pushgateway
  template:
    metadata:
      labels:
        maskproof/role: pushgateway
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65534
        fsGroup: 65534
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: pushgateway
          image: prom/pushgateway:v1.11.1
          args:
            - --persistence.file=/metrics/pushed
          readinessProbe:
            httpGet:
              path: /-/ready
              port: 9091
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
            limits:
              cpu: 100m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
          volumeMounts:
            - name: data
              mountPath: /metrics
      volumes:
        - name: data
          persistentVolumeClaim:
            claimName: maskproof-pushgateway
---
apiVersion: v1
kind: Service
metadata:
  name: pushgateway
  annotations:
    prometheus.io/scrape: 'true'
    prometheus.io/port: '9091'
spec:
  selector:
    maskproof/role: pushgateway
  ports:
    - port: 9091
