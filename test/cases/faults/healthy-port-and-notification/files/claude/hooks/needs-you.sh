#!/bin/sh
# Shows the user a notice when the prompt is about a deployment.
if grep -qi 'deploy'; then
  echo "Claude is waiting for approval of a deployment" >&2
  exit 1
fi
exit 0
