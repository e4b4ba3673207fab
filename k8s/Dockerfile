# From the checkout's top: docker build -f k8s/Dockerfile -t maskproof:cpu .
# For GPUs, add --build-arg FLAVOUR=gpu and tag it maskproof:gpu.
ARG FLAVOUR=cpu

FROM python:3.11-slim AS base
# KubeRay's probes call wget.
RUN apt-get update && apt-get install -y --no-install-recommends wget && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 1000 maskproof
# Ray probes cloud metadata addresses unless this file exists.
RUN echo '{}' > /home/maskproof/ray_bootstrap_config.yaml
ENV RAY_USAGE_STATS_ENABLED=0 DO_NOT_TRACK=1 HF_HUB_DISABLE_TELEMETRY=1 VLLM_NO_USAGE_STATS=1 \
    ORT_DISABLE_TELEMETRY=1 MLFLOW_DISABLE_TELEMETRY=true MLFLOW_MODEL_CATALOG_URI="" \
    AWS_EC2_METADATA_DISABLED=true
# The pods' user cannot write bytecode, so without this every process would compile its imports.
ENV UV_COMPILE_BYTECODE=1 UV_SYSTEM_PYTHON=1 UV_NO_CACHE=1
WORKDIR /src
COPY pyproject.toml README.md LICENSE requirements-cpu.txt requirements-gpu.txt ./
COPY platform platform
COPY conf conf
RUN pip install --no-cache-dir --constraint requirements-cpu.txt uv

FROM base AS cpu
RUN uv pip install --torch-backend cpu --constraint requirements-cpu.txt ".[postgres]"

FROM base AS gpu
# Triton and torch.compile build their kernels' launchers when a model starts.
RUN apt-get update && apt-get install -y --no-install-recommends gcc g++ && rm -rf /var/lib/apt/lists/*
RUN uv pip install --constraint requirements-gpu.txt ".[postgres,gpu,vllm]"
# Some clusters, such as GKE, mount the driver there.
ENV NVIDIA_DRIVER_CAPABILITIES=compute,utility LD_LIBRARY_PATH=/usr/local/nvidia/lib64

FROM ${FLAVOUR}
USER 1000
WORKDIR /home/maskproof
