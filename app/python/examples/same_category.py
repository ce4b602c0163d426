"""The smallest model: a candidate scores a point for each click in its category.

newsglass-cli connect news.newsglass mine --python same_category.py:score
"""


def score(request):
    liked = [a.category for a in request.history]
    return [liked.count(c.category) for c in request.candidates]
