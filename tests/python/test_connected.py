"""A connected model gets the right numbers, everywhere that one of ours does."""

import itertools
import math
import shutil
import time

import newsglass
import numpy as np
import pytest
from conftest import EXAMPLES, cli
from same_category import score


def categories(ws, impression="I599", **options):
    """The category of each candidate, as the model is told it."""
    seen = {}

    def spy(request):
        seen.update({article.id: article.category for article in request.candidates})
        return [0] * len(request.candidates)

    ws.connect("spy", spy)
    seen.clear()
    ws.rank("spy", impression, **options)
    return seen


def test_an_additive_function_gets_its_known_shapley_values(ws):
    category = categories(ws)
    ws.connect("mine", score)
    why = ws.explain(model="mine", impression="I599")
    others = [category[each] for each in why.reference]
    expected = [(own == category[why.article]) - others.count(own) / len(others) for own in why.clicks.category]
    assert len(expected) == 14
    assert list(why.clicks.effect) == pytest.approx(expected, abs=1e-5)
    assert why.advantage == pytest.approx(sum(expected), abs=1e-5)
    assert "by mine" in why.sentence
    assert set(why.absent) == {"words", "attention"}


def test_a_function_with_interactions_gets_those_of_the_definition(ws):
    histories = []

    def value(history, candidate):
        return (
            math.sqrt(sum(len(click.title) for click in history if click.category != candidate.category))
            * len(candidate.title)
            / 50
        )

    def root(request):
        histories.append(request)
        return [value(request.history, candidate) for candidate in request.candidates]

    ws.connect("root", root)
    ranking = ws.rank("root", "I200", split="train").ranking
    request = histories[-1]
    first, second = (next(each for each in request.candidates if each.id == own) for own in ranking.article[:2])
    why = ws.explain("root", "I200", first.id, versus=second.id, split="train")
    expected = dict.fromkeys(request.history, 0.0)
    for order in itertools.permutations(request.history):
        leads = [value(order[:size], first) - value(order[:size], second) for size in range(len(order) + 1)]
        for place, click in enumerate(order):
            expected[click] += (leads[place + 1] - leads[place]) / math.factorial(len(order))
    assert dict(zip(why.clicks.article, why.clicks.effect, strict=True)) == pytest.approx(
        {click.id: effect for click, effect in expected.items()}, abs=1e-5
    )
    assert why.words.effect.abs().max() > 0


def test_one_of_our_runs_behind_the_bridge_gives_its_own_numbers(ws):
    ws.train("nrms", epochs=1, set={"signals": "off"})  # The copies below have no past of their own.
    case = {"impression": "I200", "split": "train"}

    def ours(request):
        ids = [each.id for each in request.candidates]
        if "newsglass-unknown" in ids:
            raise KeyError("unknown")
        written = {f"new{place}": each.title or "." for place, each in enumerate(request.candidates)}
        clicks = [each.id for each in request.history]
        ranking = ws.rank("nrms", "I599", new_reader=True, add_click=clicks, write=written).ranking
        return ranking.set_index("article").score[list(written)]

    ws.connect("bridged", ours, history=50, budget=600)
    own = ws.explain("nrms", **case)
    bridged = ws.explain("bridged", article=own.article, **case)
    assert bridged.rank == own.rank
    assert list(bridged.clicks.article) == list(own.clicks.article)
    assert [bridged.advantage, *bridged.clicks.effect] == pytest.approx([own.advantage, *own.clicks.effect], abs=1e-4)
    assert own.clicks.effect.abs().max() > 1e-2


def test_the_command_line_gives_what_python_does(ws):
    ws.connect("inside", score)
    checks = cli("connect", ws.path, "mine", "--python", f"{EXAMPLES}/same_category.py:score")["checks"]
    assert all(check["passed"] for check in checks)
    why = ws.explain("inside", "I599")
    for model in ("mine", "inside"):
        assert (
            cli("explain", ws.path, "--model", model, "--impression", "I599", "--article", why.article)["clicks"]
            == why.json["clicks"]
        )


