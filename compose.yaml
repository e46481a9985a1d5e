# One web process, one worker and PostgreSQL. Put POSTGRES_PASSWORD (letters and digits) and BASE_URL in .env.
x-mochiaji: &mochiaji
  build: .
  restart: unless-stopped
  # Mochiaji ends itself within 30 seconds of SIGTERM.
  stop_grace_period: 40s
  env_file: .env
  volumes: [files:/data, backups:/backups]
  depends_on:
    database: { condition: service_healthy }

x-settings: &settings
  DATABASE_URL: postgres://mochiaji:${POSTGRES_PASSWORD:?}@database/mochiaji
  BASE_URL: ${BASE_URL:?}
  BACKUP_DIR: /backups

services:
  web:
    <<: *mochiaji
    environment:
      <<: *settings
      ROLE: web
      # A proxy on the host connects to the published port, and so arrives from the network's gateway.
      TRUST_PROXY: ${TRUST_PROXY:-${NETWORK_PREFIX:-172.30.57}.1}
    # On loopback only. Otherwise other machines could arrive from the gateway too, and be believed.
    ports: ["127.0.0.1:3000:3000"]
  worker:
    <<: *mochiaji
    environment: { <<: *settings, ROLE: worker }
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: mochiaji
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username mochiaji
      interval: 5s

# Fixed, so that the gateway's address is known. Set NETWORK_PREFIX in .env if the range is taken.
networks:
  default:
    ipam:
      config:
        - subnet: ${NETWORK_PREFIX:-172.30.57}.0/24
          gateway: ${NETWORK_PREFIX:-172.30.57}.1

volumes:
  backups:
  database:
  files:
