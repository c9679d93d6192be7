# Every target sets up what it needs in .venv. Only Python 3.11 or later must be installed.

HOST ?= 127.0.0.1
PORT ?= 8000
PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$name -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$name && break; done)

# Some shells export HOST as the machine's name, which must not open the site to the network.
ifeq ($(origin HOST),environment)
HOST = 127.0.0.1
endif

# The tests start Python some hundred times, and each would compile the site anew.
unexport PYTHONDONTWRITEBYTECODE

BIN = .venv/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check
COMPILE = $(BIN)/uv pip compile --quiet --universal --python-version 3.11 \
	--custom-compile-command "make lock"

.PHONY: run test lint format messages lock

run: .venv/base.installed
	@exec $(BIN)/riddlestack serve --host "$(HOST)" --port "$(PORT)"

# For example: make test ARGS="tests/config -n 0"
test: .venv/dev.installed
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: export RIDDLESTACK_DATA = $(CURDIR)/.venv/scratch
lint: .venv/dev.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/python .ci/lint_front_end.py
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/riddlestack makemigrations --check --dry-run

format: .venv/dev.installed
	$(BIN)/ruff format
	$(BIN)/python .ci/lint_front_end.py --fix

# Adds new strings to the German catalogue. Needs GNU gettext.
messages: export RIDDLESTACK_DATA = $(CURDIR)/.venv/scratch
messages: .venv/base.installed
	$(BIN)/riddlestack makemessages --locale de --no-location --no-obsolete \
		--ignore benchmarks --ignore data --ignore docs --ignore requirements --ignore tests

# Keeps the present versions where it can. To move on: make lock ARGS=--upgrade
lock: .venv/bin/pip
	$(INSTALL) uv
	$(COMPILE) $(ARGS) requirements/base.in --output-file requirements/base.txt
	$(COMPILE) $(ARGS) requirements/dev.in --output-file requirements/dev.txt

.venv/bin/pip:
	$(or $(PYTHON),$(error Riddlestack needs Python 3.11 or later)) -m venv .venv

.venv/%.installed: requirements/%.txt pyproject.toml | .venv/bin/pip
	@echo "Installing $< into .venv"
	@$(INSTALL) --requirement $<
	@$(INSTALL) --no-deps --editable .
	@touch $@
