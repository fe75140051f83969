"""Serves a folder on localhost, as a plain host would, or as badly as a test asks."""

import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, name = self.server, self.path.lstrip("/")
        path = server.folder / name
        content = server.pages.get(name) or (path.read_bytes() if path.is_file() else None)
        with server.lock:
            server.requests[name] += 1
            fault = server.fault(name, server.requests[name], len(content or b""))
            server.bytes_sent += 0 if fault or not content else len(content)
        if content is None or fault == "refuse":
            self.send_error(404 if content is None else 503)
            return
        if fault == "replace":
            content = b"<html>Log in to use this network</html>"
        self.send_response(200)
        self.send_header("Content-Type", "text/html" if name.endswith(".html") else "application/octet-stream")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content[:len(content) // 2] if fault == "cut" else content)

    def log_message(self, *arguments):
        pass


class Server(ThreadingHTTPServer):
    """`fault` is given a file's name, which request for it this is, and its size. It returns None, or else "refuse",
    "cut" or "replace". `pages` holds more files, by name."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.pages = {}
        self.fault = lambda name, attempt, size: None
        self.requests = Counter()
        self.bytes_sent = 0
        self.lock = threading.Lock()
        threading.Thread(target=self.serve_forever).start()

    def handle_error(self, request, address):
        pass  # a page that is closed drops its downloads

    def close(self):
        self.shutdown()
        self.server_close()
