"""The package itself, `serve` under it, and the examples."""

import json
import os
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

import newsglass
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from conftest import EXAMPLES, ROOT, cli, made_up_log
from same_category import score


@pytest.mark.parametrize(
    "convert",
    [pl.from_pandas, pa.Table.from_pandas, lambda frame: frame.sample(frac=1).astype({"article_id": "category"})],
)
def test_every_kind_of_table_gives_the_same_workspace(ws, convert):
    other = newsglass.create("other.newsglass", *map(convert, made_up_log()))
    assert other.info().json["splits"] == ws.info().json["splits"]
    assert other.rank("title-tfidf", "I599").json == ws.rank("title-tfidf", "I599").json


def test_a_later_frame_is_added(ws):
    log, articles = made_up_log()
    later = log.assign(timestamp=log.timestamp + pd.Timedelta(days=9), impression_id="J" + log.impression_id)
    assert ws.add(later, articles, split="next").added["impressions"] == 600
    assert len(ws.rank("category-share", "JI5", split="next").ranking) == 6


def test_a_run_is_trained_intervened_in_traced_and_drawn(ws):
    ws.train("nrms", epochs=1, set={"heads": 2})
    why = ws.explain("nrms", "I599")
    trace = ws.trace("nrms", "I599", why.article)
    name = next(name for name in trace.taps.name if trace[name].values.shape == (2, 14, 14))
    assert trace[name].values.sum(-1) == pytest.approx(np.ones((2, 14)), abs=1e-5)
    zeroed = ws.rank("nrms", "I599", intervene=f"zero-head:{name}").ranking
    assert (zeroed.score != zeroed.score_before).all()
    assert ws.picture(impression="I599", article=why.article, without=why.clicks.article[:1]).png.startswith(b"\x89PNG")
    assert {"auc", "auc_low", "auc_high"} <= set(ws.metrics(compare=["nrms", "click-rate"]).differences)
    assert len(ws.exposure().spread) > 2
    assert len(ws.agreement().pairs) == 15


def test_many_explanations_are_one_tidy_table(ws):
    ws.connect("mine", score)
    table = ws.explain_many("mine", 20)
    cases = table.groupby("impression").agg({"effect": "sum", "advantage": "first", "baseline": "first"})
    assert len(cases) == 20
    assert list(cases.effect) == pytest.approx(list(cases.advantage - cases.baseline), abs=1e-4)
    assert list(ws.explain_many("mine", ["I599"]).effect) == list(ws.explain("mine", "I599").clicks.effect)
    for out, read in [("many.csv", pd.read_csv), ("many.parquet", pd.read_parquet)] * 2:
        assert cli("explain", ws.path, "--model", "mine", "--impressions", 20, "--out", out)["explained"] == 20
        assert list(read(out).effect) == pytest.approx(list(table.effect))
    table.to_parquet("own.parquet")
    assert "someone's data" in cli(
        "explain", ws.path, "--model", "mine", "--impressions", 1, "--out", "own.parquet", status=1
    )


def test_an_overview_csv_has_a_row_for_each_observation(ws):
    scorers = ws.metrics(csv="accuracy.csv").scorers
    table = pd.read_csv("accuracy.csv").query("table == 'scorers'")
    assert list(table.id) == list(scorers.id)
    assert list(table.auc_low) == pytest.approx(list(scorers.auc_low))


def test_a_headline_stays_text_in_a_notebook_and_a_terminal(ws):
    article = ws.rank("category-share", "I599").ranking.article[0]
    why = ws.explain("category-share", "I599", article, edit={article: "<script>\x1b[2J --help"})
    assert "<script>" not in why._repr_html_()
    assert "&lt;script&gt;" in why._repr_html_()
    assert "\x1b" not in repr(why)


def test_errors_are_exceptions_with_the_programs_words(ws):
    with pytest.raises(newsglass.UsageError, match="Unknown model"):
        ws.rank("nope", "I599")
    with pytest.raises(newsglass.UsageError, match="no option"):
        ws.rank("click-rate", "I599", colour="red")
    with pytest.raises(newsglass.Error, match="no impression"):
        ws.rank("click-rate", "I9999")
    with pytest.raises(newsglass.Error, match=r"absent\.newsglass"):
        newsglass.open("absent.newsglass")
    with pytest.raises(newsglass.Error, match="served order"):
        newsglass.create("plain.newsglass", made_up_log()[0].drop(columns="position"), made_up_log()[1]).train(
            "nrms", imitate="served"
        )


def test_ctrl_c_stops_the_work_and_leaves_the_workspace_usable(ws):
    timer = threading.Timer(2, os.kill, (os.getpid(), signal.SIGINT))
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        ws.train("nrms", epochs=10_000, set={"patience": 10_000})
    assert set(ws.runs().runs.get("state", [])) <= {"stopped"}


