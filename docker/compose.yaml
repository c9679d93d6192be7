# Copy .env.example to .env and fill it in. Then, in this folder: docker compose up --build --detach
name: riddlestack

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # It rotates its files.

x-environment: &environment
  SITE_URL: ${SITE_URL:?set it in docker/.env, such as https://games.example.org}
  DATABASE_URL: postgres://riddlestack@postgres:5432/riddlestack
  PGPASSWORD: ${POSTGRES_PASSWORD:?set it in docker/.env to a long random text}
  REDIS_URL: redis://redis:6379/0
  SECRET_KEY: ${SECRET_KEY:-} # Empty: made once, and kept in the data volume.
  EMAIL_URL: ${EMAIL_URL:-}
  EMAIL_FROM: ${EMAIL_FROM:-}
  PUSH_HOSTS: ${PUSH_HOSTS:-}
  RIDDLESTACK_BACKUPS: /backups

x-app: &app
  <<: *service
  build:
    context: ..
    dockerfile: docker/Dockerfile
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  volumes: ["data:/data", "${BACKUPS:-backups}:/backups"]

x-celery: &celery
  <<: *app
  environment:
    <<: *environment
    RIDDLESTACK_ALIVE_FILE: /tmp/alive # Touched whenever a task is sent or started.
  depends_on:
    web: {condition: service_healthy} # It migrates.
  stop_grace_period: 30s
  healthcheck:
    test: [CMD-SHELL, 'find "$$RIDDLESTACK_ALIVE_FILE" -mmin -2 | grep -q .']
    interval: 15s
    start_period: 1m

services:
  proxy:
    <<: *service
    image: caddy:2-alpine
    command:
      - sh
      - -c
      # To Caddy, a closing slash means that only the path / belongs to the site.
      - SITE_URL=$$(echo "$$SITE_URL" | sed 's,/*$$,,') exec caddy run --config /etc/caddy/Caddyfile
    environment:
      SITE_URL: ${SITE_URL:?set it in docker/.env, such as https://games.example.org}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    depends_on:
      web: {condition: service_healthy}
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:2020/"]
      interval: 15s

  web:
    <<: *app
    command: [riddlestack, serve, --host, 0.0.0.0, --port, "8000"]
    environment:
      <<: *environment
      FORWARDED_ALLOW_IPS: "*" # Only the proxy can reach it: never publish its port.
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}
    ulimits:
      nofile: 65536 # One for each socket.
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request as web; web.urlopen("http://127.0.0.1:8000/healthz", timeout=15)
      interval: 15s
      start_period: 5m

  worker:
    <<: *celery
    command: [celery, --app, config, --quiet, worker, --queues, default, --concurrency, "4"]

  # Bots, reviews, mail and new puzzles. With several threads, a long job holds up no other.
  heavy:
    <<: *celery
    command: [nice, celery, --app, config, --quiet, worker, --queues, heavy, --concurrency, "6"]

  beat:
    <<: *celery
    command: [celery, --app, config, --quiet, beat]

  postgres:
    <<: *service
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: riddlestack
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in docker/.env to a long random text}
    shm_size: 256mb
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, which the temporary server of the first start does not offer.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, riddlestack]
      interval: 5s
      start_period: 1m

  # Holds nothing that must be kept.
  redis:
    <<: *service
    image: redis:7-alpine
    command: [redis-server, --save, "", --appendonly, "no"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  backups:
  certificates:
  data:
  database:
