"""NRMS in PyTorch, which hands over its attention and its vectors. Its weights are random; load your own.

newsglass-cli connect news.newsglass torch --python torch_nrms.py:score --history 50
"""

import zlib
from functools import lru_cache

import torch
from torch import nn

WIDTH, HEADS, WORDS = 32, 4, 1 << 14


class Encoder(nn.Module):
    """Self-attention and then an attention pool, over a title's words or a reader's clicks."""

    def __init__(self):
        super().__init__()
        self.attend = nn.MultiheadAttention(WIDTH, HEADS)
        self.pool = nn.Sequential(nn.Linear(WIDTH, WIDTH), nn.Tanh(), nn.Linear(WIDTH, 1))

    def forward(self, items):
        mixed, among = self.attend(items, items, items, average_attn_weights=False)  # among: [heads, items, items]
        weights = self.pool(mixed).squeeze(-1).softmax(0)
        return weights @ mixed, weights, among


torch.manual_seed(1)
model = nn.ModuleDict({"words": nn.Embedding(WORDS, WIDTH), "titles": Encoder(), "clicks": Encoder()}).eval()


@lru_cache(maxsize=100_000)  # By the title and not the id, since an edited article keeps its id.
def encode(title):
    ids = [zlib.crc32(word.encode()) % WORDS for word in title.lower().split()] or [0]
    return model["titles"](model["words"](torch.tensor(ids)))[0]


@torch.no_grad()
def score(request):
    vectors = torch.stack([encode(article.title) for article in request.history + request.candidates])
    clicks = len(request.history)
    if clicks == 0:
        return {"scores": torch.zeros(len(request.candidates)), "vectors": vectors}
    reader, weights, among = model["clicks"](vectors[:clicks])
    return {"scores": vectors[clicks:] @ reader, "attention": weights, "self_attention": among, "vectors": vectors}
