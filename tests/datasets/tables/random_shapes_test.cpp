// One log, written in random shapes, gives one dataset or a question, and never another dataset.

#include "datasets/log_outline.h"
#include "datasets/log_plan.h"
#include "datasets/plain_text.h"
#include "datasets/scratch_folder.h"
#include "datasets/written_files.h"
#include "support/replaced.h"
#include "support/suite.h"
#include "support/whole_log.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <map>
#include <random>

using namespace newsglass;
using namespace std::chrono_literals;
using test::ReadLog;

namespace {

using Strings = std::vector<std::string>;

constexpr int articleCount = 15;
constexpr int days = 3;
constexpr int perDay = 5;

struct Dice {
    std::mt19937 engine;

    int below(std::size_t count) { return static_cast<int>(engine() % count); }
    bool chance() { return below(2) == 0; }
    std::string oneOf(const Strings& choices) { return choices[below(choices.size())]; }
};

struct Shown {
    int day = 0;
    int number = 0; ///< Within its day.
    std::string reader;
    Time time;
    Strings articles;
    std::string clicked; ///< Or empty.
};

std::vector<Shown> inventLog(Dice& dice) {
    std::vector<Shown> log;
    for (int place = 0; place < days * perDay; ++place) {
        Shown one{place / perDay, place % perDay + 1, "U" + std::to_string(dice.below(3))};
        one.time = Time(1'713'772'800s) + 24h * one.day + 7min * one.number;
        for (const int size = 2 + dice.below(3); std::ssize(one.articles) < size;) {
            one.articles.push_back("A" + std::to_string(dice.below(articleCount)));
            keepDistinct(one.articles);
        }
        one.clicked = dice.below(5) > 0 ? dice.oneOf(one.articles) : "";
        log.push_back(one);
    }
    return log;
}

/// What ReadLog::outline must give.
QStringList outlineOf(std::vector<Shown> log) {
    QStringList lines;
    std::map<std::string, std::string> histories;
    for (Shown& one : log) {
        std::string line =
            (lines.size() < days * perDay * 4 / 5 ? "train " : "dev ") + one.reader + " " + isoTime(one.time) + ":";
        std::ranges::sort(one.articles, idLess);
        for (const std::string& article : one.articles) {
            line += " " + article + (article == one.clicked ? "+" : "");
        }
        lines.append(QString::fromStdString(line + " after" + histories[one.reader]));
        histories[one.reader] += one.clicked.empty() ? "" : " " + one.clicked;
    }
    return lines;
}

class ShapeWriter {
public:
    enum Shape {
        Flags,
        WordsInPlace,
        Stream,
        TwoTables,
        ClicksById,
        Lists,
        ListOfFlags,
        Personalize,
        HeadsAndItems,
        Count
    };

    ShapeWriter(Dice& dice, const std::vector<Shown>& log) : m_dice(dice) {
        for (const Shown& one : log) {
            add(one);
        }
        // Not in every shape are all rows events.
        if (m_shape == Stream || m_shape == WordsInPlace) {
            addRow(m_events, log[0], log[0].time + 1min, {{m_article, "A1"}, {m_label, "share"}});
        }
    }

    std::int64_t rows() const { return m_rows; }

    void write(const test::ScratchFolder& folder) {
        std::vector<Row> articles;
        articles.reserve(articleCount);
        for (int article = 0; article < articleCount; ++article) {
            articles.push_back({{"id", "A" + std::to_string(article)},
                                {"headline", "Story \"" + std::to_string(article) + "\", in full"}});
        }
        m_files["articles"] = articles;
        m_files["authors"] = {{{"id", "1"}, {"name", "Ada"}}};
        std::vector<test::Packed> packed;
        for (auto& [name, rows] : m_files) {
            std::ranges::shuffle(rows, m_dice.engine);
            packed.push_back(save(name, rows, folder));
        }
        if (const std::string archive = m_dice.oneOf({"", "", ".zip", ".tar.gz"}); !archive.empty()) {
            test::writeArchive(folder.path() / "log" / ("export" + archive), packed);
            return;
        }
        for (const auto& [name, bytes] : packed) {
            const std::string ending = m_dice.oneOf({"", "", ".gz", ".bz2", ".zst"});
            ending.empty() ? void(folder.write("log/" + name, bytes))
                           : test::writeArchive(folder.path() / "log" / (name + ending), {{"", bytes}});
        }
    }

private:
    using Row = std::map<std::string, std::string>; ///< A list's items end with "|".

    std::string timeText(Time time) const {
        const std::int64_t seconds = time.time_since_epoch() / 1s;
        const Strings spellings{isoTime(time), std::to_string(seconds), std::to_string(seconds * 1000),
                                test::replaced(isoTime(time + 2h), " ", "T") + "+02:00"};
        return spellings[m_spelling];
    }

    /// Without a time, the row has no reader either.
    void addRow(const std::string& table, const Shown& one, std::optional<Time> time, Row row) {
        if (time) {
            row.insert({{m_reader, one.reader}, {m_time, timeText(*time)}});
        }
        if (m_ids > 0) {
            row[m_impression] = std::to_string(one.number + (m_ids == 1 ? 0 : 100 * one.day));
        }
        const std::string day = "2024-04-2" + std::to_string(2 + one.day);
        m_files[Strings{table, table + "-" + day, table + "/dt=" + day + "/part-0"}[m_cut]].push_back(row);
        ++m_rows;
    }

    void add(const Shown& one) {
        const Time later = one.time + 1s * (1 + m_dice.below(200));
        std::string flags;
        for (const std::string& article : one.articles) {
            const bool clicked = article == one.clicked;
            flags += clicked ? "1|" : "0|";
            const std::string flag = m_flags[clicked ? 1 : 0];
            const std::string word = m_words[clicked && m_shape == WordsInPlace ? 1 : 0];
            if (m_shape == Flags || m_shape == HeadsAndItems) {
                addRow(m_shape == Flags ? m_events : "served", one,
                       m_shape == Flags ? std::optional(one.time) : std::nullopt,
                       {{m_article, article}, {m_flag, flag}});
            } else if (m_shape == WordsInPlace || m_shape == Stream) {
                addRow(m_events, one, one.time, {{m_article, article}, {m_label, word}});
            } else if (m_shape == TwoTables || m_shape == ClicksById) {
                addRow(m_showings, one, one.time, {{m_article, article}});
            }
        }
        const std::string list = joined(one.articles, "|") + "|";
        if (m_shape == Lists) {
            addRow(m_events, one, one.time,
                   {{"article_ids", list}, {"clicked_ids", one.clicked.empty() ? "" : one.clicked + "|"}});
        } else if (m_shape == ListOfFlags) {
            addRow(m_events, one, one.time, {{"candidates", list}, {"labels", flags}});
        } else if (m_shape == Personalize) {
            addRow(m_events, one, one.time, {{"IMPRESSIONS", list}, {m_article, one.clicked}});
        } else if (m_shape == HeadsAndItems) {
            addRow("requests", one, one.time, {});
        } else if (m_shape == Stream && !one.clicked.empty()) {
            addRow(m_events, one, later, {{m_article, one.clicked}, {m_label, m_words[1]}});
        } else if ((m_shape == TwoTables || m_shape == ClicksById) && !one.clicked.empty()) {
            addRow("clicks", one, m_shape == TwoTables ? std::optional(later) : std::nullopt,
                   {{m_article, one.clicked}});
        }
    }

    static std::string jsonOf(const std::vector<Row>& rows) {
        std::string text;
        for (const Row& row : rows) {
            QJsonObject object;
            for (const auto& [name, value] : row) {
                const QString own = QString::fromStdString(value);
                const QJsonValue typed =
                    own.endsWith('|') ? QJsonValue(QJsonArray::fromStringList(own.split('|', Qt::SkipEmptyParts)))
                                      : own;
                const QStringList path = QString::fromStdString(name).split('.');
                object[path[0]] = path.size() == 1 ? typed : QJsonObject{{path[1], typed}};
            }
            text += QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString() + "\n";
        }
        return text;
    }

    static std::string delimitedOf(const std::vector<Row>& rows, const std::string& separator) {
        std::string text;
        for (const auto& [name, value] : rows.front()) {
            text += (text.empty() ? "" : separator) + name;
        }
        for (const Row& row : rows) {
            Strings fields;
            for (const auto& [name, value] : row) {
                fields.push_back('"' + test::replaced(value.substr(0, value.find_last_not_of('|') + 1), "\"", "\"\"") +
                                 '"');
            }
            text += "\n" + joined(fields, separator);
        }
        return text + "\n";
    }

    test::Packed save(const std::string& name, const std::vector<Row>& rows, const test::ScratchFolder& folder) {
        if (m_format == ".jsonl") {
            return {name + m_format, jsonOf(rows)};
        }
        if (m_format != ".parquet") {
            return {name + m_format, delimitedOf(rows, m_format == ".tsv" ? "\t" : m_dice.oneOf({",", ";"}))};
        }
        test::writeParquet(folder.write("draft.csv", delimitedOf(rows, ",")), folder.path() / "draft.parquet");
        std::ifstream written(folder.path() / "draft.parquet", std::ios::binary);
        return {name + m_format, {std::istreambuf_iterator<char>(written), {}}};
    }

    Dice& m_dice;
    Shape m_shape = static_cast<Shape>(m_dice.below(Count));
    /// None, restarting each day, or unique.
    int m_ids = m_shape == ClicksById || m_shape == HeadsAndItems ? 1 + std::min(m_dice.below(4), 1) : m_dice.below(3);
    int m_cut = m_dice.below(3);
    int m_spelling = m_dice.below(4);
    std::string m_format = m_dice.oneOf({".csv", ".tsv", ".jsonl", ".parquet"});
    std::string m_events = m_dice.oneOf({"events", "interactions", "data/raw/export"});
    std::string m_showings = m_dice.oneOf({"impressions", "served", "widget"});
    std::string m_reader = m_dice.oneOf({"user_id", "Visitor ID", "user.id"});
    std::string m_article = m_dice.oneOf({"article_id", "itemId", "teaser_target"});
    std::string m_time = m_dice.oneOf({"timestamp", "ts", "logged_at"});
    std::string m_impression = m_dice.oneOf({"impression_id", "recommendation_id"});
    std::string m_flag = m_dice.oneOf({"clicked", "label", "is_click", "got_click", "outcome"});
    std::string m_label = m_dice.oneOf({"event", "event_name", "kind"});
    Strings m_flags = m_dice.chance() ? Strings{"0", "1"} : Strings{"False", "True"};
    Strings m_words = m_dice.chance() ? Strings{"impression", "click"} : Strings{"teaserShown", "TEASER_CLICKED"};
    std::map<std::string, std::vector<Row>> m_files;
    std::int64_t m_rows = 0;
};

} // namespace

class RandomShapesTest : public QObject {
    Q_OBJECT

private slots:
    void everyShapeGivesTheSameDatasetOrAQuestion() {
        const int shapes =
            qEnvironmentVariableIsSet("NEWSGLASS_SHAPES") ? qEnvironmentVariableIntValue("NEWSGLASS_SHAPES") : 200;
        int questions = 0;
        for (int seed = 0; seed < shapes; ++seed) {
            Dice dice{std::mt19937(seed)};
            const std::vector<Shown> log = inventLog(dice);
            const test::ScratchFolder folder;
            ShapeWriter writer(dice, log);
            writer.write(folder);
            try {
                const ReadLog read(folder.path() / "log");
                if (read.outline() != outlineOf(log)) {
                    qWarning("Seed %d", seed);
                }
                QCOMPARE(read.outline(), outlineOf(log));
                QVERIFY2(read.ledger.addsUp() && read.ledger.rows == writer.rows(), qPrintable(read.sum()));
                QCOMPARE(read.dataset.articles.at(7).title, "Story \"7\", in full");
            } catch (const OpenQuestion& question) {
                QVERIFY2(QString(question.what()).contains("--"), question.what());
                if (qEnvironmentVariableIsSet("NEWSGLASS_SHAPES")) {
                    qInfo("Seed %d: %s", seed, question.what());
                }
                ++questions;
            } catch (const Error& error) {
                QFAIL(qPrintable(QString("Seed %1: ").arg(seed) + error.what()));
            }
        }
        QVERIFY2(questions < shapes / 5, qPrintable(QString::number(questions)));
    }

