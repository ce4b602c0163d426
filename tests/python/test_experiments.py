"""Flow, patching, ablation and sweeps, and measuring under an intervention."""

import newsglass
import pandas as pd
import pytest
from conftest import cli

FLAT = ["flatten-head:click_attention", "flatten-head:click_pool"]


@pytest.fixture
def nrms(ws):
    ws.train("nrms", epochs=1, keep_epochs=True, set={"heads": 2, "word_start": 0, "learning_rate": 0.01})
    return ws


def test_a_flow_adds_up_at_every_node(nrms):
    flow = nrms.flow("nrms", "I599", nrms.explain("nrms", "I599").article)
    assert flow.nodes.value.iloc[-1] == pytest.approx(flow.advantage, abs=1e-4)
    for end in ("from", "to"):
        sums = flow.links.groupby(end).value.sum()
        assert list(sums) == pytest.approx(list(flow.nodes.value[sums.index]), abs=1e-4)


def test_patching_needs_an_edit_and_restores_it(nrms):
    why = nrms.explain("nrms", "I599")
    with pytest.raises(newsglass.UsageError, match="--replace-click"):
        nrms.patch("nrms", "I599", why.article)
    patched = nrms.patch("nrms", "I599", why.article, replace_click={why.clicks.article[0]: why.article}).json
    assert patched["logged"] != patched["edited"]
    assert next(row["restored"] for row in patched["rows"] if row["tap"] == "reader") == pytest.approx([1], abs=1e-3)


def test_ablate_and_metrics_agree_on_an_idea(nrms):
    ablated = nrms.ablate("nrms", csv="worth.csv").json
    idea = ablated["rows"][0]
    assert idea["interventions"] == FLAT
    assert {row["kind"] for row in ablated["rows"]} == {"idea", "tap", "head"}
    assert not pd.read_csv("worth.csv").empty

    measured = nrms.metrics(model="nrms", intervene=FLAT)
    aucs = measured.scorers.set_index("id").auc
    pair = measured.differences.iloc[0]
    assert [aucs[pair.b], aucs[pair.a]] == pytest.approx([ablated["auc"], idea["auc"]], abs=1e-5)
    assert list(measured.differences.auc) == pytest.approx([idea["auc"] - ablated["auc"]], abs=1e-5)
    with pytest.raises(newsglass.UsageError, match="--model"):
        nrms.metrics(intervene=FLAT)


def test_an_audit_takes_an_intervention_and_does_not_keep_it(nrms):
    plain = nrms.audit("nrms", sample=4).json["methods"]
    assert nrms.audit("nrms", sample=4, intervene="epoch:0").json["methods"] != plain
    assert nrms.audit("nrms", sample=4).json["methods"] == plain


def test_a_sweep_groups_its_runs_and_trains_none_twice(ws):
    groups = ws.sweep("nrms", {"heads": [1, 2]}, seeds=[1, 2], epochs=1).json["groups"]
    assert sorted(group["settings"]["heads"] for group in groups) == ["1", "2"]
    assert [len(group["runs"]) for group in groups] == [2, 2]
    assert groups[0]["validation_auc"] >= groups[1]["validation_auc"]
    again = cli("sweep", ws.path, "--model", "nrms", "--grid", "heads=1,2", "--seeds", "1,2", "--epochs", 1)
    assert again["groups"] == groups
    assert "zebra" in cli("sweep", ws.path, "--model", "nrms", "--grid", "zebra=1", status=2)
