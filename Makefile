PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint requirements.lock
FAST_TESTS := tests/core tests/bids tests/readers tests/released
# With these, `make test` can take over twenty minutes on two cores.
LONG_TESTS := tests/chaos/test_short_form.py tests/matching/test_in_use.py tests/web/test_screens.py \
	tests/chaos/test_long_batch.py tests/web/test_board.py tests/web/test_grid.py tests/web/test_journeys.py \
	tests/web/test_keyboard.py
PYTEST := $(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder
OCDS_SCHEMAS := .venv/ocdskit-1.7.0.tar.gz

.PHONY: run test test-all test-fast sabotage check format bench chaos wine lock

run: .venv/.run  ## Evaluate the twelve-bid example, and serve it
	$(BIN)/sift serve --example twelve-bids

test: .venv/.dev $(OCDS_SCHEMAS)
	$(PYTEST) $(addprefix --ignore ,$(LONG_TESTS))

test-all: .venv/.dev $(OCDS_SCHEMAS)  ## With the long ones too: run it before a release
	$(PYTEST)

test-fast: .venv/.dev  ## About a minute, with no servers
	$(BIN)/pytest --numprocesses 2 --dist loadfile -m 'not servers and not slow' --hypothesis-profile fast $(FAST_TESTS)

sabotage: .venv/.dev  ## Break each rule on purpose, and see its test fail
	$(BIN)/python -m tests.core.sabotage

check: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

format: .venv/.dev
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

bench: .venv/.dev
	$(BIN)/python -m benchmarks

chaos: .venv/.dev
	$(BIN)/python -m tests.chaos

wine: .venv/.dev  ## Try the wheel on Windows Python; docs/windows.md says what it needs
	$(BIN)/python -m tests.windows

lock: .venv/.dev  ## Pin every dependency and extra, for all platforms
	$(BIN)/uv pip compile pyproject.toml --quiet --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --no-emit-package siftdesk --output-file requirements.lock

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Sift needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

# Only this package's source holds the schemas that the open data is tested against.
$(OCDS_SCHEMAS): | $(BIN)/python
	-$(BIN)/python -m pip download --quiet --no-deps --no-binary ocdskit --dest .venv ocdskit==1.7.0

.venv/.run: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) --editable '.[ocr]'
	@$(BIN)/python -m compileall -q api workers infra packs core
	@touch $@

.venv/.dev: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) --editable '.[dev,anthropic,ocr,ollama,openai,patch]'
	@$(BIN)/python -m compileall -q api workers infra packs core
	@touch $@ .venv/.run
