"""Each fault that a model can have is caught, and costs nothing."""

import json
import random
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import newsglass
import pytest
from conftest import cli
from http_service import answer
from same_category import score

LOTS = random.Random(1)


@newsglass.batched
def unmasked(requests):
    longest = max(len(request.history) for request in requests)
    return [[each / max(longest, 1) + len(requests) for each in score(request)] for request in requests]


def by_id(request):
    known = {f"A{number}": number for number in range(120)}
    return [known[each.id] / 1000 + points for each, points in zip(request.candidates, score(request), strict=True)]


FLAWED = {
    "repeatable": lambda request: [each + LOTS.random() / 100 for each in score(request)],
    "batched": unmasked,
    "reordered": lambda request: [each - place / 100 for place, each in enumerate(score(request))],
    "other_candidates": lambda request: [each - sum(score(request)) for each in score(request)],
    "empty_history": lambda request: [each / len(request.history) for each in score(request)],
    "unknown_article": by_id,
    "unsquashed": lambda request: [1 / (1 + 2.0**-each) for each in score(request)],
    "served": lambda request: [-each for each in score(request)],
    "details": lambda request: {"scores": score(request), "attention": [2.0] * len(request.history)},
}


@pytest.mark.parametrize("check", FLAWED)
def test_a_flaw_fails_its_own_check_and_the_model_is_still_explained(ws, check):
    checks = ws.connect("flawed", FLAWED[check]).json["checks"]
    assert [each["name"] for each in checks if not each["passed"]] == [check]
    why = ws.explain("flawed", "I599")
    assert why.baseline + why.clicks.effect.sum() == pytest.approx(why.advantage, abs=1e-4)
    assert bool(why.caveats) == (check in ("repeatable", "reordered", "unsquashed", "served"))


def test_a_model_that_ignores_the_history_is_told_so(ws):
    result = ws.connect("deaf", lambda request: [hash((request.reader, each.id)) % 97 for each in request.candidates])
    assert not result.checks.set_index("name").passed["history_matters"]
    assert "no difference" in ws.explain("deaf", "I599").sentence


def test_a_model_that_fails_on_a_blank_field_loses_only_the_fields(ws):
    def strict(request):
        assert all(each.category for each in request.history), "no category"
        return score(request)

    ws.connect("strict", strict)
    assert "no category" in ws.explain("strict", "I599").absent["fields"]


FAILING = {
    "raise ValueError('bad shape')": r"(?s)ValueError: bad shape.*my.py.*line 5",
    "print('last words'); os.abort()": r"(?s)crashed.*last words",
    "os._exit(3)": "status 3",
    "time.sleep(600)": "no answer within 2 s",
    "return [float('nan')] * len(request.candidates)": "no finite number",
    "return [1.0]": "1 score for 6 candidates",
    "return None": "returned None",
}


@pytest.mark.parametrize("fault", FAILING)
def test_a_failure_gives_the_models_own_error_and_loses_nothing(ws, fault):
    Path("my.py").write_text(
        "import os, time\n"
        "def score(request):\n"
        "    print('a stray print')\n"
        "    if os.path.exists('broken'):\n"
        f"        {fault}\n"
        "    return [sum(a.category == c.category for a in request.history) for c in request.candidates]\n"
    )
    ws.connect("mine", python="my.py:score", timeout=2)
    before = ws.metrics("mine").json
    Path("broken").touch()
    with pytest.raises(newsglass.Error, match=FAILING[fault]):
        ws.explain("mine", "I599")
    with pytest.raises(newsglass.Error):
        ws.connect("mine", python="my.py:score", timeout=1)
    Path("broken").unlink()
    ws.close()
    with closing(sqlite3.connect(ws.path)) as database:
        assert database.execute("SELECT count(*) FROM overview_standings WHERE contender = 'mine'").fetchone() == (1,)
    assert ws.metrics("mine").json == before


def test_an_exception_in_this_interpreter_is_the_cause_of_ours(ws):
    with pytest.raises(newsglass.Error, match="ZeroDivisionError") as caught:
        ws.connect("mine", lambda request: 1 / 0)
    assert isinstance(caught.value.__cause__, ZeroDivisionError)
    assert ws.runs().connected == []


def program(before="pass", reply="json.dumps(answer(json.loads(line)))"):
    Path("program.py").write_text(
        f"import json, sys\nsys.path += {sys.path!r}\nfrom http_service import answer\n"
        f"for line in sys.stdin:\n    {before}\n    print({reply}, flush=True)\n"
    )
    return f"{sys.executable} program.py"


