"""Run this file to try the site that is beside it. It needs only Python."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

if __name__ == "__main__":
    # On Windows, Python reads these types from the registry, where they can be wrong.
    types = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
    SimpleHTTPRequestHandler.extensions_map.update(types)
    handler = partial(SimpleHTTPRequestHandler, directory=Path(__file__).parent)
    try:
        server = ThreadingHTTPServer(("127.0.0.1", 8000), handler)
    except OSError:  # Another program has that port, so take any that is free.
        server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    print(
        f"Open http://localhost:{server.server_port} in your browser. Ctrl+C ends this.", flush=True
    )
    try:
        server.serve_forever()
    except KeyboardInterrupt:
        server.server_close()
