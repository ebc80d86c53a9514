PYTHON ?= python3
BIN := .venv/bin
LOWEST ?= .venv-lowest
EVERYTHING := ".[models,review,cluster,dev]"

.PHONY: demo test lint lowest

demo: .venv/base.stamp
	@$(BIN)/dischargekit draft examples/pneumonia

test: lint
	OMP_NUM_THREADS=1 $(BIN)/pytest -n auto --dist loadfile

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The tests again, with each dependency at the oldest version that pyproject.toml allows.
lowest:
	$(PYTHON) -m venv $(LOWEST)
	sed -nE 's/^ +"([a-z0-9-]+)(\[.*\])?>=([0-9.]+)".*/\1==\3/p' pyproject.toml > $(LOWEST)/constraints.txt
	$(LOWEST)/bin/pip install --quiet --constraint $(LOWEST)/constraints.txt --editable $(EVERYTHING)
	OMP_NUM_THREADS=1 $(LOWEST)/bin/pytest -n auto --dist loadfile

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/base.stamp: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/dev.stamp: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable $(EVERYTHING)
	@touch $@
