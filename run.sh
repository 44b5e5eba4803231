#!/bin/sh
# Starts the bot that compile.sh has built.
cd "$(dirname "$0")/build" && exec ./run.sh
