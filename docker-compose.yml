name: podmedic

x-bot: &bot
  build: .
  # It names the forum, Discourse or Flarum.
  env_file: .env
  environment: &environment
    REDIS_URL: redis://redis:6379
    HOST: 0.0.0.0
    PORT: "8787"
    PODMEDIC_KNOWLEDGE_DIR: /app/knowledge
    PODMEDIC_KNOWLEDGE_EXTRA_DIR: /app/our-knowledge
  volumes:
    # Edits to either folder are picked up without a restart.
    - ./knowledge:/app/knowledge:ro
    - ./our-knowledge:/app/our-knowledge:ro
  depends_on:
    redis:
      condition: service_healthy
  healthcheck:
    test:
      - CMD
      - node
      - -e
      - fetch("http://127.0.0.1:" + process.env.PORT + "/readyz").then((answer) => process.exit(answer.ok ? 0:1))
    interval: 15s
    timeout: 5s
    start_period: 10s
  # Running jobs get 28 s to finish.
  stop_grace_period: 30s
  restart: unless-stopped

services:
  redis:
    image: redis:7.4-alpine
    command: redis-server --appendonly yes --appendfsync always --auto-aof-rewrite-min-size 1mb --maxmemory-policy noeviction
    volumes:
      - redis:/data
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s
      timeout: 3s
    restart: unless-stopped

  web:
    <<: *bot
    command: serve --role web
    ports:
      # For a reverse proxy on this machine, which passes on the webhook and the console, and not /metrics.
      - 127.0.0.1:8787:8787

  worker:
    <<: *bot
    command: serve --role worker

  # Any other command, in this folder: docker compose run --rm --user "$(id -u):$(id -g)" cli doctor
  cli:
    build: .
    profiles: [cli]
    env_file: .env
    environment:
      <<: *environment
      PODMEDIC_KNOWLEDGE_DIR: /work/knowledge
      PODMEDIC_KNOWLEDGE_EXTRA_DIR: /work/our-knowledge
    working_dir: /work
    volumes:
      - .:/work
    depends_on:
      redis:
        condition: service_healthy
    command: --help

volumes:
  # The queue and the records. `docker compose down` keeps it, unless you add --volumes.
  redis:
