# Everything here needs only Python 3.11+ and make, but `lint` and `test-js` need Node too.
PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed
NODE_READY := node_modules/.package-lock.json
PAGE_TESTS := tests/examples tests/tools/site
PLAYGROUND_TESTS := tests/tools/playground

.PHONY: serve build test test-book test-site test-pages test-playground test-bdd test-js
.PHONY: lint coverage mutation benchmark

serve: $(READY)
	$(BIN)/destiny-rules serve

build: $(READY)
	$(BIN)/destiny-rules build --out site

# The parts run side by side, since each spends much of its time on one processor.
test: $(READY)
	$(BIN)/destiny-rules check
	$(MAKE) --jobs=3 test-book test-site

test-book: $(READY)
	$(MAKE) coverage
	$(BIN)/destiny-rules audit
	$(BIN)/pytest -ra $(addprefix --ignore=,$(PAGE_TESTS) $(PLAYGROUND_TESTS))

test-site: test-pages test-playground

test-pages: $(READY)
	$(BIN)/pytest -ra $(PAGE_TESTS)

test-playground: $(READY)
	$(BIN)/pytest -ra $(PLAYGROUND_TESTS)

# The same cases as `coverage`, at ten times the cost: pytest-bdd looks up fixtures at every step.
test-bdd: $(READY)
	$(BIN)/pytest features -q -ra

test-js: $(NODE_READY)
	npm test

lint: $(READY) $(NODE_READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	npm run lint

# Every case of the book, and what it alone exercises: the core's branches and all card code.
coverage: $(READY)
	$(BIN)/coverage run -m destiny_rules test --jobs 1
	$(BIN)/coverage report --include='*/destiny_engine/core/*' --fail-under=95
	$(BIN)/coverage report --rcfile=quality/card_coverage.ini

mutation: $(READY)
	$(BIN)/python -m quality.mutation --part core
	$(BIN)/python -m quality.mutation --part cards --sample 1000

benchmark: $(READY)
	$(BIN)/python -m quality.benchmark
	$(BIN)/python -m quality.planted --book
	$(BIN)/python -m quality.planted

# `uv run` shares .venv, and may have put other versions in it.
$(READY): requirements.txt pyproject.toml $(wildcard uv.lock)
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --requirement requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	$(BIN)/python -m compileall -q engine steps tools
	touch $@

$(NODE_READY): package.json package-lock.json
	npm ci --engine-strict --no-audit --no-fund
