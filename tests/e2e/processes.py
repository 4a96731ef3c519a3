import subprocess
from contextlib import contextmanager

from tools.paths import NODE_MODULES


def node(script):
    """The command that runs a script from the folder of the Node tools."""
    return {"args": ["node", "-e", script], "cwd": NODE_MODULES.parent, "text": True}


@contextmanager
def background(**options):
    with subprocess.Popen(**options) as process:
        try:
            yield process
        finally:
            process.kill()
