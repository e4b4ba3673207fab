PYTHON ?= python3
BIN := .venv/bin
TORCH := $(shell grep '^torch==' requirements-cpu.txt)

.PHONY: install audit lint quick test lock

install: .venv/installed

.venv/installed: pyproject.toml requirements-cpu.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -r requirements-cpu.txt
	$(BIN)/pip install -q --no-deps -e .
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
	$(BIN)/pytest --quick $(ARGS)

test: lint quick
	$(BIN)/pytest -m "not quick" $(ARGS)

# Pins whatever pyproject.toml resolves to today, on this platform.
lock:
	$(BIN)/pip install -q --dry-run --ignore-installed --report .venv/lock.json "$(TORCH)" ".[dev]"
	$(BIN)/python -c 'import json; \
		found = [item["metadata"] for item in json.load(open(".venv/lock.json"))["install"]]; \
		pins = (m["name"].lower() + "==" + m["version"].split("+")[0] for m in found if m["name"] != "maskproof"); \
		print("# The CPU set-up, for Python 3.11. Written by `make lock`.", *sorted(pins), sep="\n")' \
		> requirements-cpu.txt
