"""A service that speaks Newsglass's own protocol, with nothing but the standard library.

python http_service.py 8000
newsglass-cli connect news.newsglass service --url http://127.0.0.1:8000/
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def answer(message):
    categories = [article["category"] for article in message["articles"]]
    scores = []
    for request in message["requests"]:
        liked = [categories[click] for click in request["history"]]
        scores.append([liked.count(categories[candidate]) for candidate in request["candidates"]])
    return {"scores": scores, "version": "1"}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.dumps(answer(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


if __name__ == "__main__":
    ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
