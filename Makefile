CARGO ?= cargo
# Flags for the server, or sections of a benchmark: make run ARGS='--style color'
ARGS ?=
# make fuzz FUZZ_TARGETS='text json' FUZZ_SECONDS=60
FUZZ_TARGETS ?= $(notdir $(wildcard tests/fuzz/seeds/*))
FUZZ_SECONDS ?= 600
TARGET_DIR := $(or $(CARGO_TARGET_DIR),target)
NODE_TOOLS := tests/browser/node_modules/.bin
PYTHON_TOOLS := $(TARGET_DIR)/python-tools/bin

.PHONY: help run test test-optimized test-clients lint lint-fuzz lint-scripts fuzz soak bench bench-solver book puzzles

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | expand -t 16

run: ## Build the server and run it
	$(CARGO) run --release --locked -- $(ARGS)

test: ## Run all tests that need only Rust
	$(CARGO) test --locked

test-clients: $(NODE_TOOLS) ## Run the tests that need outside programs; .ci/run lists them
	$(CARGO) test --locked --tests -- --ignored --skip a_hundred_kills --skip make_the_puzzles
	$(CARGO) build --locked
	PARLOR_BIN=$(abspath $(TARGET_DIR))/debug/parlor npm --prefix tests/browser test

lint: ## Check the form of all Rust code
	$(CARGO) fmt --check -- tests/fuzz/runner/check.rs
	$(CARGO) clippy --locked --all-targets -- -D warnings

lint-fuzz: tests/fuzz/runner/Cargo.toml ## Run clippy on the fuzzer's runner; needs a C++ compiler
	RUSTFLAGS='--cfg fuzzing' $(CARGO) clippy --manifest-path $< -- -D warnings

lint-scripts: $(NODE_TOOLS) $(PYTHON_TOOLS)/ruff ## Check the form and the types of the JavaScript, CSS and Python
	$(NODE_TOOLS)/prettier --check --log-level warn 'src/web/**/*.{js,ts,css}' 'tests/browser/*.js'
	$(NODE_TOOLS)/eslint --config tests/browser/eslint.config.js .
	$(NODE_TOOLS)/tsc --project src/web/page/jsconfig.json
	$(PYTHON_TOOLS)/ruff check --no-cache --line-length 100 .
	$(PYTHON_TOOLS)/mypy --strict --cache-dir $(TARGET_DIR)/mypy examples packaging

$(NODE_TOOLS): tests/browser/package-lock.json
	npm --prefix tests/browser ci --no-audit --no-fund
	@touch $@

$(PYTHON_TOOLS)/ruff:
	python3 -m venv $(TARGET_DIR)/python-tools
	$(PYTHON_TOOLS)/pip install --quiet mypy==2.5.0 ruff==0.17.8

fuzz: $(FUZZ_TARGETS:%=fuzz-%) ## Fuzz each parser for FUZZ_SECONDS; needs nightly Rust and cargo-fuzz

# The parsers are safe Rust, so a sanitizer would only slow them down. So would a store on a disk.
fuzz-%: tests/fuzz/runner/Cargo.toml
	mkdir -p tests/fuzz/runner/corpus/$*
	FUZZ_TARGET=$* TMPDIR=/dev/shm $(CARGO) +nightly fuzz run --fuzz-dir tests/fuzz/runner --sanitizer none \
	  --release --debug-assertions --codegen-units 16 \
	  check tests/fuzz/runner/corpus/$* tests/fuzz/seeds/$* -- \
	  $(addprefix -dict=,$(wildcard tests/fuzz/dictionaries/$*)) \
	  -max_total_time=$(FUZZ_SECONDS) -max_len=9000 -timeout=10 -print_final_stats=1

# With our lock file, so that what is fuzzed has the dependencies that are shipped.
tests/fuzz/runner/Cargo.toml: tests/fuzz/runner/manifest.toml Cargo.lock
	cp Cargo.lock $(@D)
	cp $< $@

# An optimiser has faults of its own, which an unoptimised test cannot meet.
test-optimized: ## Run the tests of `make test` on an optimised build
	$(CARGO) test --locked --profile soak

soak: test-optimized ## Then simulate 100 million steps, kill a real server 100 times, and load one for 15 minutes
	SIMULATOR_STEPS=100000000 $(CARGO) test --locked --profile soak --lib no_run_of -- --nocapture
	$(CARGO) test --locked --test e2e a_hundred_kills -- --ignored --nocapture
	$(CARGO) bench --locked --bench server -- --soak 900

bench: ## Measure the server beside its baselines
	$(CARGO) bench --locked --bench server -- $(ARGS)

bench-solver: ## Measure the solver and the computer's levels; ARGS=--help says how
	$(CARGO) bench --locked --bench solver -- $(ARGS)

book: ## Make the computer's opening book again; it can be stopped and resumed
	$(CARGO) run --release --locked -- book src/solver/book/verdicts.bin

puzzles: ## Make the built-in puzzles again, from their seed
	$(CARGO) test --locked --profile soak --lib make_the_puzzles -- --ignored

include packaging/targets.mk
