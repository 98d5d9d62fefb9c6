# The tests of the scripts, with and without a browser, and the linters for JavaScript and Python.
# The Makefile includes this file.

VENV := .venv
# A worker for each core. One that has finished takes tests from the others.
PYTEST := $(VENV)/bin/pytest --quiet --numprocesses auto --dist worksteal
# Debian's eslint finds its modules only there when node is not Debian's own.
NODE_MODULES := NODE_PATH=/usr/share/nodejs

.PHONY: script-test browser-test browser-lint

$(VENV)/installed: Tests/Browser/requirements.txt | test-setup
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --requirement $<
	touch $@

script-test: release test-setup
	node --test Tests/Scripts/*.test.js

browser-test: release $(VENV)/installed
	$(VENV)/bin/python Tests/Browser/browsers.py
	$(PYTEST) Tests/Browser

browser-lint: $(VENV)/installed
	tsc --project tsconfig.json
	tsc --project Tests/Browser/tsconfig.worker.json
	$(NODE_MODULES) eslint --format unix --max-warnings 0 Templates Tests/Scripts
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