def test_a_program_is_explained_and_its_stray_print_is_quoted(ws):
    assert all(each["passed"] for each in cli("connect", ws.path, "mine", "--command", program())["checks"])
    for command, words in [
        (lambda: program("print('loading weights')"), "loading weights"),
        (lambda: program(reply="json.dumps({'scores': [[float('nan')]]})"), "NaN"),
        (lambda: program(reply="json.dumps({'scores': []})"), "0 lists of scores for 1 request"),
        (lambda: program(reply="json.dumps({'error': 'out of luck'})"), "out of luck"),
        (lambda: "no-such-program", "not found"),
    ]:
        assert words in cli("connect", ws.path, "second", "--command", command(), status=1)


def test_a_busy_endpoint_is_asked_again_and_a_broken_one_is_quoted(ws, serve):
    refusals = [(429, "slow down", ("Retry-After", "0")), (503, "starting")]
    url = serve(lambda body, _: refusals.pop() if refusals else (200, answer(body)))
    assert ws.connect("service", url=url).checks.passed.all()
    for replies, words in [
        ([(500, "CUDA error")], "HTTP 500.*CUDA error"),
        ([(429, "quota", ("Retry-After", "3600"))], "HTTP 429.*quota"),
        ([(503, "down")] * 4, "HTTP 503.*4 times.*down"),
        ([(307, "", ("Location", url + "/elsewhere"))], "no redirection"),
        ([(200, "<html>Log in</html>")], "Log in"),
    ]:
        refusals.extend(replies)
        with pytest.raises(newsglass.Error, match=words):
            ws.rank("service", "I599")
    assert len(ws.rank("service", "I599").ranking) == 6


def test_an_endpoint_that_hangs_is_given_up(ws, serve):
    with pytest.raises(newsglass.Error, match="no answer within 0.2 s"):
        ws.connect("service", url=serve(lambda body, _: time.sleep(1) or (200, "")), timeout=0.2)


def test_secrets_reach_the_endpoint_and_nothing_else(ws, serve, monkeypatch):
    monkeypatch.setenv("RANKER_TOKEN", "hunter2")
    sent = []

    def guarded(body, headers):
        sent.append(body)
        return (
            (200, answer(body))
            if headers["Authorization"] == "Bearer hunter2"
            else (401, headers["Authorization"] + " at /rank?key=sesame")
        )

    url = serve(guarded) + "/rank?key=sesame"
    result = cli("connect", ws.path, "service", "--url", url, "--token-from", "RANKER_TOKEN", "--send", "category")
    assert "ids" not in result["destination"]
    assert "R39" not in json.dumps(sent)
    monkeypatch.setenv("RANKER_TOKEN", "wrong-token")
    refusal = cli("rank", ws.path, "--model", "service", "--impression", "I599", status=1)
    assert "HTTP 401" in refusal
    stored = b"".join(file.read_bytes() for file in Path().glob("log.newsglass*")).decode(errors="replace")
    for secret in ("hunter2", "sesame", "wrong-token"):
        assert secret not in json.dumps(result) + refusal + stored
    assert "127.0.0.1" not in stored


def test_the_tabular_protocols_give_what_ours_does(ws, serve):
    def open_inference(body, _):
        columns = {each["name"]: each["data"] for each in body["inputs"]}
        scores = [
            json.loads(liked).count(own) for liked, own in zip(columns["liked"], columns["category"], strict=True)
        ]
        return 200, {"outputs": [{"name": "predict", "shape": [len(scores), 1], "datatype": "FP32", "data": scores}]}

    def mlflow(body, _):
        table = body["dataframe_split"]
        rows = [dict(zip(table["columns"], row, strict=True)) for row in table["data"]]
        return 200, {"predictions": [row["history_category"].count(row["category"]) for row in rows]}

    ws.connect("ours", score)
    ws.connect("v2", url=serve(open_inference) + "/v2/models/m/infer", send=["category", "liked=history_category"])
    ws.connect("mlflow", url=serve(mlflow) + "/invocations")
    expected = ws.explain("ours", "I599").json["clicks"]
    assert ws.explain("v2", "I599").json["clicks"] == ws.explain("mlflow", "I599").json["clicks"] == expected


@pytest.mark.parametrize("name", ["NRMS", "click-rate", "other", "7", "a b", "../x"])
def test_a_name_that_would_be_misread_is_refused(ws, name):
    with pytest.raises(newsglass.UsageError, match="name"):
        ws.connect(name, score)
