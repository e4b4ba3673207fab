# Ray's ports run any code that they are sent. All is closed, then opened only as needed.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: closed
spec:
  podSelector: {}
  policyTypes:
    - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: batch-peers
spec:
  podSelector:
    matchExpressions:
      - key: maskproof/role
        operator: In
        values:
          - batch
  policyTypes:
    - Ingress
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - key: maskproof/role
                operator: In
                values:
                  - batch
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: serve-peers
spec:
  podSelector:
    matchExpressions:
      - key: maskproof/role
        operator: In
        values:
          - serve
  policyTypes:
    - Ingress
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - key: maskproof/role
                operator: In
                values:
                  - serve
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: operator
spec:
  podSelector:
    matchExpressions:
      - key: maskproof/role
        operator: In
        values:
          - batch
          - serve
  policyTypes:
    - Ingress
  ingress:
    - from:
        - namespaceSelector:
            matchLabels:
              maskproof/operator: 'true'
          podSelector:
            # The one label that KubeRay's Helm chart and its kustomize files agree on.
            matchLabels:
              app.kubernetes.io/component: kuberay-operator
      ports:
        - port: 8265
        - port: 8000
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: clients
spec:
  podSelector:
    matchExpressions:
      - key: maskproof/role
        operator: In
        values:
          - serve
  policyTypes:
    - Ingress
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - key: maskproof/role
                operator: In
                values:
                  - batch
        - namespaceSelector:
            matchLabels:
              maskproof/client: 'true'
      ports:
        - port: 8000
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: mlflow
spec:
  podSelector:
    matchExpressions:
      - key: maskproof/role
        operator: In
        values:
          - mlflow
  policyTypes:
    - Ingress
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - key: maskproof/role
                operator: In
                values:
                  - batch
      ports:
        - port: 5000
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: postgres
spec:
  podSelector:
    matchExpressions:
      - key: maskproof/role
        operator: In
        values:
          - postgres
  policyTypes:
    - Ingress
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - key: maskproof/role
                operator: In
                values:
                  - mlflow
      ports:
        - port: 5432
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: pushgateway
spec:
  podSelector:
    matchExpressions:
      - key: maskproof/role
        operator: In
        values:
          - pushgateway
  policyTypes:
    - Ingress
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - key: maskproof/role
                operator: In
                values:
                  - batch
        - namespaceSelector:
            matchLabels:
              maskproof/monitoring: 'true'
      ports:
        - port: 9091
