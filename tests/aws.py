"""The table as template.yaml defines it, and a proxy that makes DynamoDB misbehave."""

import json
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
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


@contextmanager
def running(handler):
    """An HTTP server on loopback, giving its address."""
    quiet = type("Quiet", (handler,), {"log_message": lambda *_: None})
    with _Server(("127.0.0.1", 0), quiet) as server:
        server.closing = Event()
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.closing.set()
            server.shutdown()


def to_port(port):
    def forward(headers, body):
        connection = HTTPConnection("127.0.0.1", port, timeout=60)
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
                    self.server.closing.wait()
                elif fault == "drip":
                    self.drip()
                elif fault == "throttle":
                    self.answer(400, json.dumps({"__type": "ThrottlingException"}).encode())
                elif fault == "fail":
                    self.answer(500, json.dumps({"__type": "InternalServerError"}).encode())
                else:
                    reply = forward(dict(self.headers), body)
                    if fault != "lose reply":
                        self.answer(*reply)

        def answer(self, status, body, length=None):
            self.send_response(status)
            self.send_header("Content-Length", str(length or len(body)))
            self.end_headers()
            self.wfile.write(body)

        def drip(self):
            self.answer(200, b"{}", length=10_000)
            while not self.server.closing.wait(0.25):
                self.wfile.write(b" ")

    return running(Proxy)
