# Everything here needs only Python 3.11+ and make.
PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed

.PHONY: serve build test lint coverage mutation benchmark

serve: $(READY)
	$(BIN)/destiny-rules serve

build: $(READY)
	$(BIN)/destiny-rules build --out site

test: $(READY)
	$(BIN)/destiny-rules check
	$(BIN)/destiny-rules test
	$(BIN)/destiny-rules audit
	$(BIN)/pytest -ra

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

# What features/ alone exercises: every line of card code, and the core's branches.
coverage: $(READY)
	$(BIN)/coverage run -m destiny_rules test
	$(BIN)/coverage report --include='*/core/*' --fail-under=95
	$(BIN)/coverage run --rcfile=/dev/null --source=destiny_engine.cards -m destiny_rules test
	$(BIN)/coverage report --include='*/cards/*/*' --fail-under=100

mutation: $(READY)
	$(BIN)/python -m quality.mutation

benchmark: $(READY)
	$(BIN)/python -m quality.benchmark

$(READY): requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --requirement requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	$(BIN)/python -m compileall -q engine steps tools
	touch $@
