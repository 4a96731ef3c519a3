"""The table as template.yaml defines it, and a proxy that makes DynamoDB misbehave."""

import json
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from uuid import uuid4

import yaml

from tools.paths import TEMPLATE


class _Loader(yaml.SafeLoader):
    pass


_Loader.add_multi_constructor("!", lambda loader, tag, node: {tag: node.value})
RESOURCES = yaml.load(TEMPLATE.read_text(), _Loader)["Resources"]


def create_table(client):
    properties, name = RESOURCES["GameTable"]["Properties"], f"games-{uuid4()}"
    wanted = ("KeySchema", "AttributeDefinitions", "BillingMode")
    client.create_table(TableName=name, **{key: properties[key] for key in wanted})
    return name


class _Server(ThreadingHTTPServer):
    request_queue_size = 64
    open = True


@contextmanager
def running(handler):
    """An HTTP server on loopback, giving its address."""
    quiet = type("Quiet", (handler,), {"log_message": lambda *_: None})
    with _Server(("127.0.0.1", 0), quiet) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.open = False
            server.shutdown()


def to_port(port):
    def forward(headers, body):
        connection = HTTPConnection("127.0.0.1", port, timeout=10)
        connection.request("POST", "/", body, headers)
        with connection.getresponse() as response:
            return response.status, response.read()

    return forward


def faulty(forward, fault_for):
    """`fault_for(operation)` is None, "throttle", "fail", "hang", "drip" or "lose reply"."""

    class Proxy(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            fault = fault_for(self.headers["X-Amz-Target"].partition(".")[2])
            with suppress(OSError):
                if fault == "hang":
                    self.rfile.read(1)  # until the caller gives up
                elif fault == "drip":
                    self.answer(200, b"{}" + b" " * 10_000, pause=0.25)
                elif fault == "throttle":
                    self.answer(400, json.dumps({"__type": "ThrottlingException"}).encode())
                elif fault == "fail":
                    self.answer(500, json.dumps({"__type": "InternalServerError"}).encode())
                else:
                    reply = forward(dict(self.headers), body)
                    if fault != "lose reply":
                        self.answer(*reply)

        def answer(self, status, body, pause=0):
            self.send_response(status)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            for part in (body[at : at + 1] for at in range(len(body))) if pause else [body]:
                self.wfile.write(part)
                time.sleep(pause * self.server.open)

    return running(Proxy)
