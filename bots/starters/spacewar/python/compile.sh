#!/bin/sh
# Python needs no build, but this catches a syntax error early.
python3 -m py_compile bot.py
