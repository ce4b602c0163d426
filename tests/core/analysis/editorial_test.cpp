#include "core/analysis/editorial/article_life.h"
#include "core/analysis/editorial/changes.h"
#include "core/analysis/editorial/divergence.h"
#include "core/analysis/editorial/main_parameters.h"
#include "core/api/editorial.h"
#include "core/api/explain.h"
#include "core/api/ranking.h"
#include "core/recommend/ruling.h"
#include "core/support/small_workspace.h"
#include "core/values/checksum.h"
#include "core/values/random.h"
#include "support/suite.h"

#include <numeric>

using namespace newsglass;
using namespace newsglass::overview;
using namespace newsglass::test;

namespace {

constexpr int articleCount = 60;
constexpr std::array categories{"arts", "news", "sport"};

/// Two days of 300 readers each, half of whom come on both. `sportLater` more of the second day's offer is sport.
Dataset twoDays(int sportLater = 0) {
    Dataset dataset;
    for (int article = 0; article < articleCount; ++article) {
        const std::string id = "a" + std::to_string(article);
        dataset.articles.push_back({.id = id, .category = categories.at(article % 3), .title = "Headline " + id});
    }
    const Time start = std::chrono::sys_days(std::chrono::year(2024) / 5 / 1);
    dataset.splits = {{"train"}, {"dev"}};
    Random random(7);
    for (int each = 0; each < 620; ++each) {
        const int day = (each + 280) / 300;
        Impression impression{.id = std::to_string(each),
                              .reader = "r" + std::to_string(day == 2 ? each - 150 : each),
                              .time = start + std::chrono::days(day) + std::chrono::seconds(each)};
        std::vector<ArticleIndex> all(articleCount);
        std::iota(all.begin(), all.end(), 0);
        random.shuffle(all);
        impression.history.assign(all.end() - 4, all.end());
        for (int place = 0; day == 2 && place < sportLater; ++place) {
            std::iter_swap(all.begin() + place,
                           std::find_if(all.begin() + place, all.end(), [](int one) { return one % 3 == 2; }));
        }
        impression.candidates.assign(all.begin(), all.begin() + 10);
        impression.clicked.resize(10);
        impression.clicked[random.below(10)] = 1;
        dataset.splits[std::min(day, 1)].impressions.push_back(impression);
    }
    return dataset;
}

/// Scores by the category's clicks, by lot, and by a liking of its own for sport.
class SportFan : public Recommender {
public:
    explicit SportFan(float liking) : Recommender({.origin = Origin::Baseline}), liking_(liking) {}

    std::string name() const override { return "Fan"; }
    int window() const override { return 50; }
    Scores score(std::span<const Case> cases, const Progress& /*progress*/) override {
        Scores scores;
        for (const Case& each : cases) {
            scores.emplace_back();
            for (const ArticleRef& article : each.candidates) {
                const auto clicks = std::ranges::count(each.history, article->category, &Article::category);
                scores.back().push_back(
                    static_cast<float>(static_cast<double>(clicks) + Random(checksum(article->id)).uniform()) +
                    (article->category == "sport" ? liking_ : 0));
            }
        }
        return scores;
    }

private:
    float liking_;
};

/// A log, and fans whose keys are their likings.
struct Newsroom {
    explicit Newsroom(int sportLater = 0) : workspace(twoDays(sportLater)) {}

    static RecommenderId fan(int liking) {
        return {.origin = Origin::Baseline, .key = std::to_string(liking), .run = 1000};
    }
    Inquiry inquiry(int liking) {
        const auto load = [this](const RecommenderId& wanted) -> Recommender& {
            return fans.try_emplace(wanted.key, std::stof(wanted.key)).first->second;
        };
        return {*workspace, log, fan(liking), load};
    }
    Shift sportShift(int likingLater) {
        const auto rowsOf = [this](const char* day) { return Period::parse(day).value().rowsIn(log, {}); };
        return changesOf(inquiry(0), {fan(0), rowsOf("2024-05-02")}, {fan(likingLater), rowsOf("2024-05-03")}, 3)
            .exposure.at(2);
    }
    template <class Request>
    Json answer(api::Verb<Request>* verb, Request request) {
        request.model = "category-share";
        return verb(client, request, {}).json;
    }

    SmallWorkspace workspace;
    LogTable log = readLogTable(*workspace, "dev");
    api::Client client{workspace->file(), "cpu"};
    std::map<std::string, SportFan> fans;
};

} // namespace

