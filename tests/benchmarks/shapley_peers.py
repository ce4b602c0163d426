"""Times SHAP and Captum to the error of Newsglass's Shapley values, on the same NRMS run and one thread.

usage: shapley_peers.py WEIGHTS GAMES
WEIGHTS is the run as `newsglass-cli export-weights` writes it, and GAMES what `bench_explain WS games N nrms` prints.
The peers get every help: the articles are encoded beforehand, and histories are scored in batches.
"""

import json
import sys
import time
from pathlib import Path

import numpy as np
import shap
import torch
from captum.attr import ShapleyValueSampling
from safetensors import safe_open

AT_ONCE = 256


class Game:
    """NRMS's reader encoder in PyTorch: the advantage under each row of a mask over the distinct clicks."""

    def __init__(self, weights, heads, game):
        self.weights = weights
        width = weights["attention.value.weight"].shape[0]
        clicks = torch.tensor(game["clicks"]).view(-1, width)
        candidates = torch.tensor(game["candidates"]).view(-1, width)
        self.direction = candidates[0] - candidates[1:].mean(0)
        self.player_of = torch.tensor(game["player_of"])
        self.players = len(game["values"])
        self.by_head = [
            self.linear(f"attention.{name}", clicks).view(len(clicks), heads, -1).transpose(0, 1)
            for name in ("query", "key", "value")
        ]

    def linear(self, name, values):
        return torch.nn.functional.linear(values, self.weights[f"{name}.weight"], self.weights.get(f"{name}.bias"))

    def __call__(self, masks):
        return torch.cat([self.score(some) for some in torch.as_tensor(masks).split(AT_ONCE)])

    def score(self, masks):
        kept = masks[:, self.player_of] > 0.5
        mixed = torch.nn.functional.scaled_dot_product_attention(
            *(part.expand(len(kept), -1, -1, -1) for part in self.by_head), attn_mask=kept[:, None, None, :]
        )
        mixed = mixed.transpose(1, 2).flatten(2)
        logits = self.linear("pool.query", self.linear("pool.hidden", mixed).tanh()).squeeze(2)
        shares = logits.masked_fill(~kept, -torch.inf).softmax(1)
        return (shares * (mixed @ self.direction)).sum(1).nan_to_num()


def kernel_explainer(game, reruns):
    explainer = shap.KernelExplainer(lambda masks: game(masks).numpy(), np.zeros((1, game.players)))
    return explainer.shap_values(np.ones(game.players), nsamples=reruns, l1_reg=False, silent=True)


def captum_sampling(game, reruns):
    orders = reruns // game.players
    masks = torch.ones(1, game.players)
    found = ShapleyValueSampling(game).attribute(masks, n_samples=orders, perturbations_per_eval=game.players)
    return found[0].numpy()


def error_of(values, truth):
    """The root mean square, as a share of the largest value."""
    return np.sqrt(np.mean((np.array(values) - truth) ** 2)) / np.abs(truth).max()


def main():
    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    torch.manual_seed(1)
    np.random.seed(1)
    with safe_open(sys.argv[1], "pt") as file:
        heads = int(json.loads(file.metadata()["settings"])["heads"])
        names = file.keys()
        weights = {name.removeprefix("reader."): file.get_tensor(name) for name in names if name.startswith("reader.")}
    games = json.loads(Path(sys.argv[2]).read_text().splitlines()[-1])
    error = np.mean([error_of(game["values"], np.array(game["truth"])) for game in games])
    seconds = np.mean([game["seconds"] for game in games])
    print(f"Newsglass: {np.mean([game['reruns'] for game in games]):.0f} reruns, {seconds:.3f} s, error {error:.5f}")
    for peer in (kernel_explainer, captum_sampling):
        for reruns in (5000, 80000, 400000):
            start = time.process_time()
            found = np.mean([error_of(peer(Game(weights, heads, game), reruns), game["truth"]) for game in games])
            taken = (time.process_time() - start) / len(games)
            # Sampling errors fall with the root of the work, which the three rows show.
            ratio = taken * (found / error) ** 2 / seconds
            print(
                f"{peer.__name__}: {reruns} reruns, {taken:.2f} s, error {found:.5f}; {ratio:.0f} times as long to ours"
            )


if __name__ == "__main__":
    main()
