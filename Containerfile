# The tools that hooks most often call. On macOS and Windows, hookproof builds this by itself on first use.
# Anywhere: docker build -t hook-tools -f Containerfile . && hookproof audit --image hook-tools
FROM docker.io/library/node:24-bookworm-slim

RUN apt-get update \
 && apt-get install -y --no-install-recommends bash git jq python3 \
 && rm -rf /var/lib/apt/lists/* \
 && usermod --login dev --home /home/dev node \
 && groupmod --new-name dev node

COPY --from=ghcr.io/astral-sh/uv:0.9 /uv /uvx /usr/local/bin/
