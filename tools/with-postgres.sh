#!/usr/bin/env bash
# with-postgres.sh COMMAND...: runs a command beside a new PostgreSQL on loopback, and then removes that.
set -euo pipefail
# shellcheck source=tools/toolchain.sh
source "$(dirname "$0")/toolchain.sh"
need_postgres

folder=$(mktemp -d "${TMPDIR:-/var/tmp}/gobang-postgres.XXXXXX")
bin=$(dirname "$(command -v pg_ctl)")
as_owner=(env -C "$folder")
if [[ $EUID == 0 ]]; then
  # PostgreSQL refuses to run as root. Another user cannot read a copy in root's cache.
  chown nobody "$folder"
  as_owner+=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)
  if ! "${as_owner[@]}" test -x "$bin/pg_ctl"; then
    cp -a "$bin/.." "$folder/programs" && bin="$folder/programs/bin"
  fi
elif [[ $OSTYPE == darwin* ]]; then
  as_owner=(env)
fi
control=("${as_owner[@]}" "$bin/pg_ctl" --silent --wait --pgdata "$folder/data" --log "$folder/log")
trap '"${control[@]}" stop --mode immediate || true; rm -rf "$folder"' EXIT

"${as_owner[@]}" "$bin/initdb" --no-sync --auth trust --username gobang --encoding UTF8 --no-locale "$folder/data" >/dev/null
# Below the ports that the system gives to clients, so that none takes it during a restart.
for _ in 1 2 3 4 5; do
  port=$((20000 + RANDOM % 10000))
  "${control[@]}" start --options "-p $port -h 127.0.0.1 -k '' -c max_connections=200" && break
done

GOBANG_TEST_POSTGRES="postgres://gobang@127.0.0.1:$port" \
  GOBANG_TEST_POSTGRES_RESTART="$(printf '%q ' "${control[@]}") restart --mode immediate" "$@"
