#!/bin/sh
exec ./bot
