#include "core/analysis/evaluate/example.h"
#include "core/analysis/overview/accuracy.h"
#include "core/analysis/overview/exposure.h"
#include "core/data/import.h"
#include "core/explain/audit.h"
#include "core/explain/question.h"
#include "core/recommend/baselines.h"
#include "core/recommend/evaluate.h"
#include "core/recommend/feed.h"
#include "core/support/small_workspace.h"
#include "core/values/random.h"
#include "datasets/joined.h"
#include "support/suite.h"

#include <fstream>

using namespace newsglass;
using namespace newsglass::overview;
using namespace newsglass::test;

namespace {

namespace fs = std::filesystem;
using Lines = std::vector<std::string>;

constexpr int articles = 40;

struct Visit {
    std::string id;
    std::string reader;
    int hour = 0;
    Lines history; ///< For MIND's layout; a table's is built from the clicks.
    std::vector<std::pair<std::string, bool>> shown;
};

/// Full of ties: three categories, readers without a history, several clicks at once, and many visits in each hour.
/// The clicks come first.
std::vector<Visit> madeUpVisits(Random& random) {
    std::vector<Visit> visits;
    Lines ids(articles);
    std::ranges::generate(ids, [number = 0]() mutable { return "N" + std::to_string(number++); });
    for (int reader = 0; reader < 70; ++reader) {
        random.shuffle(ids);
        const Lines history(ids.begin(), ids.begin() + (reader % 4) * 2);
        for (int hour = 1; hour < 9; hour += 1 + static_cast<int>(random.below(3))) {
            Visit& visit = visits.emplace_back(
                Visit{std::to_string(visits.size() + 1), "U" + std::to_string(reader), hour, history});
            random.shuffle(ids);
            for (std::size_t place = 0, clicks = 1 + random.below(2); place < 11; ++place) {
                visit.shown.emplace_back(ids[place], place < clicks);
            }
        }
    }
    return visits;
}

enum class RowLayout { Mind, Table, TableWithoutIds, ClicksAlone };

/// With `shuffler`, the articles, the rows and each row's candidates are in an order of its choosing.
void writeLog(const fs::path& folder, std::vector<Visit> visits, RowLayout layout, Random* shuffler) {
    const auto write = [&](const char* name, const char* header, Lines lines) {
        if (shuffler != nullptr) {
            shuffler->shuffle(lines);
        }
        std::ofstream(folder / name) << header << joined(lines, "\n") << '\n';
    };
    const std::array<std::string, 7> words{"ferry", "soup", "final", "strike", "bread", "league", "harbour"};
    const bool mind = layout == RowLayout::Mind;
    Lines news;
    for (int i = 0; i < articles; ++i) {
        const std::string title = words[i % 7] + " " + words[i / 7] + " w" + std::to_string(i);
        news.push_back(joined(Lines{"N" + std::to_string(i), words[i % 3], words[i % 5], title}, mind ? "\t" : ","));
    }
    Lines rows;
    for (Visit& visit : visits) {
        if (shuffler != nullptr) {
            shuffler->shuffle(visit.shown);
        }
        if (layout == RowLayout::ClicksAlone) {
            std::erase_if(visit.shown, [](const auto& each) { return !each.second; });
        }
        const std::string hour = std::to_string(visit.hour);
        Lines listed;
        for (const auto& [article, clicked] : visit.shown) {
            listed.push_back(mind ? article + (clicked ? "-1" : "-0")
                                  : (layout == RowLayout::Table ? visit.id + "," : "") + visit.reader +
                                        ",2024-04-22 0" + hour + ":00:00," + article + (clicked ? ",1" : ",0"));
        }
        if (mind) {
            listed = {joined(Lines{visit.id, visit.reader, "11/13/2019 " + hour + ":00:00 AM",
                                   joined(visit.history, " "), joined(listed, " ")},
                             "\t")};
        }
        rows.insert(rows.end(), listed.begin(), listed.end());
    }
    fs::create_directories(folder);
    write(mind ? "news.tsv" : "articles.csv", mind ? "" : "article_id,category,subcategory,title\n", news);
    write(mind ? "behaviors.tsv" : "events.csv",
          mind                         ? ""
          : layout == RowLayout::Table ? "impression_id,user_id,timestamp,article_id,clicked\n"
                                       : "user_id,timestamp,article_id,clicked\n",
          rows);
}

/// What a workspace reports, by name. No key is in it, since keys do follow the file.
class Results {
public:
    explicit Results(const fs::path& file) : workspace_(Workspace::open(file)) {
        for (const std::string model : {"nrms", "digat"}) {
            Training training = Training::start(workspace_, SmallWorkspace::request(model), {});
            while (training.advance()) {
            }
            const Run run = workspace_.run(training.run());
            numbers["training"].insert(numbers["training"].end(), {*run.validationAuc, run.test->auc, run.test->mrr,
                                                                   run.test->ndcg5, run.test->ndcg10});
        }
        survey();
        explore();
    }

    std::map<std::string, std::vector<double>> numbers;
    std::map<std::string, Lines> lists;

private:
    std::string idOf(ArticleIndex article) const { return workspace_.article(article)->id; }
    std::string nameOf(ImpressionKey key) const {
        const StoredImpression impression = workspace_.impression(key);
        return impression.reader + " " + std::to_string(impression.time.time_since_epoch().count());
    }

    void add(const Accuracy& accuracy) {
        for (const auto& [mean, low, high] : accuracy.metrics) {
            numbers["accuracy"].insert(numbers["accuracy"].end(), {mean, low, high});
        }
    }

