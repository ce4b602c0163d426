"""A gradient-boosted ranker. `ws.connect("boosted", ranker(fitted))` takes any fitted classifier of scikit-learn."""

import newsglass
import numpy as np
from features import by_request, features


def ranker(classifier):
    @newsglass.batched
    def score(requests):
        rows = np.concatenate([features(request) for request in requests])
        # The margin and not the probability, whose sigmoid would shrink the effects near 0 and 1.
        return by_request(classifier.decision_function(rows), requests)

    return score