def test_it_is_edited_audited_and_surveyed(ws):
    ws.connect("mine", score)
    why = ws.explain("mine", "I599")
    edited = ws.rank("mine", "I599", without=why.counterfactual["remove"]).ranking.set_index("article")
    assert edited["rank"][why.article] == why.counterfactual["rank_after"] > 1
    assert "hold" in ws.audit("mine", sample=20).verdict
    # Counting clicks orders the candidates as their share does.
    aucs = ws.metrics().scorers.set_index("id").auc
    assert aucs["mine"] == pytest.approx(aucs["category-share"])
    assert ws.evaluate("mine").auc == pytest.approx(aucs["mine"])
    assert ws.drivers("mine", sample=10).categories.recommendations.sum() == 10
    assert len(ws.find("mine", sample=10).contrary_attention) == 0
    assert ws.alike("mine", "I599", why.article).readers > 0
    with pytest.raises(newsglass.UsageError, match="scores alone"):
        ws.trace("mine", "I599", why.article)


def test_an_edited_headline_reaches_a_model_that_reads_text(ws):
    result = ws.connect("long", lambda request: [len(each.title) for each in request.candidates])
    assert result.abilities.set_index("name").present["words"]
    last = ws.rank("long", "I599").ranking.article.iloc[-1]
    assert ws.rank("long", "I599", edit={last: "x" * 99}).ranking.iloc[0][["article", "score"]].tolist() == [last, 99]


def test_a_model_that_scores_the_slate_together_is_always_sent_all_of_it(ws):
    def softmax(request):
        weights = np.exp(np.array(score(request)) / 3)
        return weights / weights.sum()

    ws.connect("soft", softmax)
    ranking = ws.rank("soft", "I599").ranking
    why = ws.explain("soft", "I599", ranking.article.iloc[0], versus=ranking.article.iloc[-1])
    assert why.advantage == pytest.approx(ranking.score.iloc[0] - ranking.score.iloc[-1], abs=1e-6)
    assert "softmax" in why.caveats[0]


def test_attention_and_vectors_that_it_hands_over_are_traced(ws):
    def attending(request):
        clicks = len(request.history)
        rising = np.arange(1, clicks + 1) / max(clicks * (clicks + 1) / 2, 1)
        return {
            "scores": score(request),
            "attention": [rising, rising[::-1]],
            "self_attention": np.eye(clicks),
            "vectors": [[len(each.title), len(each.category), 1] for each in request.history + request.candidates],
        }

    assert ws.connect("seeing", attending).abilities.present.tolist() == [False, True, True]
    why = ws.explain("seeing", "I599")
    assert list(why.clicks.attention) == pytest.approx([1 / 14] * 14)
    trace = ws.trace("seeing", "I599", why.article)
    assert trace["attention"].values[0, 0] == pytest.approx(np.arange(1, 15) / 105)
    assert trace["self_attention"].values[0] == pytest.approx(np.eye(14))
    assert trace["vectors"].values[-1, 0] == len(why.title)
    assert "collapsed" in ws.scan("seeing", sample=5).findings.kind.tolist()
    assert "attention" in ws.audit("seeing", sample=10).methods
    assert ws.picture("internals", model="seeing", impression="I599", article=why.article).png.startswith(b"\x89PNG")


def test_a_slow_model_is_asked_no_more_than_its_budget_allows_and_nothing_twice(ws):
    asked = []

    def slow(request):
        time.sleep(0.004)
        asked.append((request.reader, tuple(request.history), tuple(request.candidates)))
        return score(request)

    ws.connect("exact", score)
    exact = ws.explain("exact", "I599")
    ws.connect("slow", slow, budget=0.3)
    asked.clear()
    rough = ws.explain("slow", "I599", exact.article)
    assert rough.reruns <= 0.3 / 0.004 + 2 < exact.reruns
    assert sorted(rough.clicks.effect) == pytest.approx(sorted(exact.clicks.effect), abs=1e-5)
    own = [request for request in asked if request[0] == "R39" and 0 < len(request[1]) < 14]
    assert len(own) == len(set(own)) > 20


def test_stored_results_go_when_the_model_changes(ws, tmp_path):
    file = tmp_path / "my.py"
    shutil.copy(EXAMPLES / "same_category.py", file)
    ws.connect("mine", python="my.py:score")

    def auc():
        return next(row for row in cli("metrics", ws.path, "--model", "mine")["scorers"] if row["id"] == "mine")["auc"][
            "mean"
        ]

    before = auc()
    file.write_text(file.read_text().replace("return [liked", "return [-liked"))
    assert auc() == pytest.approx(1 - before)
    assert ws.metrics("mine").scorers.auc[0] == pytest.approx(1 - before)


