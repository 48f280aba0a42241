# shellcheck shell=bash
# Part of check-recipes: deploy/docker, with containers.py in the place of Docker's engine.
containers="python3 $checkout/.ci/recipes/containers.py"
recipe "With Docker" | sed 's/^docker compose up.*/docker-compose config --quiet/' | bash -euo pipefail
cd deploy/docker || exit
$containers build

start "exec $containers run server"
start "exec $containers run proxy 2>/root/proxy.log"
authority=/var/lib/proxy/caddy/pki/authorities/local/root.crt
wait_for test -s $authority
play https://school.example/ $authority
$containers health server
$containers run server hangman accounts admin "IT Office" --create >/dev/null

# The cookie is for https alone, and a visitor's own forwarded headers do not reach the game.
visit() { curl --silent --cacert $authority --include "$@"; }
visit --data lives=1 --header 'X-Forwarded-Prefix: /elsewhere' https://school.example/games >/root/answer
grep -i '^location: /games/' /root/answer
grep -qi '^set-cookie:.*; Secure' /root/answer
visit http://school.example/ | grep -i '^location: https://school.example/'

sed -i "s/^BACKUP_AT=.*/BACKUP_AT=$(date --utc --date '15 seconds' +%T)/" .env
start "exec $containers run backups >/root/backups.log"
wait_for awk '/The next backup/ { nights++ } END { exit nights != 2 }' /root/backups.log
grep 'accounts: 1, games: 2' /root/backups.log

# With the game stopped, the health check fails, and Caddy logs no private link.
kill "${servers[0]}"
wait "${servers[0]}"
servers=("${servers[@]:1}")
if $containers health server 2>/dev/null; then exit 1; fi
visit https://school.example/private-link | grep '^HTTP.* 502'
stop
if grep private-link /root/proxy.log; then exit 1; fi
$containers run server hangman restore /var/backups/hangman/*.sqlite3

# The Debian service uses the same names.
cd "$checkout" || exit
userdel hangman
rm -r /opt/* /var/lib/hangman /var/backups/hangman
