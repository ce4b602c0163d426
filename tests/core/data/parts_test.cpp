#include "core/data/amend.h"
#include "core/data/histories.h"
#include "core/data/import.h"
#include "core/store/dataset_store.h"
#include "core/support/small_workspace.h"
#include "core/values/random.h"
#include "datasets/time_text.h"
#include "support/suite.h"
#include "support/whole_log.h"

#include <fstream>

using namespace newsglass;
using namespace newsglass::test;
using namespace std::chrono_literals;

namespace {

namespace fs = std::filesystem;

enum class Shape { Flags, Events, ClicksAlone, Mind, MindGrowing };

constexpr int articleCount = 40;
constexpr int days = 4;
const Time start = std::chrono::sys_days(2026y / 3 / 2);

struct Visit {
    int id = 0; ///< They start again each day.
    std::string reader;
    Time time;
    std::vector<int> shown;
    int clicked = 0;
    int viewed = -1; ///< An article that the reader then opens from elsewhere.
};

std::vector<Visit> randomVisits(Random& random) {
    const auto below = [&](int count) { return static_cast<int>(random.next() % count); };
    std::vector<Visit> visits;
    for (int day = 0; day < days; ++day) {
        for (int id = 1; id <= 23; ++id) {
            Visit visit{id, "U" + std::to_string(below(7)), start + 24h * day + 1h * id + 59min + 50s};
            const int first = below(articleCount);
            visit.shown = {first, (first + 1 + below(5)) % articleCount, (first + 7 + below(20)) % articleCount};
            visit.clicked = visit.shown[below(3)];
            visit.viewed = below(3) == 0 ? (first + 30) % articleCount : -1;
            visits.push_back(visit);
        }
    }
    return visits;
}

/// An export of the days from `first` to before `last`. Article 0 is in no export, and with `lateArticle`, article 1
/// is only in those that reach the last day.
struct Export {
    Shape shape = Shape::Flags;
    int first = 0;
    int last = days;
    bool lateArticle = false;

    bool holds(Time time) const { return start + 24h * first <= time && (last == days || time < start + 24h * last); }

    void writeArticles(const fs::path& folder) const {
        const bool mind = shape >= Shape::Mind;
        std::ofstream out(folder / (mind ? "news.tsv" : "articles.csv"));
        out << (mind ? "" : "id,category,subcategory,title\n");
        const char gap = mind ? '\t' : ',';
        for (int article = lateArticle && last < days ? 2 : 1; article < articleCount; ++article) {
            out << 'N' << article << gap << "topic" << article % 3 << gap << gap << "Story number " << article << '\n';
        }
    }

    void writeRows(std::ofstream& out, const Visit& visit) const {
        const auto row = [&](const std::string& id, Time time, int article, const std::string& label) {
            if (holds(time)) {
                out << id << visit.reader << ',' << isoTime(time) << ",N" << article << label << '\n';
            }
        };
        const std::string id = std::to_string(visit.id) + ",";
        for (const int article : shape == Shape::ClicksAlone ? std::vector<int>() : visit.shown) {
            row(id, visit.time, article,
                shape == Shape::Events     ? ",impression"
                : article == visit.clicked ? ",1"
                                           : ",0");
        }
        if (shape == Shape::ClicksAlone) {
            row("", visit.time, visit.clicked, "");
        } else if (shape == Shape::Events) {
            // The day's last click comes after midnight.
            row(id, visit.time + 20s, visit.clicked, ",click");
            if (visit.viewed >= 0) {
                row(",", visit.time - 30min, visit.viewed, ",click");
            }
        }
    }

    void writeMindRow(std::ofstream& out, const Visit& visit, int number) const {
        out << number << '\t' << visit.reader << '\t' << isoTime(visit.time) << "\tN0 N1" << visit.reader.back()
            << '\t';
        for (const int article : visit.shown) {
            out << 'N' << article << (article == visit.clicked ? "-1 " : "-0 ");
        }
        out << '\n';
    }

    fs::path write(const fs::path& folder, const std::vector<Visit>& visits) const {
        fs::create_directories(folder);
        writeArticles(folder);
        std::ofstream out(folder / (shape >= Shape::Mind ? "behaviors.tsv" : "log.csv"));
        out << std::array{"impression_id,user_id,time,article_id,clicked\n",
                          "impression_id,user_id,time,article_id,event\n", "user_id,time,article_id\n", "", ""}
                   .at(static_cast<int>(shape));
        for (int number = 0; const Visit& visit : visits) {
            if (shape < Shape::Mind) {
                writeRows(out, visit);
            } else if (holds(visit.time)) {
                writeMindRow(out, visit, ++number);
            }
        }
        return folder;
    }
};

/// All of a workspace's data but its splits and its impressions' ids, a line for each thing.
QStringList contentsOf(const fs::path& file) {
    const Workspace workspace = Workspace::open(file);
    const DatasetSummary dataset = workspace.summary().value();
    const auto [distinct, inHistories, inCandidates] = dataset.unknownIds;
    QStringList lines{QString("unknown: %1 %2 %3").arg(distinct).arg(inHistories).arg(inCandidates)};
    store::forEachArticle(workspace, [&](const Article& article) {
        lines << QString::fromStdString(article.id + " " + article.title + " " + article.category);
    });
    for (const SplitSummary& split : dataset.splits) {
        workspace.forEachImpression(split.name, [&](const StoredImpression& impression) {
            std::string line = isoTime(impression.time) + " " + impression.reader;
            for (std::size_t place = 0; place < impression.candidates.size(); ++place) {
                line += " " + workspace.article(impression.candidates[place])->id +
                        (impression.clicked[place] != 0 ? "+" : "-");
            }
            for (std::size_t place = 0; place < impression.history.size(); ++place) {
                line += " " + workspace.article(impression.history[place])->id + "@" +
                        (impression.historyTimes.empty() ? "" : isoTime(impression.historyTimes[place]));
            }
            lines << QString::fromStdString(line);
        });
    }
    lines.sort();
    return lines;
}

} // namespace

