#!/bin/sh
# Double-click this to start Hangman. It finds or fetches a Python, and launcher/launch.py does
# the rest. It runs on Linux too. Any arguments are those of the `hangman` command.
launcher=$(dirname "$0")/launcher
case $(uname) in
  Darwin) tools="$HOME/Library/Application Support/hangman-launcher" ;;
  *) tools="$HOME/.local/share/hangman-launcher" ;;
esac

fail() {
  printf '\n%s\nPress Return to close this window.\n' "$1" >&2
  read -r _
  exit 1
}

launch() {
  "$@" || fail "Hangman has stopped. The lines above say why."
  exit 0
}

[ -f "$launcher/launch.py" ] ||
  fail "This file must stay in Hangman's deploy folder. Put it back, and make an alias instead."

for name in "$tools/environment/bin/python" python3 python3.13; do
  python=$(command -v "$name") || continue
  # Apple's is too old, and running it offers to install developers' tools.
  [ "$(uname) $python" != "Darwin /usr/bin/python3" ] || continue
  if "$python" "$launcher/check_python.py" 2>/dev/null; then
    launch "$python" "$launcher/launch.py" "$tools/environment" "$@"
  fi
done

echo "Fetching Python for Hangman. This needs the internet, this time only."
# A school's filter has its own certificate, which only the system knows.
export UV_PYTHON_INSTALL_DIR="$tools/python" UV_SYSTEM_CERTS=1
[ -x "$tools/uv" ] ||
  curl --fail --location --silent --show-error https://astral.sh/uv/0.14.0/install.sh |
  UV_UNMANAGED_INSTALL="$tools" sh
{ [ -x "$tools/uv" ] && "$tools/uv" python install --no-bin 3.13; } ||
  fail "Python could not be fetched. Check the internet connection, or install Python 3.13 from python.org, and try again."
launch "$tools/uv" run --no-project --managed-python --python 3.13 \
  python "$launcher/launch.py" "$tools/environment" "$@"
