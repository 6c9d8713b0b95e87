# Two servers and a worker that share no disk. Put a load balancer before ports 8080 and 8081.
x-bolchal: &bolchal
  build:
    context: ..
    dockerfile: docker/Dockerfile
  environment:
    BOLCHAL_API_KEY: ${BOLCHAL_API_KEY:?Choose an API key}
    BOLCHAL_STAFF_KEY: ${BOLCHAL_STAFF_KEY:-}
    DATABASE_URL: postgres://bolchal@postgres/bolchal
    PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password for PostgreSQL}
    REDIS_URL: redis://valkey
  depends_on:
    postgres:
      condition: service_healthy
    valkey:
      condition: service_healthy
  tmpfs: /tmp
  init: true
  read_only: true
  restart: unless-stopped
  stop_grace_period: 35s

services:
  server:
    <<: *bolchal
    ports:
      - 127.0.0.1:8080-8081:8080
    deploy:
      replicas: 2

  worker:
    <<: *bolchal
    command: worker

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: bolchal
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password for PostgreSQL}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username bolchal
      interval: 5s
    restart: unless-stopped

  # It holds only what can be made again, so it needs no disk.
  valkey:
    image: valkey/valkey:8
    command: valkey-server --save "" --maxmemory-policy noeviction
    healthcheck:
      test: valkey-cli ping
      interval: 5s
    restart: unless-stopped

volumes:
  postgres:
