# The tools that hooks most often call. On macOS and Windows, hookproof builds this by itself on first use.
# Anywhere: docker build -t hook-tools -f Containerfile . && hookproof audit --image hook-tools
FROM node:24-bookworm-slim

RUN apt-get update \
 && apt-get install -y --no-install-recommends bash git jq python3 python3-pip python3-venv \
 && pip install --no-cache-dir --break-system-packages 'uv==0.9.*' \
 && apt-get purge -y --auto-remove python3-pip \
 && rm -rf /var/lib/apt/lists/* \
 && usermod --login dev --home /home/dev node \
 && groupmod --new-name dev node
