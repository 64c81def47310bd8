PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo test test-long node-client lint bench wheel vsix lint-extension test-editors test-windows test-windows-core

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

# With this installed, `make test` also drives st-dap through VS Code's own test client, and validates SARIF.
node-client:
	cd tests/dap/node && npm install --no-package-lock --no-audit --no-fund --silent
	cd tests/checking/node && npm install --no-package-lock --ignore-scripts --no-audit --no-fund --silent

# Faults, verdicts in every front, the comparisons with a fresh load, and upgrades: each test starts several images.
LONG := tests/past/test_oracle.py tests/faults tests/verdicts tests/oracle tests/live/test_upgrade.py $(wildcard tests/refactoring/test_random_*.py)
LONG += tests/affected/test_selection.py tests/affected/test_seeded_changes.py tests/affected/test_tracked_runs.py
# And the slowest of the rest, which wait for a clock, search the heap, or run many commands.
LONG += tests/profiling tests/observed tests/windows tests/checking/test_check.py tests/sunit/test_examples.py
LONG += $(addprefix tests/cli/test_,code.py service.py image.py agent_key.py story.py) tests/lsp/test_indexing.py
LONG += $(addprefix tests/sync/test_,interleaving.py watcher.py) $(addprefix tests/pharo/test_,doctor.py objections.py)
LONG += $(wildcard tests/sync/test_old_code*.py tests/refactoring/test_*live*.py) tests/dap/test_changed_names.py

test: install
	$(BIN)/python -m pytest -q -n auto --dist loadfile $(addprefix --ignore ,$(LONG))

test-long: install
	$(BIN)/python -m pytest -q -n auto --dist loadfile $(LONG)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# On each runtime that is present. STLIVE_PHARO_SRC names Pharo's src/ as the language server's corpus.
bench: install
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[bench]'
	for name in debugger recording sync shell sunit affected observing profiler recovery embedded check lsp; do $(BIN)/python -m benchmarks.$$name || exit 1; done

# Nor does the wheel need the development tools.
wheel:
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	rm -f dist/*.whl
	$(BIN)/python -m pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir dist .

vscode-extension/node_modules/.package-lock.json: vscode-extension/package-lock.json
	cd vscode-extension && npm ci --ignore-scripts --no-audit --no-fund --loglevel error

# dist/stlive.vsix. It carries the wheel, so that the extension can install the servers, and the example.
vsix: wheel vscode-extension/node_modules/.package-lock.json
	rm -rf vscode-extension/dist && mkdir vscode-extension/dist && cp dist/*.whl vscode-extension/dist
	mkdir vscode-extension/dist/shop && cp -R examples/shop/.project examples/shop/src vscode-extension/dist/shop
	cd vscode-extension && npm run --silent package

lint-extension: vscode-extension/node_modules/.package-lock.json
	cd vscode-extension && npm run --silent lint

# Real VS Code, Neovim, Helix and Emacs, and the wheel. What they need is installed into .editors/.
test-editors: install vsix
	tests/editors/install.sh
	$(BIN)/python -m pytest -q --timeout 600 tests/editors

# Windows Python under Wine, on the embedded runtime. What it needs is installed into .windows/.
# TESTS names files or folders, and any options of pytest.
TESTS ?= tests
test-windows: install
	tests/windows/install.sh
	tests/windows/wine.sh .windows/venv/Scripts/python.exe -X utf8 -m pytest -q -rfEs -p no:cacheprovider $(TESTS)

test-windows-core:
	$(MAKE) test-windows TESTS='tests/windows tests/sync/test_saving.py'
