PYTHON ?= python3
BIN := .venv/bin
TORCH := $(shell grep '^torch==' requirements-cpu.txt)
# tests/conftest.py says which tests stay together in one process.
PYTEST := $(BIN)/pytest --numprocesses 2 --dist loadgroup
PIP := $(BIN)/pip install -q --no-deps

.PHONY: install audit lint quick test lock check-lock

install: .venv/installed

# On Linux, PyPI's torch is a CUDA build of several gigabytes. So the CPU build goes in first: from
# pip's own sources if they have it, as an offline mirror may, or else from PyTorch's index.
.venv/installed: pyproject.toml requirements-cpu.txt
	$(PYTHON) -m venv .venv
	$(PIP) --constraint requirements-cpu.txt uv
	$(PIP) "$(TORCH)+cpu" 2>/dev/null || $(BIN)/uv pip install -q --no-deps --python .venv --torch-backend cpu "$(TORCH)"
	$(PIP) -r requirements-cpu.txt
	$(PIP) -e .
	touch $@

audit: install
	$(BIN)/maskproof audit $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The tests that need no model, corpus or network. A skip among them is a failure.
quick: install
	$(PYTEST) --quick $(ARGS)

test: lint quick
	$(PYTEST) -m "not quick" $(ARGS)

# Both locks keep each pin that still fits. To move one: make lock ARGS="--upgrade-package vllm".
UV ?= $(BIN)/uv
LOCK = $(UV) pip compile -q pyproject.toml --python-version 3.11 --extra postgres \
	--no-annotate --custom-compile-command "make lock" $(ARGS)
# What PyPI's torch asks for on Linux, and the CPU build does not.
CUDA := cuda-bindings cuda-toolkit nvidia-cudnn-cu13 nvidia-cusparselt-cu13 nvidia-nccl-cu13 \
	nvidia-nvshmem-cu13 triton

lock:
	printf '%s\n' $(CUDA) | $(LOCK) --universal --extra dev --excludes - -o requirements-cpu.txt
	$(LOCK) --python-platform x86_64-manylinux_2_36 --extra gpu --extra vllm -o requirements-gpu.txt

# Asks the index whether each pin has a wheel for each system and Python. Two are pure source.
check-lock:
	for system in x86_64-manylinux_2_28 aarch64-manylinux_2_28 macos windows; do \
	  for python in 3.11.2 3.12 3.13; do \
	    MACOSX_DEPLOYMENT_TARGET=15.0 $(UV) pip compile -q --no-deps requirements-cpu.txt \
	      --python-platform $$system --python-version $$python \
	      --only-binary :all: --no-binary antlr4-python3-runtime,seqeval >/dev/null || exit; \
	  done; \
	done
