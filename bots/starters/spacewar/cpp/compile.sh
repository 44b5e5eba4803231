#!/bin/sh
g++ -std=c++11 -O2 -Wall -o bot *.cpp
