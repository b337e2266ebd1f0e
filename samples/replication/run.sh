#!/bin/sh
# Runs a server and two clients, and prints what each client saw.
# usage: samples/replication/run.sh build/release/bin
set -eu
programs=${1:?name the folder that holds kiln, replication_server and replication_client}
project=$(dirname "$0")/../starter
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

"$programs/kiln" build "$project" --cache-dir "$work/cache" -o "$work/client" >&2
"$programs/kiln" build "$project" --cache-dir "$work/cache" -o "$work/server" --server >&2

# The server prints its port whenever it waits for a player, and that starts the next client.
"$programs/replication_server" "$work/server/starter.kpak" | {
  read -r port
  "$programs/replication_client" "$work/client/starter.kpak" "$port" >"$work/early" &
  read -r port
  "$programs/replication_client" "$work/client/starter.kpak" "$port" >"$work/late"
  wait $!
}
sed 's/^/early: /' "$work/early"
sed 's/^/late:  /' "$work/late"