    void theOrderOfRowsAndFilesChangesNothing() {
        Dice dice{std::mt19937(1)};
        for (const char* label : {",clicked", ""}) {
            // Many rows share a time, and some name articles that are not known.
            Strings rows;
            for (int row = 0; row < 600; ++row) {
                const int moment = row / (*label == '\0' ? 1 : 4);
                rows.push_back("U" + std::to_string(moment % 7) + "," +
                               std::to_string(1'700'000'000 + moment / 7 * 600) + "," +
                               std::to_string(dice.below(105)) + "," + dice.oneOf({"phone", "phone", "phone", ""}) +
                               (*label == '\0' ? ""
                                : row % 4 == 0 ? ",1"
                                               : ",0"));
            }
            Strings articles{"7,A shorter one"};
            for (int article = 0; article < 100; ++article) {
                articles.push_back(std::to_string(article) + ",The story of " + std::to_string(article));
            }
            std::optional<Dataset> first;
            for (int order = 0; order < 4; ++order) {
                std::ranges::shuffle(rows, dice.engine);
                std::ranges::shuffle(articles, dice.engine);
                const test::ScratchFolder folder;
                folder.write("log/articles.csv", "id,title\n" + joined(articles, "\n"));
                const std::string header = std::string("reader,time,article,device") + label + "\n";
                folder.write("log/events-1.csv", header + joined(std::span(rows).first(200), "\n"));
                folder.write("log/events-2.csv", header + joined(std::span(rows).subspan(200), "\n"));
                const Dataset dataset = readLog(folder.path() / "log");
                QVERIFY(dataset == first.value_or(dataset));
                first = dataset;
            }
        }
    }
};

NEWSGLASS_SUITE(RandomShapesTest);
#include "random_shapes_test.moc"
