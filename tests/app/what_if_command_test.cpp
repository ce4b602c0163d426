#include "core/api/requests.h"
#include "core/values/json.h"
#include "support/suite.h"

#include <QFloat16> // Completes a type that the JSON library asks about.
#include <QProcess>
#include <QTemporaryDir>

using namespace newsglass;

/// The command line's what-if options, against the same edits made as the window makes them.
class WhatIfCommandTest : public QObject {
    Q_OBJECT

    using ScoresById = std::map<std::string, float>;

    QTemporaryDir folder_;
    QString file_ = folder_.filePath("w.newsglass");
    api::Client client_{file_.toStdString(), "cpu"};
    Scene scene_;

    /// A failure gives its message.
    Json json(const QString& command, const std::vector<std::string>& options) const {
        QStringList arguments{command, file_, "--json", "--device", "cpu", "--impression", "1"};
        std::ranges::transform(options, std::back_inserter(arguments), QString::fromStdString);
        QProcess process;
        process.start(NEWSGLASS_CLI, arguments);
        process.waitForFinished(-1);
        return process.exitCode() == 0 ? Json::parse(process.readAllStandardOutput().toStdString())
                                       : Json{{"error", process.readAllStandardError().toStdString()}};
    }

    void compare(const std::string& model, std::vector<std::string> options, const WhatIf& whatIf) {
        options.insert(options.end(), {"--model", model});
        const Json report = json("rank", options);
        QVERIFY2(report.contains("ranking"), textOf(report).c_str());
        ScoresById printed;
        for (const Json& row : report["ranking"]) {
            printed[row["article"]] = row["score"];
        }
        QVERIFY(printed == scoresUnder(model, whatIf));
        QVERIFY(printed != scoresUnder(model, {}));
    }

    ScoresById scoresUnder(const std::string& model, const WhatIf& whatIf) {
        Recommender& recommender = client_.recommender(client_.workspace().activeRun(model).value());
        const Case edited = whatIf.applyTo(scene_.with(whatIf.written).logged, recommender.window());
        ScoresById scores;
        for (std::size_t place = 0; const float score : recommender.score(edited)) {
            scores[edited.candidates[place++]->id] = score;
        }
        return scores;
    }

private slots:
    void initTestCase() {
        QVERIFY(QFile::copy(NEWSGLASS_SOURCE "/tests/fixtures/format_2.sqlite", file_));
        scene_ = loadScene(client_.workspace(), client_.workspace().impression(devSplit, "1"), SceneScope::Impression);
    }

    void clicksAreAddedMovedAndLeftOut() {
        const Case& logged = scene_.logged;
        const std::string latest = logged.history.back()->id;
        const std::string added = logged.candidates[0]->id;
        WhatIf whatIf;
        whatIf.addClick(logged, logged.candidates[0]);
        whatIf.moveClick(logged, logged.history.size(), logged.history.size() - 2);
        whatIf.leftOut = {latest};
        compare("deepvt", {"--add-click", added, "--move-click", added, "3", "--without", latest}, whatIf);
    }

    void articlesAreEditedAndWritten() {
        const Article& first = *scene_.logged.candidates[0];
        const std::string title = scene_.logged.history.back()->title;
        Article version = first;
        version.title = "Ferry crews, again";
        WhatIf whatIf{.written = {std::make_shared<const Article>(Article{.id = "mine", .title = title})}};
        whatIf.edit(first, version);
        for (const char* model : {"nrms", "title-tfidf"}) {
            compare(model, {"--edit", first.id, "title", version.title, "--write", "mine", title}, whatIf);
        }
        const Json why = json("explain", {"--model", "title-tfidf", "--write", "mine", title, "--article", "mine"});
        QVERIFY2(why.value("rank", 0) == 1 && why["clicks"][0]["title"] == title, textOf(why).c_str());
    }

    void aNewReaderDeclaresInterests() {
        const std::string category = scene_.logged.candidates[0]->category;
        WhatIf whatIf;
        whatIf.resetReader(true);
        whatIf.interests = {{category}};
        compare("gazrec", {"--new-reader", "--interests", category}, whatIf);
    }

    void anEditThatCanMeanNothingIsRefused() {
        const std::string id = scene_.logged.candidates[0]->id;
        const auto refuses = [&](std::vector<std::string> options, const char* cause) {
            options.insert(options.end(), {"--model", "category-share"});
            return json("rank", options).value("error", "").find(cause) != std::string::npos;
        };
        QVERIFY(refuses({"--edit", id, "colour", "red"}, "not \"colour\""));
        QVERIFY(refuses({"--write", id, "Twice"}, "an id of its own"));
        QVERIFY(refuses({"--add-click", "nothing"}, "There is no article nothing"));
        QVERIFY(refuses({"--move-click", scene_.logged.history[0]->id, "0"}, "a place from 1"));
        QVERIFY(refuses({"--intervene", "zero:title_attention,1"}, "no internals"));
    }
};

NEWSGLASS_SUITE(WhatIfCommandTest);
#include "what_if_command_test.moc"
