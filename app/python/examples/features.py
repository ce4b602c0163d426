"""The features of a reader and a candidate, which the boosted ranker and the ONNX model share."""

from collections import Counter

import numpy as np


def features(request):
    """A row for each candidate: the share of the clicks in its category, and its title words in common with them."""
    categories = Counter(click.category for click in request.history)
    words = Counter(word for click in request.history for word in click.title.lower().split() if len(word) > 4)
    clicks = max(len(request.history), 1)
    rows = [
        (categories[candidate.category] / clicks, sum(words[word] for word in candidate.title.lower().split()) / clicks)
        for candidate in request.candidates
    ]
    return np.array(rows, np.float32)


def by_request(scores, requests):
    """Cuts one array of scores into one for each request."""
    return np.split(scores, np.cumsum([len(request.candidates) for request in requests])[:-1])
