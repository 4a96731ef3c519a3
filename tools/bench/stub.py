"""A DynamoDB that holds one item and does no work, so that timings show the skill alone."""

import json
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import Any


class Stub(ThreadingHTTPServer):
    def __init__(self, hanging: str = "") -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.hanging = hanging
        self.item: dict[str, Any] | None = None
        self.calls = Counter[str]()
        Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def server_close(self) -> None:
        self.shutdown()
        super().server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1
    server: Stub

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        call = self.headers["X-Amz-Target"].partition(".")[2]
        self.server.calls[call] += 1
        if call == self.server.hanging:
            return
        self.server.item = request.get("Item", self.server.item)
        found = self.server.item and "Key" in request
        body = json.dumps({"Item": self.server.item} if found else {}).encode()
        self.send_response_only(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
