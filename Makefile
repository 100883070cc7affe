PYTHON ?= python3
SCRIPTS := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
BIN := .venv/$(SCRIPTS)
BUILD_INPUTS := pyproject.toml CMakeLists.txt $(wildcard native/*)
LOWEST := import tomllib; \
	needs = tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies']; \
	print(*(each.split(',')[0].replace('>=', '==') for each in needs))
# One process for each core. Each takes a run of neighbouring tests, which share their fixtures.
PYTEST := -m pytest -n auto --dist worksteal

.PHONY: run test lint sanitize lowest bench

run: .venv/installed
	$(BIN)/doublets solve cold warm
	@echo
	$(BIN)/doublets analyze --length 4

test: .venv/installed-dev
	$(BIN)/python $(PYTEST)

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-cache

# The kernels' tests under the address and undefined-behaviour sanitizers. Needs GCC on Linux.
sanitize:
	$(PYTHON) -m venv build/sanitize
	build/sanitize/bin/python -m pip install -q hypothesis networkx pytest pytest-xdist . \
		-C cmake.define.DOUBLETS_SANITIZE=ON
	export ASAN_OPTIONS=detect_leaks=0 \
		LD_PRELOAD="$$($(CXX) -print-file-name=libasan.so) $$($(CXX) -print-file-name=libstdc++.so)" \
		&& build/sanitize/bin/doublets --version | grep compiled \
		&& build/sanitize/bin/python $(PYTEST) -q tests/kernels tests/analysis/test_measures.py \
		tests/analysis/test_centrality.py tests/analysis/test_comparison.py tests/analysis/test_network.py

# The quick tests, with each dependency at the lowest version that pyproject.toml allows.
lowest:
	$(PYTHON) -m venv build/lowest
	build/lowest/bin/python -m pip install -q hypothesis networkx openpyxl pexpect pypdf \
		pytest pytest-xdist
	build/lowest/bin/python -m pip install -q . -C wheel.cmake=false \
		$$($(PYTHON) -c "$(LOWEST)")
	build/lowest/bin/python $(PYTEST) -q tests/cli tests/dictionary tests/messages tests/wordlists \
		tests/test_rules.py tests/publish/worksheet tests/publish/report/test_command.py

# An ordinary install of its own, since an editable one starts more slowly.
# BASELINE names an earlier version of the command. NO_COMPILER=1 also times the site without C++.
BASELINE_OPTION = $(if $(BASELINE),--baseline $(BASELINE))
bench:
	$(PYTHON) -m venv build/bench
	build/bench/bin/python -m pip install -q --prefer-binary '.[bench]'
	build/bench/bin/python benchmarks/compare.py $(BASELINE_OPTION) $(ARGS)
	build/bench/bin/python benchmarks/commands.py $(BASELINE_OPTION) $(if $(NO_COMPILER),--no-compiler)
	build/bench/bin/python benchmarks/growth.py
	build/bench/bin/python benchmarks/sounds.py

.venv/installed: $(BUILD_INPUTS)
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q -e .
	@touch $@

.venv/installed-dev: $(BUILD_INPUTS)
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q -e '.[dev]'
	@touch $@ .venv/installed
