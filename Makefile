CARGO ?= cargo
# Flags for the server, or sections of a benchmark: make run ARGS='--style color'
ARGS ?=
TARGET_DIR := $(or $(CARGO_TARGET_DIR),target)
NODE_TOOLS := tests/browser/node_modules/.bin
PYTHON_TOOLS := $(TARGET_DIR)/python-tools/bin

.PHONY: help run test test-clients lint lint-scripts bench bench-solver book

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | expand -t 16

run: ## Build the server and run it
	$(CARGO) run --release --locked -- $(ARGS)

test: ## Run all tests that need only Rust
	$(CARGO) test --locked

test-clients: $(NODE_TOOLS) ## Run the tests that need outside programs; .ci/run lists them
	$(CARGO) test --locked --tests -- --ignored
	$(CARGO) build --locked
	PARLOR_BIN=$(abspath $(TARGET_DIR))/debug/parlor npm --prefix tests/browser test

lint: ## Check the form of all Rust code
	$(CARGO) fmt --check
	$(CARGO) clippy --locked --all-targets -- -D warnings

lint-scripts: $(NODE_TOOLS) $(PYTHON_TOOLS)/ruff ## Lint and type-check the JavaScript and Python
	$(NODE_TOOLS)/eslint --config tests/browser/eslint.config.js .
	$(NODE_TOOLS)/tsc --project src/web/jsconfig.json
	$(PYTHON_TOOLS)/ruff check --no-cache --line-length 100 .
	$(PYTHON_TOOLS)/mypy --strict --cache-dir $(TARGET_DIR)/mypy examples

$(NODE_TOOLS): tests/browser/package-lock.json
	npm --prefix tests/browser ci --no-audit --no-fund
	@touch $@

$(PYTHON_TOOLS)/ruff:
	python3 -m venv $(TARGET_DIR)/python-tools
	$(PYTHON_TOOLS)/pip install --quiet mypy==2.5.0 ruff==0.17.8

bench: ## Measure the server beside its baselines
	$(CARGO) bench --locked --bench server -- $(ARGS)

bench-solver: ## Measure the solver and the computer's levels; ARGS=--help says how
	$(CARGO) bench --locked --bench solver -- $(ARGS)

book: ## Make the computer's opening book again; it can be stopped and resumed
	$(CARGO) run --release --locked -- book src/solver/book/openings.bin

include packaging/targets.mk
