#!/bin/sh
# The screen tests need Chromium. Install Debian's where that is possible, and otherwise say so.
command -v "${CHROMIUM:-chromium}" >/dev/null && exit
if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
  apt-get update -qq && apt-get install -y -qq chromium fonts-liberation >/dev/null
  exit
fi
echo "Install Chromium (on Debian: sudo apt-get install chromium), or set CHROMIUM to its path." >&2
exit 1
