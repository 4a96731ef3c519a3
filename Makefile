# Every target installs what it needs, inside the checkout. ARGS goes to the program that it runs.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := -m pip install --quiet --disable-pip-version-check
GAME := .venv/.game
AWS := .venv/.aws
TEST := .venv/.test
DEV := .venv/.dev
SAM := .tools/sam/.installed
NODE := tools/node/node_modules/.installed
WITH_ASK := PATH="$(CURDIR)/tools/node/node_modules/.bin:$$PATH"
# ARGS may pick tests from only one of two runs, and pytest exits with 5 when it has none.
OR_NONE = $(if $(ARGS),|| [ $$? = 5 ])

.PHONY: help setup browser play web dialog test lint e2e screens scripts words model tables check-tables icons build build-host sign-in deploy \
	check-alexa erase soak bench bench-talk bench-phrases bench-strength clean

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  make %-15s %s\n", $$1, $$2 }' Makefile

setup: $(DEV) $(NODE) browser ## install everything that the checks need
	@tools/install_program.sh espeak-ng espeak-ng

play: $(GAME) ## play in the terminal
	@$(BIN)/dice-game play $(ARGS)

web: $(GAME) ## play in a browser
	@$(BIN)/dice-game serve $(ARGS)

dialog: $(GAME) $(NODE) ## talk to the local skill through Amazon's ask-cli
	@$(WITH_ASK) $(BIN)/dice-game ask dialog $(ARGS)

test: $(TEST) ## run the tests that need only Python
	$(BIN)/pytest -q -n auto $(ARGS)

lint: $(DEV) ## check style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

e2e: $(DEV) $(NODE) browser build build-host ## test with Amazon's own tools, dynalite and Chromium
	$(WITH_ASK) $(BIN)/pytest -q tests/e2e -n auto --dist worksteal -m 'not (alone or matrix)' $(ARGS) $(OR_NONE)
	$(WITH_ASK) $(BIN)/pytest -q tests/e2e -m alone $(ARGS) $(OR_NONE)

screens: $(DEV) $(NODE) browser ## draw every scene at every size, in every language
	$(BIN)/pytest -q tests/e2e -n auto --dist worksteal -m scene $(ARGS)

scripts: model ## write today's replies into the conversation scripts, to review as a diff
	$(BIN)/python -m tests.scripts

words: $(TEST) ## compile each language's catalogue of sentences
	$(BIN)/python -m tools.build_words

model: words ## rebuild the interaction models and the store listing from tools/models/
	$(BIN)/python -m tools.build_model

tables: $(DEV) ## solve the two-player game and Scorecard again
	$(BIN)/python -m tools.build_tables

check-tables: $(DEV) ## check that the shipped tables are what the solvers build
	$(BIN)/python -m tools.build_tables --check

icons: $(DEV) ## draw the store icons again
	$(BIN)/python -m tools.build_icons

build: words $(SAM) ## build the Lambda artifact
	$(BIN)/python -m tools.build_lambda

build-host: words $(SAM) ## build it for this machine's processor, to test and to measure
	$(BIN)/python -m tools.build_lambda --host

sign-in: $(NODE) ## link ask-cli to your Amazon developer account
	@$(WITH_ASK) ask configure $(if $(ASK_DEFAULT_PROFILE),--profile "$(ASK_DEFAULT_PROFILE)")

deploy: $(AWS) ## deploy to your Amazon and AWS accounts (see docs/deploying.md)
	@$(WITH_ASK) $(BIN)/python -m tools.deploy $(ARGS)

check-alexa: $(GAME) $(NODE) ## ask Amazon to validate the deployed skill, and to hear the held-out phrases
	@$(WITH_ASK) $(BIN)/python -m tools.check_alexa $(ARGS)

erase: $(AWS) ## finish erasing an account that the log names (see docs/deploying.md)
	@$(BIN)/python -m tools.erase $(ARGS)

soak: $(GAME) ## check that no move is lost or doubled in a million faulted requests
	$(BIN)/python -m tools.soak $(ARGS)

bench: build-host bench-talk ## measure speed, memory and size beside a baseline skill
	$(BIN)/python -m tools.bench.speed $(ARGS)

bench-talk: $(GAME) ## measure talk time
	@tools/install_program.sh espeak-ng espeak-ng
	$(BIN)/python -m tools.bench.talk $(ARGS)

bench-phrases: $(GAME) ## measure how much of what people say is understood
	$(BIN)/python -m tools.bench.phrases $(ARGS)

bench-strength: $(GAME) ## measure the computer player's strength
	$(BIN)/python -m tools.bench.strength $(ARGS)

clean: ## remove what was installed and built
	rm -rf .venv .tools .aws-sam build tools/node/node_modules

browser:
	@tools/install_program.sh "$${CHROMIUM:-chromium}" chromium fonts-liberation

$(GAME): pyproject.toml simulator/requirements.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed. Try: make PYTHON=python3.11")'
	@echo "Setting up .venv" >&2
	@$(PYTHON) -m venv .venv
	@$(BIN)/python $(INSTALL) -e . >&2
	@# Some machines that the requirements leave without it do have a wheel. The game says if it is missing.
	@$(BIN)/python $(INSTALL) --only-binary :all: 'onnxruntime>=1.20,<2' 2>/dev/null || true
	@touch $@

$(AWS): $(GAME) tools/requirements-deploy.txt
	$(BIN)/python $(INSTALL) -r tools/requirements-deploy.txt
	@touch $@

$(TEST): $(GAME) requirements.txt lambda/requirements.txt
	$(BIN)/python $(INSTALL) -r requirements.txt
	@touch $@

$(DEV): $(TEST) $(AWS) tools/requirements.txt
	$(BIN)/python $(INSTALL) -r tools/requirements.txt
	@touch $@

# SAM pins its own boto3, so it lives apart, on the Python that Lambda runs.
$(SAM): tools/requirements-sam.txt
	python313=$$(tools/find_python313.sh "$(CURDIR)/.tools/python") && "$$python313" -m venv .tools/sam
	.tools/sam/bin/python $(INSTALL) -r tools/requirements-sam.txt
	@touch $@

$(NODE): tools/node/package.json
	cd tools/node && npm install --ignore-scripts --no-package-lock --no-audit --no-fund --loglevel=error
	@touch $@
