#!/usr/bin/env bash
# Puts the Windows builds of Node, the JDK and Python under Wine, for wine.test.ts. It needs Wine, MinGW's linker and
# micromamba, and does only what has not been done. SW_BENCH_WINE names another folder than the usual one.
set -euo pipefail
folder=${SW_BENCH_WINE:-$HOME/.cache/sw-bench/wine}
mkdir -p "$folder"
cd "$folder"

fetch() {
  local name=$1 proof=$2
  shift 2
  [ -f "$name/$proof" ] && return
  rm -rf "$name"
  micromamba create --yes --quiet --prefix "$PWD/$name" --platform win-64 --override-channels -c conda-forge --no-deps "$@"
}
fetch node node.exe nodejs=22
fetch jdk Library/lib/jvm/bin/java.exe openjdk=17
fetch python python.exe python=3.11 vc14_runtime libzlib libffi

export WINEPREFIX=$PWD/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
# Node refuses the older Windows that Wine pretends to be by default. The first command also makes the prefix.
wine winecfg -v win10 </dev/null >setup.log 2>&1

# esbuild asks this library for random bytes. Older Wines have that function only under another name.
library=prefix/drive_c/windows/system32/bcryptprimitives.dll
if [ ! -f $library ]; then
  printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >forward.def
  x86_64-w64-mingw32-ld --shared --entry 0 -o $library forward.def
fi