class EditorialTest : public QObject {
    Q_OBJECT

private slots:
    /// The figures are those of Informfully/Recommenders at d516570, with divergence_type="JS" and discount=True.
    void divergencesAgreeWithAPublicImplementation() {
        using List = std::vector<std::int32_t>;
        const std::vector<std::tuple<List, List, List, double, double>> known{
            {{3, 4, 1, 6, 7}, {35, 18, 3}, {2, 1, 12, 0, 6}, 0.547685, 0.846718},
            {{3, 8, 12, 5, 4}, {1, 16, 17, 12, 10, 19, 18, 23, 5, 38, 21, 24}, {12, 2, 1, 4, 3}, 0.394318, 0.700046},
            {{8, 3, 2},
             {5, 35, 19, 0, 18, 36, 19, 32, 12, 26, 27, 38, 18, 27, 28, 10, 14, 19, 16, 2},
             {3, 7, 4},
             0.85387,
             0.785789},
            {{1, 0, 7, 10, 4, 8, 11, 5, 2, 13},
             {37, 20, 35, 12, 20, 6, 3, 14},
             {10, 3, 1, 6, 12, 7, 4, 11, 2, 9},
             0.694042,
             0.661627},
            {{4, 12, 9, 11, 3}, {1, 2, 22, 5, 18}, {1, 5, 2, 4, 7}, 0.695495, 0.890943},
            {{11, 10}, {20, 18, 20, 9, 26, 39}, {5, 0}, 0.76552, 0.99428},
        };
        const auto byCategory = [](List list) {
            std::ranges::transform(list, list.begin(), [](std::int32_t article) { return article % 7; });
            return rankedMix(list);
        };
        for (const auto& [list, history, others, calibration, fragmentation] : known) {
            QVERIFY(std::abs(divergence(byCategory(list), byCategory(history)) - calibration) < 1e-3);
            QVERIFY(std::abs(divergence(rankedMix(list), rankedMix(others)) - fragmentation) < 1e-3);
        }
    }

    void noCapIsEverBrokenWhateverTheOtherRules() {
        for (int seed = 0; seed < 2000; ++seed) {
            Random random(seed);
            const auto upTo = [&](int most) { return static_cast<int>(random.below(most + 1)); };
            std::vector<ArticleRef> candidates;
            for (int place = upTo(11); place >= 0; --place) {
                candidates.push_back(share({.id = std::to_string(place),
                                            .category = categories.at(upTo(2)),
                                            .published = Time(std::chrono::hours(upTo(9)))}));
            }
            Rules rules{.top = 1 + upTo(5)};
            for (int count = upTo(5); count > 0; --count) {
                const auto kind = static_cast<Rule::Kind>(upTo(3));
                rules.list.push_back({kind, "category",
                                      kind == Rule::Kind::Pin ? std::to_string(upTo(11)) : categories.at(upTo(2)),
                                      upTo(4)});
            }
            std::vector<int> ranks(candidates.size());
            std::iota(ranks.begin(), ranks.end(), 1);
            const std::vector<int> ruled = underRules(rules, ranks, candidates, Time(std::chrono::hours(9))).ranks;
            QCOMPARE(std::set(ruled.begin(), ruled.end()).size(), ranks.size());
            QVERIFY(!rules.list.empty() || ruled == ranks);
            for (const Rule& rule : rules.list) {
                const auto listed = std::ranges::count_if(ranks, [&](int rank) {
                    return ruled[rank - 1] <= rules.top && candidates[rank - 1]->category == rule.value;
                });
                QVERIFY(rule.kind != Rule::Kind::Cap || listed <= rule.amount);
            }
        }
    }

    void floorsPinsAndAgesPlaceArticles() {
        std::vector<ArticleRef> candidates;
        for (const char* category : {"news", "news", "news", "news", "arts"}) {
            candidates.push_back(share({.id = std::to_string(candidates.size()),
                                        .category = category,
                                        .published = Time(std::chrono::hours(candidates.size()))}));
        }
        const auto under = [&](const Rule& rule) {
            return underRules({{rule}, 3}, std::array{1, 2, 3, 4, 5}, candidates, Time(std::chrono::hours(4))).ranks;
        };
        QCOMPARE(under({Rule::Kind::Floor, "category", "arts", 2}), (std::vector{1, 2, 4, 5, 3}));
        QCOMPARE(under({Rule::Kind::Pin, {}, "3", 2}), (std::vector{1, 3, 4, 2, 5}));
        QCOMPARE(under({Rule::Kind::MaxAge, {}, {}, 3}), (std::vector{4, 1, 2, 3, 5}));
        QCOMPARE(under({Rule::Kind::Cap, "category", "news", 1}), (std::vector{1, 4, 5, 6, 2}));
    }

