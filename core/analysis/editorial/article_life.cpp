#include "core/analysis/editorial/article_life.h"

#include "core/analysis/overview/facet_draft.h"
#include "core/analysis/overview/overview_store.h"
#include "core/values/checksum.h"
#include "core/values/random.h"
#include "core/values/signals.h"
#include "datasets/time_text.h"

namespace newsglass::overview {
namespace {

constexpr std::size_t mostShowings = 400;

Case withVersion(Case shown, std::size_t place, const std::function<void(Article&)>& edit) {
    Article version = *shown.candidates[place];
    edit(version);
    shown.candidates[place] = std::make_shared<const Article>(std::move(version));
    return shown;
}

/// The case without a drag. A topic or words are taken from another candidate, drawn by lot.
Case without(Drag drag, const Inquiry& inquiry, Case shown, std::size_t place, ImpressionKey key) {
    const std::size_t count = shown.candidates.size();
    const ArticleRef other =
        shown.candidates[(place + 1 + Random(1, key).below(std::max<std::size_t>(count - 1, 1))) % count];
    if (drag == Drag::Topic) {
        return withVersion(shown, place, [&](Article& version) {
            version.category = other->category;
            version.subcategory = other->subcategory;
        });
    }
    if (drag == Drag::Words) {
        return withVersion(shown, place, [&](Article& version) {
            version.title = other->title;
            version.abstract = other->abstract;
            version.body = other->body;
            version.entities = other->entities;
        });
    }
    if (inquiry.subject.hasSignals) {
        const Signal signal = drag == Drag::Age     ? Signal::Freshness
                              : drag == Drag::Trend ? Signal::Trend
                                                    : Signal::Fatigue;
        shown.conditions.interventions = {
            intervene::evenSignal(inquiry.subject.model, signal, shown.candidates[place]->id)};
    }
    return shown;
}

std::size_t placeIn(const StoredImpression& impression, ArticleIndex article) {
    return std::ranges::find(impression.candidates, article) - impression.candidates.begin();
}

std::vector<Showing> rankShowings(const Inquiry& inquiry, std::span<const ImpressionKey> keys, ArticleIndex article) {
    const std::size_t count = inquiry.affordable(std::min(keys.size(), mostShowings), dragKeys.size() + 1);
    Inquiry quiet = inquiry;
    quiet.progress = {{}, inquiry.progress.stop};
    TextNumbers readers;
    std::vector<Showing> showings;
    for (std::size_t each = 0; each < count; ++each) {
        inquiry.progress.report("Following the article", static_cast<double>(each) / static_cast<double>(count));
        const StoredImpression impression = inquiry.workspace.impression(keys[each * keys.size() / count]);
        const std::size_t place = placeIn(impression, article);
        std::vector cases{inquiry.workspace.caseOf(impression)};
        for (std::size_t drag = 0; drag < dragKeys.size(); ++drag) {
            cases.push_back(without(static_cast<Drag>(drag), inquiry, cases.front(), place, impression.key));
        }
        const std::vector<std::vector<int>> ranks = quiet.rank(cases, {});
        Showing showing{.impression = impression.key,
                        .time = impression.time,
                        .reader = readers.numberOf(impression.reader),
                        .interest = inquiry.log.mainCategoryOf(impression.history).value_or(-1),
                        .read = impression.clicked.empty() ? 0 : impression.clicked[place],
                        .usedInTraining = inquiry.subject.hasWeights() &&
                                                  inquiry.load(inquiry.subject).run().data.trainsOn(impression.split)
                                              ? 1
                                              : 0,
                        .candidates = static_cast<std::int32_t>(impression.candidates.size()),
                        .rank = ranks.front().at(place),
                        .rankRewritten = ranks.front().at(place)};
        std::ranges::transform(std::span(ranks).subspan(1), showing.rankWithout.begin(),
                               [&](const std::vector<int>& edited) { return edited.at(place); });
        showing.above.fill(noArticle);
        std::ranges::copy(
            topOf(impression.candidates, ranks.front(), std::min<int>(showing.rank - 1, showing.above.size())),
            showing.above.begin());
        showings.push_back(showing);
    }
    return showings;
}

std::vector<Showing> rankRewritten(const Inquiry& inquiry, std::vector<Showing> showings, ArticleIndex article,
                                   const Rewrite& rewrite) {
    Article version = *inquiry.workspace.article(article);
    version.title = rewrite.headline.empty() ? version.title : rewrite.headline;
    if (!rewrite.category.empty() && rewrite.category != version.category) {
        version.category = rewrite.category;
        version.subcategory.clear();
    }
    const auto rewritten = std::make_shared<const Article>(std::move(version));
    std::vector<Case> cases;
    std::vector<std::size_t> places;
    for (const Showing& showing : showings) {
        const StoredImpression impression = inquiry.workspace.impression(showing.impression);
        places.push_back(placeIn(impression, article));
        cases.emplace_back(inquiry.workspace.caseOf(impression)).candidates.at(places.back()) = rewritten;
    }
    for (std::size_t each = 0; const std::vector<int>& ranks : inquiry.rank(cases, "Trying the rewrite")) {
        showings[each].rankRewritten = ranks.at(places[each]);
        ++each;
    }
    return showings;
}

ShowingsReach reachIn(std::string name, std::vector<Showing> showings, int top) {
    const auto share = [&](std::int32_t Showing::* rank) {
        ReaderMean mean;
        for (const Showing& each : showings) {
            mean.add(each.*rank <= top ? 1 : 0, each.reader);
        }
        return mean.estimate().value();
    };
    const auto median = [&](std::int32_t Showing::* member) {
        std::ranges::sort(showings, {}, [&](const Showing& each) { return std::pair(each.*member, each.impression); });
        return showings[(showings.size() - 1) / 2].*member;
    };
    ShowingsReach reach{
        .name = std::move(name), .reach = share(&Showing::rank), .reachRewritten = share(&Showing::rankRewritten).mean};
    reach.usualCandidates = median(&Showing::candidates);
    reach.usualRank = median(&Showing::rank);
    reach.showings = std::move(showings);
    return reach;
}

std::vector<ShowingsReach> reachBy(std::span<const Showing> showings, int top,
                                   const std::function<std::string(const Showing&)>& nameOf) {
    std::map<std::string, std::pair<ReaderCount, std::vector<Showing>>> groups;
    for (const Showing& showing : showings) {
        auto& [readers, own] = groups[nameOf(showing)];
        readers.add(showing.reader);
        own.push_back(showing);
    }
    std::vector<ShowingsReach> reaches;
    for (auto& [name, group] : groups) {
        if (!name.empty() && group.first.isEnough()) {
            reaches.push_back(reachIn(name, std::move(group.second), top));
        }
    }
    return reaches;
}

Estimate gainOf(std::span<const Showing> showings, int top, const std::function<int(const Showing&)>& rankThen) {
    ReaderMean gain;
    for (const Showing& showing : showings) {
        gain.add((rankThen(showing) <= top ? 1 : 0) - (showing.rank <= top ? 1 : 0), showing.reader);
    }
    return gain.estimate().value();
}

std::vector<std::pair<ArticleIndex, std::vector<Showing>>> rivalsIn(std::span<const Showing> showings) {
    constexpr std::size_t most = 15;
    std::map<ArticleIndex, std::vector<Showing>> byRival;
    for (const Showing& showing : showings) {
        for (const ArticleIndex rival : showing.above) {
            byRival[rival].push_back(showing);
        }
    }
    byRival.erase(noArticle);
    std::vector<std::pair<ArticleIndex, std::vector<Showing>>> rivals(byRival.begin(), byRival.end());
    std::ranges::sort(rivals, {}, [](const auto& each) { return std::pair(-std::ssize(each.second), each.first); });
    rivals.resize(std::min(rivals.size(), most));
    return rivals;
}

} // namespace

ArticleLife lifeOf(const Inquiry& inquiry, const Slice& slice, ArticleIndex article, const Rewrite& rewrite, int top) {
    inquiry.requireRerun();
    const LogTable& log = inquiry.log;
    std::vector<ImpressionKey> keys =
        slice.empty() ? store::impressionsShowing(inquiry.workspace, article) : std::vector<ImpressionKey>();
    const Rows rows = slice.empty() ? Rows() : log.rowsOf(slice);
    for (const std::int32_t row : rows) {
        if (std::ranges::count(log.candidatesOf(row), article) > 0) {
            keys.push_back(log.keys[row]);
        }
    }
    ArticleLife life{.offered = std::ssize(keys)};
    if (keys.empty()) {
        return life;
    }
    const std::string name = "life/" + std::to_string(article) + "/" + std::to_string(checksum(rows));
    auto showings = inquiry.stored<Showing>(name, [&] { return rankShowings(inquiry, keys, article); });
    if (rewrite != Rewrite()) {
        showings =
            inquiry.stored<Showing>(name + "/" + std::to_string(checksum(rewrite.headline + '\n' + rewrite.category)),
                                    [&] { return rankRewritten(inquiry, showings, article, rewrite); });
    }
    // In a list no longer than the top, every article makes it.
    const auto isShort = [top](const Showing& each) { return each.candidates <= top; };
    if (!std::ranges::all_of(showings, isShort)) {
        std::erase_if(showings, isShort);
    }
    const Zone zone(log.zone);
    life.whole = reachIn({}, showings, top);
    life.days = reachBy(showings, top, [&](const Showing& each) { return zone.day(each.time); });
    life.audiences = reachBy(
        showings, top, [&](const Showing& each) { return each.interest < 0 ? "" : log.categories.at(each.interest); });
    std::ranges::sort(life.audiences, {}, [](const ShowingsReach& each) {
        return std::tuple(-std::max(each.reach.low, 0.0), static_cast<double>(each.usualRank) / each.usualCandidates,
                          each.name);
    });
    for (std::size_t drag = 0;
         drag < (inquiry.subject.hasSignals ? dragKeys.size() : static_cast<std::size_t>(Drag::Age)); ++drag) {
        ReaderMean places;
        for (const Showing& each : showings) {
            places.add(each.rank - each.rankWithout.at(drag), each.reader);
        }
        life.reliefs.push_back(
            {static_cast<Drag>(drag), places.estimate().value(),
             gainOf(showings, top, [drag](const Showing& each) { return each.rankWithout.at(drag); })});
    }
    std::ranges::sort(life.reliefs, {}, [](const Relief& each) { return std::pair(-each.places.mean, each.drag); });
    life.rewriteGain = gainOf(showings, top, &Showing::rankRewritten);
    life.beatenBy = rivalsIn(showings);
    return life;
}

ArticleIndex leastReaching(const Inquiry& inquiry, const Rows& rows, int top) {
    constexpr std::size_t mostOffered = 50;
    const SplitRanks ranks = splitRanksOf(inquiry);
    struct Tally {
        ArticleIndex article = 0;
        double offers = 0;
        double places = 0;
    };
    std::vector<Tally> tallies(inquiry.log.categoryOf.size());
    for (const std::int32_t row : rows) {
        for (auto rank = ranks.of(row).begin(); const ArticleIndex article : inquiry.log.candidatesOf(row)) {
            tallies[article] = {article, tallies[article].offers + 1,
                                tallies[article].places + (*rank++ <= top ? 1 : 0)};
        }
    }
    std::erase_if(tallies, [](const Tally& tally) { return tally.offers == 0; });
    std::ranges::sort(tallies, {}, [](const Tally& tally) { return std::pair(-tally.offers, tally.article); });
    tallies.resize(std::min(tallies.size(), mostOffered));
    return std::ranges::min(tallies, {}, [](const Tally& tally) { return tally.places / tally.offers; }).article;
}

} // namespace newsglass::overview
