# MLflow on PostgreSQL. The password comes from the environment, so it is in no address.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: mlflow
spec:
  replicas: 1
  strategy:
    type: Recreate
  selector:
    matchLabels:
      maskproof/role: mlflow
  template:
    metadata:
      labels:
        maskproof/role: mlflow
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
        - name: mlflow
          image: maskproof
          command:
            - mlflow
            - server
            - --host
            - 0.0.0.0
            - --port
            - '5000'
            - --workers
            - '2'
            - --allowed-hosts
            - mlflow:5000,localhost:*,127.0.0.1:*
            - --backend-store-uri
            - postgresql+psycopg2://mlflow@postgres/mlflow
            - --artifacts-destination
            - /artifacts
          readinessProbe:
            httpGet:
              path: /health
              port: 5000
          resources:
            requests:
              cpu: '1'
              memory: 3Gi
            limits:
              cpu: '1'
              memory: 3Gi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
          volumeMounts:
            - name: data
              mountPath: /artifacts
          env:
            # Its job runners serve features that we do not use, and would take most of the memory.
            - name: MLFLOW_SERVER_ENABLE_JOB_EXECUTION
              value: 'false'
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef:
                  name: maskproof
                  key: postgres-password
      volumes:
        - name: data
          persistentVolumeClaim:
            claimName: maskproof-artifacts
---
apiVersion: v1
kind: Service
metadata:
  name: mlflow
spec:
  selector:
    maskproof/role: mlflow
  ports:
    - port: 5000
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: postgres
spec:
  replicas: 1
  strategy:
    type: Recreate
  selector:
    matchLabels:
      maskproof/role: postgres
  template:
    metadata:
      labels:
        maskproof/role: postgres
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        fsGroup: 999
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: postgres
          image: postgres:17
          readinessProbe:
            exec:
              command:
                - pg_isready
                - -U
                - mlflow
          resources:
            requests:
              cpu: 500m
              memory: 1Gi
            limits:
              cpu: 500m
              memory: 1Gi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
          volumeMounts:
            - name: data
              mountPath: /var/lib/postgresql/data
          env:
            - name: POSTGRES_USER
              value: mlflow
            - name: PGDATA
              value: /var/lib/postgresql/data/db
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef:
                  name: maskproof
                  key: postgres-password
      volumes:
        - name: data
          persistentVolumeClaim:
            claimName: maskproof-postgres
---
apiVersion: v1
kind: Service
metadata:
  name: postgres
spec:
  selector:
    maskproof/role: postgres
  ports:
    - port: 5432
