#!/bin/sh
# These options make the JVM start sooner, and start-up time is game time.
exec java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData Bot
