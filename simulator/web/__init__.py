"""The local Echo over HTTP: the page, and the simulation API that ask-cli talks to."""
