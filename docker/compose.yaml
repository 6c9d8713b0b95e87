services:
  bolchal:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      BOLCHAL_API_KEY: ${BOLCHAL_API_KEY:?Choose an API key}
      BOLCHAL_STAFF_KEY: ${BOLCHAL_STAFF_KEY:-}
    volumes:
      - data:/data
    tmpfs: /tmp
    ports:
      - 127.0.0.1:8080:8080
    init: true
    read_only: true
    restart: unless-stopped
    stop_grace_period: 35s

volumes:
  data:
