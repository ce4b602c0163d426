#include "ui/views/why/why_request.h"

#include "ui/state/ranker.h"
#include "ui/widgets/wording.h"

namespace newsglass::ui {
namespace {

bool sameArticles(const std::vector<ArticleRef>& these, const std::vector<ArticleRef>& those) {
    return std::ranges::equal(these, those,
                              [](const ArticleRef& a, const ArticleRef& b) { return a == b || *a == *b; });
}

} // namespace

Target WhyRequest::usualTarget() const {
    return newsglass::usualTarget(shown.rank, rival ? std::optional(shown.ranks.at(*rival)) : std::nullopt,
                                  shown.candidates);
}

std::vector<Target> WhyRequest::targets() const {
    std::vector<Target> all{{Target::Kind::Rank}};
    for (const Target::Kind kind : {Target::Kind::Top, Target::Kind::Into}) {
        for (const int top : {3, 5, 10, 20}) {
            if (top < (kind == Target::Kind::Top ? shown.candidates : shown.rank)) {
                all.push_back({kind, top});
            }
        }
    }
    if (rival) {
        all.insert(all.end(), {{Target::Kind::Rival}, {Target::Kind::AboveRival}});
    }
    return all;
}

bool WhyRequest::asksTheSame(const WhyRequest& other) const {
    if (!caseFor || !other.caseFor || shown.seed != other.shown.seed || shown.candidate != other.shown.candidate ||
        rival != other.rival || question().references() != other.question().references()) {
        return false;
    }
    const Case mine = caseFor(std::numeric_limits<int>::max());
    const Case theirs = other.caseFor(std::numeric_limits<int>::max());
    return sameArticles(mine.history, theirs.history) && sameArticles(mine.candidates, theirs.candidates) &&
           mine.conditions == theirs.conditions;
}

WhyRequest askedAbout(Shown shown, const std::shared_ptr<const Scene>& scene, const Ranking& ranking) {
    const auto timeText = [&](Time time) { return momentText(time, scene->zone).toStdString(); };
    WhyRequest asked{.reader = scene->impression.reader,
                     .absence = ranking.whatIf.madeUp ? std::string() : scene->absenceOf(shown.candidate, timeText)};
    asked.caseFor = [scene, whatIf = ranking.whatIf](int window) { return whatIf.applyTo(scene->logged, window); };
    asked.rival = shown.question().rival;
    asked.shown = std::move(shown);
    return asked;
}

} // namespace newsglass::ui
