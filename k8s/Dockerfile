# From the checkout's top: docker build -f k8s/Dockerfile -t maskproof:cpu .
# For GPUs, add --build-arg FLAVOUR=gpu and tag it maskproof:gpu.
FROM python:3.11-slim
ARG FLAVOUR=cpu
# KubeRay's probes call wget.
RUN apt-get update && apt-get install -y --no-install-recommends wget && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 1000 maskproof
WORKDIR /src
COPY pyproject.toml README.md LICENSE requirements-cpu.txt ./
COPY platform platform
COPY conf conf
RUN if [ "$FLAVOUR" = gpu ]; then pip install --no-cache-dir ".[gpu,vllm]" "ray==2.61.0"; \
    else pip install --no-cache-dir --constraint requirements-cpu.txt .; fi \
    && pip install --no-cache-dir psycopg2-binary
# Ray probes cloud metadata addresses unless this file exists.
RUN echo '{}' > /home/maskproof/ray_bootstrap_config.yaml
ENV RAY_USAGE_STATS_ENABLED=0 DO_NOT_TRACK=1 HF_HUB_DISABLE_TELEMETRY=1 VLLM_NO_USAGE_STATS=1 \
    ORT_DISABLE_TELEMETRY=1 MLFLOW_DISABLE_TELEMETRY=true MLFLOW_MODEL_CATALOG_URI="" \
    AWS_EC2_METADATA_DISABLED=true
USER 1000
WORKDIR /home/maskproof
