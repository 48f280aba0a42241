# shellcheck shell=bash
# Part of check-recipes: deploy/start-mac.command, as a teacher would meet it.
download="/root/Zoë's files & games (1)"
cp -r . "$download"
double_click() { env HOME="/root/Zoë Smith" "$@" "$download/deploy/start-mac.command"; }

# fails_and_waits MESSAGE [VARIABLE=VALUE]: it must read the Return that closes its window.
fails_and_waits() {
  { if double_click "${@:2}" >/root/window 2>&1; then exit 1; fi; test -z "$(cat)"; } <<<Return
  grep "$1" /root/window
}
mkdir /root/no-python
ln -s /usr/bin/{curl,dirname,sh,uname} /root/no-python
fails_and_waits "Python could not be fetched" PATH=/root/no-python
fails_and_waits "libraries could not be installed" PIP_FIND_LINKS=/root/no-python

install /dev/stdin /root/browser <<<$'#!/bin/sh\necho "$1" >>/root/opened'
serves() {
  rm -f /root/opened
  start "$(declare -p download; declare -f double_click); double_click BROWSER=/root/browser >/root/window"
  wait_for grep -x "$1teach" /root/opened
  play "$1"
  double_click BROWSER=/root/browser | grep "already running.*$1"
}
serves http://127.0.0.1:8000/
stop
grep "Hangman is set up" /root/window
"/root/Zoë Smith/.local/share/hangman-launcher/environment/bin/python" -c "import piper"

# The second start sets nothing up, and steps round another program on its port.
start "exec python3 -m http.server --bind 127.0.0.1 --directory /root/no-python 8000 2>/dev/null"
wait_for curl --silent --output /dev/null http://127.0.0.1:8000/
serves http://127.0.0.1:8001/
stop
if grep "Setting Hangman up" /root/window; then exit 1; fi
rm -r "$download" "/root/Zoë Smith"
