import json
import os
import random
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import newsglass
import pandas as pd
import pytest

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "app/python/examples"
sys.path.insert(0, str(EXAMPLES))
TOPICS = {
    "sport": ["goal", "league", "coach", "final", "striker", "referee"],
    "food": ["soup", "recipe", "bread", "supper", "kitchen", "cheese"],
    "money": ["rates", "shares", "bank", "budget", "prices", "pension"],
    "music": ["album", "concert", "singer", "guitar", "choir", "festival"],
}


def made_up_log():
    """Readers who each favour two topics, and a served order that goes by their earlier clicks."""
    lots = random.Random(1)
    articles = pd.DataFrame(
        {"article_id": f"A{number}", "category": topic, "title": " ".join(lots.sample(words, 3)).capitalize()}
        for number, (topic, words) in enumerate(list(TOPICS.items()) * 30)
    )
    topic_of = dict(zip(articles.article_id, articles.category, strict=True))
    clicks = {f"R{number}": [] for number in range(40)}
    tastes = {reader: lots.sample(list(TOPICS), 2) for reader in clicks}
    rows = []
    for visit in range(600):
        reader = f"R{visit % 40}"
        shown = lots.sample([each for each in topic_of if each not in clicks[reader]], 6)
        liked = [topic_of[click] for click in clicks[reader]]
        click = max(shown, key=lambda each: (topic_of[each] in tastes[reader]) + 1.3 * lots.random())
        rows += [
            {
                "impression_id": f"I{visit}",
                "user_id": reader,
                "timestamp": pd.Timestamp("2024-05-01", tz="UTC") + pd.Timedelta(minutes=10 * visit),
                "article_id": each,
                "clicked": int(each == click),
                "position": 1 + sum(liked.count(topic_of[other]) > liked.count(topic_of[each]) for other in shown),
            }
            for each in shown
        ]
        clicks[reader].append(click)
    return pd.DataFrame(rows), articles


@pytest.fixture(scope="session", autouse=True)
def own_configuration(tmp_path_factory):
    os.environ["XDG_CONFIG_HOME"] = str(tmp_path_factory.mktemp("config"))
    os.environ["OMP_NUM_THREADS"] = "1"


@pytest.fixture(scope="session")
def original(tmp_path_factory):
    with newsglass.create(tmp_path_factory.mktemp("log") / "log.newsglass", *made_up_log()) as workspace:
        return workspace.path


@pytest.fixture
def ws(original, tmp_path, monkeypatch):
    """A fresh workspace, in the current folder. Its impression I599 has 14 clicks, and the train split's I200 has 5."""
    monkeypatch.chdir(tmp_path)
    with newsglass.open(shutil.copy(original, tmp_path), progress=False) as workspace:
        yield workspace


def cli(*arguments, status=0, **options):
    """The command's JSON, or for a failure its message."""
    command = [os.environ["NEWSGLASS_CLI"], *map(str, arguments), "--json"]
    ended = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert ended.returncode == status, ended.stderr
    return json.loads(ended.stdout) if status == 0 else ended.stderr


@pytest.fixture
def serve():
    """Starts a server on loopback, whose `answer(body, headers)` gives a status, a body and perhaps headers."""
    servers = []

    def start(answer):
        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                status, reply, *headers = answer(
                    json.loads(self.rfile.read(int(self.headers["Content-Length"]))), self.headers
                )
                body = (reply if isinstance(reply, str) else json.dumps(reply)).encode()
                self.send_response(status)
                for name, value in [("Content-Length", str(len(body))), *headers]:
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        servers.append(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=servers[-1].serve_forever, args=(0.02,), daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_port}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()