    void survey() {
        const LogTable log = readLogTable(workspace_, devSplit);
        const Rows rows = log.rowsOf({});
        std::optional<SplitResults> first;
        for (const RecommenderId& recommenderId : recommenderIdsOf(workspace_.recommenders(), {})) {
            const SplitResults results = splitResultsOf(workspace_, log, recommenderId);
            first = first.value_or(results);
            add(accuracyOf(log, rows, {&results}));
            for (const Facet& facet : log.facets) {
                for (const SliceAccuracy& slice : accuracyBy(log, {}, facet, {&results}, {&*first})) {
                    lists["slices"].push_back(slice.name);
                    add(slice.own);
                    add(slice.lead);
                }
            }
            const Exposure exposure =
                exposuresOf(log, rows, std::array{Source{Source::Kind::Recommended, &results}})[0];
            numbers["exposure"].insert(numbers["exposure"].end(),
                                       {exposure.coverage, exposure.gini, exposure.diversity.value()});
            std::ranges::copy(exposure.byCategory, std::back_inserter(numbers["exposure"]));
            numbers["agreement"].push_back(concordOf(rows, results, *first).overlap);
            for (const ArticleIndex leader : exposure.leaders(log, articles)) {
                lists["leaders"].push_back(idOf(leader));
            }
            for (const Pick& pick : sampleOf(worstFirst(rows, results, 1), 10)) {
                lists["picks"].push_back(nameOf(log.keys[pick.row]) + " " + idOf(pick.candidate));
            }
        }
    }

    void explore() {
        TrainedRecommender run = TrainedRecommender::load(workspace_, 1);
        for (const ImpressionKey key : workspace_.sampleImpressions(devSplit, 12)) {
            const StoredImpression impression = workspace_.impression(key);
            lists["sample"].push_back(nameOf(key));
            const Impression feed = feedOf(workspace_, impression, pastOf(workspace_, impression, Moment::After));
            for (const Case& ranked : {workspace_.caseOf(impression), workspace_.caseOf(feed)}) {
                const std::vector<int> order = orderOf(run.score(ranked), ranked.candidates);
                for (const int place : order) {
                    lists["rankings"].push_back(ranked.candidates[place]->id);
                }
                const Question question{ranked, static_cast<std::size_t>(order.front()), {}, seedOf(impression)};
                for (const std::size_t place : question.references()) {
                    lists["references"].push_back(ranked.candidates[place]->id);
                }
            }
        }
        for (const ImpressionHit& hit : workspace_.search({"ferry"})) {
            lists["search"].push_back(nameOf(hit.key) + " " + hit.headline);
        }
        lists["example"] = {nameOf(tellingExample(workspace_)->impression),
                            idOf(tellingExample(workspace_)->candidate)};
        const Estimate lead = audit(run, workspace_, {.sample = 2}).find(Method::Shapley)->overRandom;
        numbers["audit"] = {lead.mean, lead.low, lead.high};
    }

    Workspace workspace_;
};

} // namespace

class RowOrderTest : public QObject {
    Q_OBJECT

private slots:
    void shufflingALogChangesNoResult_data() {
        QTest::addColumn<int>("layout");
        QTest::newRow("MIND") << static_cast<int>(RowLayout::Mind);
        QTest::newRow("a table") << static_cast<int>(RowLayout::Table);
        QTest::newRow("a table without impression ids") << static_cast<int>(RowLayout::TableWithoutIds);
        QTest::newRow("clicks alone") << static_cast<int>(RowLayout::ClicksAlone);
    }

    void shufflingALogChangesNoResult() {
        QFETCH(int, layout);
        Random random(layout);
        const std::vector<Visit> visits = madeUpVisits(random);
        const QTemporaryDir folder;
        const auto resultsOf = [&](const QString& name, Random* shuffler) {
            const fs::path log = folder.filePath(name).toStdString();
            writeLog(log, visits, static_cast<RowLayout>(layout), shuffler);
            importLog(log.string() + ".newsglass", log, {}, {});
            return Results(log.string() + ".newsglass");
        };
        const Results plain = resultsOf("plain", nullptr);
        const Results shuffled = resultsOf("shuffled", &random);
        QCOMPARE_GT(plain.lists.at("slices").size(), 20U);
        for (const auto& [name, numbers] : plain.numbers) {
            QVERIFY2(gap(numbers, shuffled.numbers.at(name)) < tolerance, name.c_str());
        }
        for (const auto& [name, list] : plain.lists) {
            QVERIFY2(list == shuffled.lists.at(name), name.c_str());
        }
    }

    void clicksThatComeFirstDoNotFlatterAReaderWithoutHistory() {
        Random random(1);
        const QTemporaryDir folder;
        const fs::path log = folder.filePath("log").toStdString();
        std::vector<Visit> visits = madeUpVisits(random);
        for (Visit& visit : visits) {
            visit.history.clear();
            visit.shown.resize(4);
        }
        writeLog(log, visits, RowLayout::Mind, nullptr);
        importLog(log / "w.newsglass", log, {}, {});
        const Workspace tied = Workspace::open(log / "w.newsglass");
        const Metrics chance = evaluateSplit(tied, devSplit, *loadBaseline(tied, categoryShareKey)).mean.value();
        QCOMPARE(chance.auc, 0.5);
        QCOMPARE(chance.mrr, (1 + 1 / 2.0 + 1 / 3.0 + 1 / 4.0) / 4);
    }
};

NEWSGLASS_SUITE(RowOrderTest);
#include "row_order_test.moc"
