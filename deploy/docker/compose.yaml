# A school's server: the game, Caddy for HTTPS, and nightly backups. See docs/hosting.md.
name: hangman

x-service: &service
  restart: unless-stopped
  init: true
  cap_drop: [ALL]
  logging: { driver: local } # which, unlike the default, deletes old lines

x-game: &game
  <<: *service
  build: { context: ../.., dockerfile: deploy/docker/Dockerfile, target: server }
  env_file: .env
  volumes:
    - data:/var/lib/hangman
    - backups:/var/backups/hangman

services:
  server:
    <<: *game
    # Safe because it publishes no port, so only the proxy can reach it.
    environment: { HANGMAN_BEHIND_PROXY: "on" }
    stop_grace_period: 15s # requests under way get 10

  backups:
    <<: *game
    command: [back-up-nightly]
    healthcheck: { disable: true }

  proxy:
    <<: *service
    build: { context: ../.., dockerfile: deploy/docker/Dockerfile, target: proxy }
    cap_add: [NET_BIND_SERVICE]
    environment:
      DOMAIN: ${DOMAIN:?copy example.env to .env, and fill it in}
      TLS: ${TLS:?give an e-mail address, or internal}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - certificates:/var/lib/proxy

volumes:
  data:
  backups:
  certificates:
