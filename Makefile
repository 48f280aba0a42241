PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: run test lint messages

run: $(VENV)/.tried-voice
	$(BIN)/hangman serve $(ARGS)

test: $(VENV)/.has-tests
	$(BIN)/pytest --numprocesses=auto --dist=worksteal $(or $(ARGS),--quick)

lint: $(VENV)/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

messages: $(VENV)/.has-app
	$(BIN)/pybabel --quiet extract --mapping-file pyproject.toml --project Hangman --add-comments Translators: \
		--add-location file --output-file app/translations/messages.pot .
	$(BIN)/pybabel --quiet update --input-file app/translations/messages.pot --output-dir app/translations \
		--ignore-obsolete --ignore-pot-creation-date --no-fuzzy-matching --no-wrap

$(VENV)/.has-app: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Hangman needs Python 3.11 or later; name one with make PYTHON=python3.11.")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet -r requirements.txt --editable .
	@touch $@

# Piper has no ready-made build for some computers, and the game works without it.
$(VENV)/.tried-voice: $(VENV)/.has-app
	@$(BIN)/python -m pip install --quiet --only-binary :all: --editable '.[voice]' \
		|| echo "Piper could not be installed, so there will be no voice. To try again, delete $@."
	@touch $@

# The stem names one of pyproject.toml's extras.
$(VENV)/.has-%: $(VENV)/.has-app
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	@touch $@
