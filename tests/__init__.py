"""text2num installs a package named tests, which would hide this folder without this file."""