def test_serve_answers_each_line_in_order_whatever_came_before(ws):
    lines = [
        "not json",
        "[" * 100_000,
        '{"id": "a", "command": "serve"}',
        '{"id": 2, "command": "rank", "options": {"help": true}}',
        json.dumps({"id": 3, "command": "rank", "options": {"model": "click-rate", "impression": "I599", "top": 1}}),
    ]
    ended = subprocess.run(
        [os.environ["NEWSGLASS_CLI"], "serve", ws.path],
        input="\n".join(lines),
        capture_output=True,
        text=True,
        check=True,
    )
    replies = [reply for reply in map(json.loads, ended.stdout.splitlines()) if "error" in reply or "result" in reply]
    assert [(reply["id"], reply.get("kind")) for reply in replies] == [
        (None, "usage"),
        (None, "usage"),
        ("a", "usage"),
        (2, "usage"),
        (3, None),
    ]
    assert len(replies[-1]["result"]["ranking"]) == 1


def test_the_window_opens_on_a_case_of_a_function_in_this_interpreter(ws):
    asked = threading.Event()
    ws.connect(
        "mine",
        lambda request: (request.reader == "R39" and len(request.history) == 3 and asked.set()) or score(request),
    )
    asked.clear()
    window = ws.show("mine", "I599")
    try:
        assert asked.wait(60)
    finally:
        window.terminate()
    assert window.wait() == 0
    with pytest.raises(newsglass.Error, match="I9999"):
        ws.show("mine", "I9999")


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_installs_outside_the_checkout(ws, tmp_path, source):
    def run(*command, **options):
        return subprocess.run([*map(str, command)], check=True, capture_output=True, text=True, **options).stdout

    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
    offline = ["--no-deps", "--no-index", "--no-build-isolation"]
    shutil.copytree(ROOT / "app/python", "repository/app/python")
    if source == "wheel":
        run(*pip, "wheel", *offline, "repository/app/python")
        wanted = next(tmp_path.glob("*.whl"))
    else:
        for step in ("init", "add .", "-c user.name=Test -c user.email=test@localhost commit -m Package"):
            run("git", *step.split(), cwd="repository")
        wanted = f"git+file://{tmp_path}/repository#subdirectory=app/python"
    run(*pip, "install", *offline, "--target", "site", wanted)
    others = [each for each in os.environ["PYTHONPATH"].split(":") if not each.endswith("app/python/src")]
    found_on_path = {"PYTHONPATH": ":".join(["site", *others]), "PATH": str(Path(os.environ["NEWSGLASS_CLI"]).parent)}
    script = (
        "import newsglass as n, sys; print(n.__file__, n.open('log.newsglass').info().readers, 'torch' in sys.modules)"
    )
    assert run(sys.executable, "-c", script, env=found_on_path).split() == [
        f"{tmp_path}/site/newsglass/__init__.py",
        "40",
        "False",
    ]
    assert Path("site/newsglass/py.typed").exists()


def test_the_boosted_example(ws):
    from boosted import ranker
    from sklearn.ensemble import HistGradientBoostingClassifier

    rows = np.random.default_rng(1).random((400, 2))
    ws.connect("boosted", ranker(HistGradientBoostingClassifier(max_iter=10).fit(rows, rows[:, 0] > 0.25)))
    why = ws.explain("boosted", "I599")
    assert why.advantage > 0
    assert why.clicks.category[0] == ws.explain("category-share", "I599", why.article).clicks.category[0]


def test_the_onnx_example(ws):
    import onnx.parser

    model = """<ir_version: 8, opset_import: ["": 17]> ranker (float[N, 2] rows) => (float[N, 1] scores)
               <float[2, 1] weights = {1, 0}> { scores = MatMul(rows, weights) }"""
    onnx.save(onnx.parser.parse_model(model), "ranker.onnx")
    ws.connect("onnx", python=f"{EXAMPLES}/onnx_file.py:score")
    assert list(ws.explain("onnx", "I599").clicks.effect) == pytest.approx(
        list(ws.explain("category-share", "I599").clicks.effect), abs=1e-5
    )


def test_the_pytorch_example(ws):
    interpreter = os.environ.get("NEWSGLASS_TEST_TORCH_PYTHON")
    if not interpreter:
        pytest.skip("NEWSGLASS_TEST_TORCH_PYTHON names no interpreter that has PyTorch")
    result = ws.connect("torch", python=f"{EXAMPLES}/torch_nrms.py:score", history=50, interpreter=interpreter)
    assert result.abilities.present.all()
    assert ws.trace("torch", "I599", ws.explain("torch", "I599").article)["self_attention"].values.shape == (4, 14, 14)
