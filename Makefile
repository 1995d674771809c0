PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test check serve site site-downloads generated fuzz bench growth real-model

demo: .venv/.base
	$(BIN)/padcheck verify fixtures/time-war.link fixtures/time-war-answer.txt --offline --ignore-solution \
		--code "Blue's cells in rows 3 and 4"
	@echo
	$(BIN)/padcheck verify fixtures/shields.link fixtures/shields-answer.txt --offline \
		--code "Column 3 downwards, with a slash wherever the region changes"

# Work stealing keeps a module's tests together, so that they share a browser, and leaves no core idle at the end.
test: .venv/.dev site-downloads
	$(BIN)/pytest -q -rs -n auto --dist worksteal

check: .venv/.dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	for folder in . $(dir $(wildcard static_site/*/tsconfig.json)); do node_modules/.bin/tsc -p $$folder || exit; done
	node_modules/.bin/prettier --log-level warn --check "{padcheck/web/static,static_site}/**/*.{js,ts}"

serve: .venv/.web
	$(BIN)/padcheck serve

site: site-downloads
	node static_site/builder/build.js site

site-downloads: node_modules/.installed build/site-packages/.installed

# make bench LINKS=links.txt ROWS="verdict start"
bench: .venv/.bench site-downloads
	PYTHONPATH=tests/support $(BIN)/python benchmarks/bench.py $(if $(LINKS),--links "$(LINKS)") $(ROWS)

# make fuzz SECONDS=300 TARGETS="rules answers"
SECONDS := 30
fuzz: .venv/.fuzz
	PYTHONPATH=tests/support:fixtures $(BIN)/python fuzz/run.py --seconds $(SECONDS) $(TARGETS)

growth: .venv/.base
	PYTHONPATH=tests/support:fixtures $(BIN)/python fuzz/growth.py $(CASES)

# `draft` against llama.cpp with a very small model. It is no part of CI. make real-model LLAMA_SERVER=path
LLAMA_SERVER := llama-server
real-model: .venv/.real-model
	$(BIN)/python tests/real_model/to_gguf.py build/smollm2.gguf
	$(BIN)/python tests/real_model/run.py "$(LLAMA_SERVER)" build/smollm2.gguf

# Files that are generated from the catalogue and the fixtures' builder. Tests fail when one is out of date.
generated: .venv/.base
	$(BIN)/python -m padcheck.schemas.puzzle.json_schema
	$(BIN)/python docs/generate_rules.py
	$(BIN)/python fixtures/founding.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.base: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	touch $@

node_modules/.installed: package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	touch $@

# Wheels for the Python and the platform of the Pyodide in package.json.
build/site-packages/.installed: static_site/requirements.txt | $(BIN)/python
	rm -rf $(@D)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --target $(@D) --requirement $< \
		--python-version 3.14 --platform pyemscripten_2026_0_wasm32 --ignore-requires-python \
		--no-deps --no-compile --use-pep517 --only-binary python-sat,rpds-py
	touch $@
