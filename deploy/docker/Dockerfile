# Two images, which compose.yaml builds from the top of the checkout. Neither runs as root.

FROM python:3.13-slim AS server
# Leave voice out for an image with no Piper, which is under the GPL.
ARG EXTRAS=postgres,voice
ENV PATH=/opt/hangman/bin:$PATH
ENV HANGMAN_DATA_DIR=/var/lib/hangman
# A new volume takes its owner from the folder that it is mounted on.
RUN useradd --uid 10001 --home-dir /var/lib/hangman hangman \
    && install -d -o hangman -g hangman -m 700 /var/lib/hangman /var/backups/hangman
COPY . /opt/source
RUN python3 -m venv /opt/hangman \
    && pip install --no-cache-dir -c /opt/source/requirements.txt "/opt/source[$EXTRAS]" \
    && install -m 755 /opt/source/deploy/docker/back-up-nightly /opt/hangman/bin/
USER 10001
EXPOSE 8000
# A full disk answers 200 too, so this reads the answer. The first start after an upgrade is slow.
HEALTHCHECK --timeout=15s --start-period=5m CMD ["python", "-c", "import urllib.request as web; answer = web.urlopen('http://127.0.0.1:8000/healthz').read().strip(); assert answer == b'ok', answer"]
CMD ["hangman", "serve", "--host", "0.0.0.0"]

FROM caddy:2 AS proxy
ENV XDG_DATA_HOME=/var/lib/proxy
ENV XDG_CONFIG_HOME=/var/lib/proxy
COPY deploy/docker/Caddyfile /etc/caddy/Caddyfile
RUN chmod 644 /etc/caddy/Caddyfile && mkdir /var/lib/proxy && chown 10002 /var/lib/proxy
USER 10002:10002
CMD ["caddy", "run", "--config", "/etc/caddy/Caddyfile", "--adapter", "caddyfile"]