    void aCapsCostIsWhatPlainRankingsGive() {
        Newsroom room;
        double changed = 0;
        std::array<double, 2> hits{};
        for (const ImpressionKey key : room.log.keys) {
            api::CaseRequest request;
            request.impression = room.workspace->impression(key).id;
            std::array<std::vector<Json>, 2> tops;
            int sport = 0;
            for (const Json ranking = room.answer(api::rank, request)["ranking"]; const Json& entry : ranking) {
                const bool isSport = std::stoi(entry["article"].get<std::string>().substr(1)) % 3 == 2;
                tops[0].push_back(entry);
                if (!isSport || ++sport <= 1) {
                    tops[1].push_back(entry);
                }
            }
            for (std::size_t side = 0; side < 2; ++side) {
                tops.at(side).resize(std::min<std::size_t>(tops.at(side).size(), 3));
                hits.at(side) +=
                    std::ranges::any_of(tops.at(side), [](const Json& entry) { return entry["clicked"].get<bool>(); })
                        ? 1
                        : 0;
            }
            changed += tops[0] == tops[1] ? 0 : 1;
            request.edits.rules = {.caps = {"sport=1"}, .top = 3};
            const auto idOf = [](const Json& entry) { return entry["article"].get<std::string>(); };
            QVERIFY(std::ranges::equal(room.answer(api::rank, request)["ranking"].get<std::vector<Json>>(), tops[1], {},
                                       idOf, idOf));
        }
        api::EditorialRequest request;
        request.rules = {.caps = {"sport=1"}, .top = 3};
        const Json cost = room.answer(api::rules, request);
        QVERIFY(changed > 100);
        QCOMPARE(cost["changed"].get<double>(), changed / 600);
        QCOMPARE(cost["before"]["hit"].get<double>(), hits[0] / 600);
        QCOMPARE(cost["after"]["hit"].get<double>(), hits[1] / 600);
        QVERIFY(room.answer(api::rules, request) == cost);
        request.rules.caps = {"golf=1"};
        QVERIFY(messageOf<UsageError>([&] { room.answer(api::rules, request); }).contains("arts, news, sport"));
    }

    void whySaysWhenARulePlacedTheArticle() {
        Newsroom room;
        api::CaseRequest ranked;
        ranked.impression = "100";
        api::ExplainRequest request;
        request.impression = "100";
        request.article = room.answer(api::rank, ranked)["ranking"].back()["article"].get<std::string>();
        request.edits.rules.pins = {request.article};
        QVERIFY(room.answer(api::explain, request)["sentence"].get<std::string>().starts_with(
            "A rule, and not the model, puts it 1st"));
    }

    void aPlantedShiftGoesToItsPart() {
        for (const auto& [shift, planted] : {std::pair(Newsroom(5).sportShift(0), Difference::Articles),
                                             {Newsroom().sportShift(2), Difference::Model}}) {
            const double share = shift.parts.at(static_cast<std::size_t>(planted)) / shift.total();
            qInfo("%s: %.3f of %.3f", std::string(differenceKeys.at(static_cast<std::size_t>(planted))).c_str(), share,
                  shift.total());
            QVERIFY(shift.isClear() && shift.leader() == planted && share >= 0.8);
            QCOMPARE(std::accumulate(shift.parts.begin(), shift.parts.end(), 0.0), shift.total());
        }
        QVERIFY(!Newsroom().sportShift(0).isClear());
    }

    void aDislikedCategoryIsWhatHoldsAnArticleBack() {
        Newsroom room;
        const ArticleIndex sport = room.workspace->findArticle("a2").value();
        const ArticleLife life = lifeOf(room.inquiry(-9), {}, sport, {.category = "news"}, 3);
        QVERIFY(life.whole.reach.mean < 0.05 && life.rewriteGain.low > 0.1);
        QVERIFY(life.reliefs.front().drag == Drag::Topic && life.reliefs.back().places.mean == 0);
        QCOMPARE(life.offered, std::ssize(life.whole.showings));
        QCOMPARE(room.log.categoryOf[leastReaching(room.inquiry(-9), room.log.rowsOf({}), 3)], 2);
    }

    void theMainParameterIsWhatTheModelGoesBy() {
        Newsroom room;
        api::EditorialRequest request;
        request.where = {"interest=sport"};
        QVERIFY(std::abs(room.answer(api::parameters, request)["parameters"][0]["share"]["mean"].get<double>() - 1) <
                1e-5);
        for (const auto& [liking, key] : {std::pair(0, "history"), {20, "article"}}) {
            const std::vector<Parameter> found = mainParametersOf(room.inquiry(liking), room.log.rowsOf({}));
            QVERIFY(found.at(0).key == key && found[0].share.mean > 0.8);
            QVERIFY(std::abs(found[0].share.mean + found.at(1).share.mean - 1) < 1e-5);
        }
    }

    void listsByCategoryShareAreNarrowerThanTheOffer() {
        Newsroom room;
        const Json found = room.answer(api::bubble, api::BubbleRequest());
        const auto meanOf = [&](int source, const char* measure) {
            return found["sources"][source][measure]["mean"].get<double>();
        };
        QVERIFY(meanOf(0, "diversity") < meanOf(1, "diversity") - 0.1);
        QVERIFY(meanOf(3, "diversity") < meanOf(0, "diversity"));
        const Json& group = found["narrowest"].at(0);
        QVERIFY(group["theme"] == group["value"] && group["without_its_clicks"] < group["in_sample"]);
    }
};

NEWSGLASS_SUITE(EditorialTest);
#include "editorial_test.moc"
