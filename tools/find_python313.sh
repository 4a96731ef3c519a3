#!/bin/sh
# Print the path of a real Python 3.13, Lambda's version, which `sam build` needs.
# If there is none and micromamba is at hand, install one in the folder given.
for candidate in python3.13 "$1/bin/python3.13" "${PYENV_ROOT:-$HOME/.pyenv}"/versions/3.13*/bin/python3.13; do
  "$candidate" -c 'import sys; print(sys.executable)' 2>/dev/null && exit
done
if command -v micromamba >/dev/null; then
  micromamba create -q -y -p "$1" -c conda-forge python=3.13 pip >&2 && echo "$1/bin/python3.13" && exit
fi
echo "Python 3.13 is needed to build for Lambda. Install it, and put python3.13 on the PATH." >&2
exit 1