def test_a_function_whose_state_changes_is_not_answered_from_the_cache(ws):
    sign = [1]
    ws.connect("mine", lambda request: [sign[0] * each for each in score(request)])
    why, auc = ws.explain("mine", "I599"), ws.metrics("mine").scorers.auc[0]
    sign[0] = -1
    assert ws.explain("mine", "I599", why.article).advantage == pytest.approx(-why.advantage)
    assert ws.metrics("mine").scorers.auc[0] == pytest.approx(1 - auc)


def test_a_workspace_holds_no_way_to_the_model_and_opening_it_starts_nothing(ws, tmp_path, monkeypatch):
    started = tmp_path / "started"
    (tmp_path / "secret_ranker.py").write_text(
        f"open({str(started)!r}, 'w')\n" + (EXAMPLES / "same_category.py").read_text()
    )
    assert "secret_ranker.py" in ws.connect("mine", python="secret_ranker.py:score", dry_run=True).destination
    assert not started.exists()
    cli("connect", ws.path, "mine", "--python", "secret_ranker.py:score")
    started.unlink()
    cli("copy", ws.path, "shared.newsglass")
    assert b"secret_ranker" not in (tmp_path / "shared.newsglass").read_bytes()
    assert cli("metrics", ws.path)["left_out"][0]["id"] == "mine"
    assert newsglass.open(ws.path).runs().connected == ["mine"]
    window = ws.show()
    time.sleep(1.5)
    window.terminate()
    assert window.wait() == 0
    assert not started.exists()

    # A colleague who has a model of the same name.
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "colleague"))
    cli("connect", ws.path, "mine", "--python", f"{EXAMPLES}/same_category.py:score")
    assert "no connection" in cli("rank", "shared.newsglass", "--model", "mine", "--impression", "I599", status=1)


def test_a_stand_in_learns_the_served_order_and_says_what_it_is(ws):
    run = ws.train("nrms", imitate="served", epochs=6).json["runs"][0]
    assert run["agreement"]["tau"] > 0.6
    why = ws.explain("nrms", "I599")
    assert "stand-in" in why.sentence
    assert f"{run['agreement']['tau']:.2f}" in why.caveats[0]
    assert why.stand_in == run["agreement"]
    ws.call("export-weights", file="weights.safetensors", model="nrms")
    again = ws.call("import-weights", file="weights.safetensors").json["runs"][0]
    assert again["agreement"]["tau"] == pytest.approx(run["agreement"]["tau"], abs=1e-3)


def test_a_rare_keyword_boost_is_found_and_the_clicks_get_no_credit_for_it(ws):
    def boosted(request):
        return [own + 20 * ("zeppelin" in c.title) for own, c in zip(score(request), request.candidates, strict=True)]

    assert not ws.connect("boosted", boosted).abilities.present[0]
    article = ws.rank("boosted", "I599").ranking.article[0]
    why = ws.explain("boosted", "I599", article, edit={article: "A zeppelin lands"})
    assert (why.words.word[0], why.words.effect[0]) == ("zeppelin", pytest.approx(20))
    assert "mostly because of the article itself" in why.sentence


def test_what_ids_do_is_not_credited_to_a_field(ws):
    def by_ids(request):
        own = [sum(sum((h.id * 2 + c.id).encode()) % 7 for h in request.history) for c in request.candidates]
        return [a + 0.01 * b for a, b in zip(own, score(request), strict=True)]

    ws.connect("ids", by_ids)
    why = ws.explain("ids", "I599").json
    fields = why["fields"]["history"]
    assert abs(fields["category"]) < 0.15
    assert sum(fields.values()) == pytest.approx(why["advantage"] - why["baseline"], abs=1e-4)


def test_tiny_scores_get_the_reasons_of_large_ones(ws):
    ws.connect("tiny", lambda request: [own * 2**-24 for own in score(request)])
    assert "because this reader" in ws.explain("tiny", "I599").sentence


def test_options_are_not_ignored_when_a_model_is_checked_again(ws):
    ws.connect("mine", score)
    with pytest.raises(newsglass.UsageError, match="connect it anew"):
        ws.connect("mine", history=3)
