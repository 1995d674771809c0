"""The static site, built and then served on loopback under a sub-path by a host that knows nothing of it."""

import shutil
import subprocess
import tempfile
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PROJECT = Path(__file__).parents[2]
SUB_PATH = "someone/padcheck"
DOWNLOADS = ("node_modules/pyodide", "build/site-packages/pysat")
NO_DOWNLOADS = "the static site needs `make site-downloads` first"


class Host(ThreadingHTTPServer):
    """`folder` holds the site. `sent` has the path and size of each file that was sent, and `missed` each 404."""

    request_queue_size = 128

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=root))
        self.folder = Path(root, SUB_PATH)
        self.url = f"http://127.0.0.1:{self.server_port}/{SUB_PATH}/"
        self.is_down = False
        self.sent = []
        self.missed = []


class _Files(SimpleHTTPRequestHandler):
    def handle(self):
        with suppress(ConnectionError):
            if not self.server.is_down:
                super().handle()

    def copyfile(self, source, outputfile):
        content = source.read()
        self.server.sent.append((self.path, len(content)))
        outputfile.write(content)

    def send_error(self, *args):
        self.server.missed.append(self.path)
        super().send_error(*args)

    def log_message(self, *args):
        pass


def can_build():
    return all((PROJECT / path).exists() for path in DOWNLOADS)


def build(folder, project=PROJECT):
    assert can_build(), NO_DOWNLOADS
    command = ["node", project / "static_site/builder/build.js", folder]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]


@contextmanager
def empty_host():
    with tempfile.TemporaryDirectory() as root, Host(root) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


@contextmanager
def hosting(built):
    """The host has a copy, which a test may change."""
    with empty_host() as host:
        shutil.copytree(built, host.folder)
        yield host
