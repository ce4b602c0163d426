"""A model in an ONNX file, which is ranker.onnx in the folder where it is connected.

newsglass-cli connect news.newsglass onnx --python onnx_file.py:score
"""

import newsglass
import numpy as np
import onnxruntime
from features import by_request, features

session = onnxruntime.InferenceSession("ranker.onnx")


@newsglass.batched
def score(requests):
    rows = np.concatenate([features(request) for request in requests])
    return by_request(session.run(None, {session.get_inputs()[0].name: rows})[0].ravel(), requests)
