apiVersion: v1
kind: ConfigMap
metadata:
  name: maskproof
data:
  MASKPROOF_RUNS: /data/runs
  XDG_CACHE_HOME: /data/cache
  MLFLOW_TRACKING_URI: http://mlflow:5000
