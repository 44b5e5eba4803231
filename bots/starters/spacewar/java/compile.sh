#!/bin/sh
javac -encoding UTF-8 *.java
