PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo test node-client lint

install: .venv/installed

.venv/installed: pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@

# The demo needs none of the development tools.
demo:
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	test -x $(BIN)/st-dap || $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	$(BIN)/python examples/demo.py

# With this installed, `make test` also drives st-dap through VS Code's own test client.
node-client:
	cd tests/dap/node && npm install --no-package-lock --no-audit --no-fund --silent

test: install
	$(BIN)/python -m pytest -q -n auto --dist loadfile

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
