#!/bin/sh
# Usage: install_program.sh PROGRAM PACKAGE...
# Installs Debian's packages if the program is missing and that is possible, and otherwise says so.
program=$1
shift
command -v "$program" >/dev/null && exit
if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
  apt-get update -qq && apt-get install -y -qq "$@" >/dev/null
  exit
fi
echo "$program is needed. On Debian: sudo apt-get install $*" >&2
exit 1
