#include "ui/views/guide.h"

#include "core/values/metrics.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {

bool Guide::isReadable(const ClickedCase& each) {
    return each.logged.history.size() >= 8 && each.logged.history.size() <= 24;
}

QString Guide::named(const Article& article) {
    return viz::quoted(headline(article));
}

SelectedWord Guide::titleWord(const Article& article, std::size_t place) {
    const Token token = tokenise(article.title).at(place);
    return {article.id, Field::Title, static_cast<int>(place),
            article.title.substr(token.begin, token.end - token.begin)};
}

std::vector<const ClickedCase*> Guide::tried(const std::function<bool(const ClickedCase&)>& suits, std::size_t most) {
    std::multimap<int, const ClickedCase*> byRank;
    for (const bool choosy : {true, false}) {
        for (const ClickedCase& each : byRank.empty() ? std::span(cases_) : std::span<const ClickedCase>()) {
            if (byRank.size() < most && (choosy ? suits(each) : !each.logged.history.empty())) {
                progress_.check();
                byRank.emplace(rankOf(each), &each);
            }
        }
    }
    if (byRank.empty()) {
        throw Error("No held-out click has a history, so there is nothing for a guided story to show.");
    }
    std::vector<const ClickedCase*> ranked(byRank.size());
    std::ranges::transform(byRank, ranked.begin(), [](const auto& entry) { return entry.second; });
    return ranked;
}

Question Guide::questionOf(const ClickedCase& each) const {
    return {WhatIf().applyTo(each.logged, recommender_.window()), each.candidate, {}, seedOf(each.impression)};
}

int Guide::rankOf(const ClickedCase& each, const WhatIf& whatIf) {
    const Case scored = whatIf.applyTo(each.logged, recommender_.window());
    return ranksOf(recommender_.score(scored), scored.candidates).at(each.candidate);
}

QString Guide::place(const ClickedCase& each, const WhatIf& whatIf) {
    return viz::ordinal(rankOf(each, whatIf));
}

QString Guide::opening(const ClickedCase& each) {
    return QObject::tr("This reader clicked %1, which %2 ranks %3 of %4.")
        .arg(named(each.article()), modelName(recommender_.run().model), place(each),
             QString::number(each.logged.candidates.size()));
}

Bookmark Guide::slide(const ClickedCase& each, ExploreTab tab, const QString& title, const QString& note) const {
    return {.title = title,
            .note = note,
            .view = {.tab = tab,
                     .model = recommender_.run().model,
                     .place = {.impression = each.impression.key, .candidate = each.article().id}}};
}

} // namespace newsglass::ui
