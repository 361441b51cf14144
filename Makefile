CARGO ?= cargo
# Flags for the server, or sections of a benchmark: make run ARGS='--style color'
ARGS ?=

.PHONY: help run test test-clients lint bench bench-solver book

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | expand -t 16

run: ## Build the server and run it
	$(CARGO) run --release --locked -- $(ARGS)

test: ## Run all tests that need only Rust
	$(CARGO) test --locked

test-clients: ## Run the tests that need outside programs; .ci/run lists them
	$(CARGO) test --locked --tests -- --ignored

lint: ## Check the form of all Rust code
	$(CARGO) fmt --check
	$(CARGO) clippy --locked --all-targets -- -D warnings

bench: ## Measure the server beside its baselines
	$(CARGO) bench --locked --bench server -- $(ARGS)

bench-solver: ## Measure the solver and the computer's levels; ARGS=--help says how
	$(CARGO) bench --locked --bench solver -- $(ARGS)

book: ## Make the computer's opening book again; it can be stopped and resumed
	$(CARGO) run --release --locked -- book src/solver/book/openings.bin

include packaging/targets.mk