class PartsTest : public QObject {
    Q_OBJECT

private slots:
    void importingInPartsGivesTheDatasetOfImportingAtOnce_data() {
        QTest::addColumn<int>("shape");
        for (int shape = 0; const char* name : {"flags", "events", "clicks alone", "MIND", "MIND, growing"}) {
            QTest::newRow(name) << shape++;
        }
    }

    void importingInPartsGivesTheDatasetOfImportingAtOnce() {
        QFETCH(int, shape);
        const auto kind = static_cast<Shape>(shape);
        LogOptions options{.histories = kind == Shape::MindGrowing ? std::optional(Histories::Growing) : std::nullopt};
        options.allowLeftOut = kind == Shape::Events; // A quarter of those clicks are made elsewhere.
        using Parts = std::vector<std::pair<int, int>>;
        // A click after midnight finds its showing only in an export that overlaps.
        std::vector<Parts> cuts{{{0, 2}, {1, 3}, {2, 4}}, {{0, 1}, {0, 4}, {1, 3}}};
        if (kind != Shape::Events) {
            cuts.push_back({{0, 1}, {1, 2}, {2, 4}});
        }
        // A day that comes late cannot change which candidates were sampled, or the order of clicks without times.
        if (kind == Shape::Flags || kind == Shape::Mind) {
            cuts.push_back({{0, 1}, {2, 4}, {1, 2}});
        }
        for (std::uint64_t seed = 1; const Parts& parts : cuts) {
            const QTemporaryDir temporary;
            const fs::path folder = temporary.path().toStdString();
            Random random(seed++);
            const std::vector<Visit> visits = randomVisits(random);
            const bool late = kind <= Shape::Events;
            importLog(folder / "whole", Export{kind, 0, days, late}.write(folder / "all", visits), options);
            for (int number = 0; const auto& [first, last] : parts) {
                const fs::path log = Export{kind, first, last, late}.write(folder / std::to_string(number), visits);
                if (number++ == 0) {
                    importLog(folder / "parts", log, options);
                } else {
                    QVERIFY(addLog(folder / "parts", log).ledger.addsUp());
                }
            }
            const QStringList expected = contentsOf(folder / "whole");
            QCOMPARE(contentsOf(folder / "parts"), expected);

            const Addition again = addLog(folder / "parts", folder / "all");
            QVERIFY(again.isEmpty() && again.skipped > 80 && again.ledger.leftOut.contains(LeftOut::AlreadyStored));
            QCOMPARE(contentsOf(folder / "parts"), expected);
        }
    }

    void addingTheSameLogAgainAddsNothingAndSaysSo() {
        const QTemporaryDir folder;
        const fs::path file = folder.filePath("w").toStdString();
        importLog(file, NEWSGLASS_FIXTURES "/logs/overlap-add/log");
        const Addition again = addLog(file, NEWSGLASS_FIXTURES "/logs/overlap-add/log");
        QCOMPARE(again.text(), "Nothing was added. 24 impressions were already stored.");
        QCOMPARE(again.ledger.leftOut.at(LeftOut::AlreadyStored), 96);
        QVERIFY(again.ledger.addsUp());
        QCOMPARE(Workspace::open(file).summary()->splits.size(), 2U);
    }

    void aPublishedHistoryTakesInTheEarlierClicksThatItLacks() {
        const auto grown = [](std::optional<Histories> wanted) {
            const Impression first{.reader = "R",
                                   .time = start,
                                   .history = {0},
                                   .historyTimes = {start - 1h},
                                   .candidates = {1, 2, 3},
                                   .clicked = {1, 1, 0}};
            // The next week's published history has one of those clicks, at the time when the article was opened.
            const Impression next{.reader = "R",
                                  .time = start + 24h,
                                  .history = {0, 2},
                                  .historyTimes = {start - 1h, start + 9s},
                                  .candidates = {3, 0},
                                  .clicked = {1, 0}};
            SpooledLog log{{.articles = {{"a"}, {"b"}, {"c"}, {"d"}},
                            .splits = {{"train", true, {first}}, {"dev", true, {next}}}}};
            log.format = LogFormat::Ebnerd;
            log.spoolSplits();
            settleHistories(log, wanted, {});
            const Dataset dataset = wholeOf(std::move(log));
            return std::pair(dataset.splits[0].impressions[0].history, dataset.splits[1].impressions[0].history);
        };
        using History = std::vector<ArticleIndex>;
        QCOMPARE(grown({}), std::pair(History{0}, History{0, 1, 2}));
        QCOMPARE(grown(Histories::Fixed), std::pair(History{0}, History{0, 2}));
    }
};

NEWSGLASS_SUITE(PartsTest);
#include "parts_test.moc"
