#!/bin/sh
# Makes this checkout a Space War submission. Usage: ./compile.sh [BOT], by default mybot. run.sh then starts that bot.
set -e
cd "$(dirname "$0")"
[ -d node_modules ] || npm ci --include=dev
npm run -s build
rm -rf build
node dist/cli.js pack "${1:-mybot}" --game spacewar --unzipped -o build
cd build
./compile.sh
