#include "core/data/erase.h"
#include "core/data/import.h"
#include "core/explain/explain.h"
#include "core/models/digat/digat_picture.h"
#include "core/recommend/baselines.h"
#include "core/runtime/preparation.h"
#include "core/store/run_store.h"
#include "core/support/small_workspace.h"
#include "core/text/language/language_store.h"
#include "support/suite.h"
#include "support/tiny_language_model.h"

#include <numeric>

using namespace newsglass;
using namespace newsglass::test;

namespace {

double dot(std::span<const float> a, std::span<const float> b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

const TrainRequest request = SmallWorkspace::request("digat", {{"similarity", "language_model"}, {"neighbours", "3"}});

} // namespace

class LanguageUseTest : public QObject {
    Q_OBJECT

    ScratchFolder scratch_;
    const language::SentenceEncoder encoder_{TinyLanguageModel().files()};
    std::vector<Article> articles_;

    /// The model's folder is gone by the time this returns.
    Workspace imported(const std::string& name, bool forWords,
                       const std::optional<std::filesystem::path>& vectors = {}) {
        const ScratchFolder passing;
        importLog(scratch_.path() / name, scratch_.path() / "log", {}, vectors, {},
                  LanguageChoice{TinyLanguageModel().saveIn(passing), forWords});
        return Workspace::open(scratch_.path() / name);
    }

    /// The mean of the four cosines.
    double similarity(const Article& a, const Article& b) const {
        double sum = 0;
        for (const std::string& one : {a.title, a.abstract.empty() ? a.title : a.abstract}) {
            for (const std::string& other : {b.title, b.abstract.empty() ? b.title : b.abstract}) {
                sum += dot(encoder_.encode({&one, 1}), encoder_.encode({&other, 1}));
            }
        }
        return sum / 4;
    }

    std::vector<std::string> nearestTo(const Article& root) const {
        std::map<double, std::string, std::greater<>> ranked;
        for (const Article& other : articles_) {
            if (other.id != root.id) {
                ranked[similarity(root, other)] = other.id;
            }
        }
        std::vector<std::string> ids;
        for (auto place = ranked.begin(); ids.size() < 3; ++place) {
            ids.push_back(place->second);
        }
        return ids;
    }

private slots:
    void initTestCase() {
        Random random(1);
        const auto word = [&] { return std::string(3 + random.below(4), static_cast<char>('a' + random.below(26))); };
        std::string news;
        std::string behaviours;
        for (int i = 0; i < 20; ++i) {
            const Article& article = articles_.emplace_back(Article{.id = "N" + std::to_string(i),
                                                                    .category = "news",
                                                                    .title = word() + " " + word(),
                                                                    .abstract = i % 2 == 0 ? "" : word() + " 北"});
            news += article.id + "\tnews\t\t" + article.title + "\t" + article.abstract + "\t\t[]\t[]\n";
            behaviours += QString("%1\tU%1\t11/9/2019 9:05:58 AM\tN%1 N%2\tN%3-1 N%4-0\n")
                              .arg(i)
                              .arg((i + 5) % 20)
                              .arg((i + 9) % 20)
                              .arg((i + 14) % 20)
                              .toStdString();
        }
        for (const std::string split : {"log/train", "log/dev"}) {
            scratch_.write(split + "/news.tsv", news);
            scratch_.write(split + "/behaviors.tsv", behaviours);
        }
    }

    void wordVectorsKeepTheModelsDistances() {
        const Workspace workspace = imported("words", true);
        const VectorSummary summary = workspace.summary()->vectors;
        QCOMPARE(summary.file, "tiny");
        QVERIFY(summary.coverage > 0.8 && summary.coverage < 1);

        const Lexicon lexicon = store::datasetLexicon(workspace);
        const auto row = [&](const std::string& word) { return lexicon.vectors().row(lexicon.find(word)); };
        const auto squared = [](std::span<const float> a, std::span<const float> b) {
            return dot(a, a) + dot(b, b) - 2 * dot(a, b);
        };
        const auto stretch = [&](const std::string& a, const std::string& b) {
            return squared(row(a), row(b)) / squared(encoder_.encode({&a, 1}), encoder_.encode({&b, 1}));
        };
        // No article has "zeppelin" or "q". All eight axes are kept, so distances only scale.
        QVERIFY(std::abs(stretch("news", "zeppelin") / stretch("q", lexicon.vectors().words[5]) - 1) < 1e-3);
        QVERIFY(lexicon.find("北") > 0 && dot(row("北"), row("北")) > 0);
        const auto known = std::span(lexicon.vectors().values).first(lexicon.frequentWords(1) * summary.width);
        const double spread = std::sqrt(dot(known, known) / static_cast<double>(known.size()));
        QVERIFY2(spread > 0.5 && spread < 0.7, qPrintable(QString::number(spread)));
    }

    void wordVectorsMayComeFromElsewhere() {
        QCOMPARE(imported("computed", false).summary()->vectors.file, "");
        const Workspace workspace = imported("glove", true, scratch_.write("glove.txt", "news 1 2\n"));
        QCOMPARE(workspace.summary()->vectors.file, "glove.txt");
        QCOMPARE(store::languageModelName(workspace), "tiny");
    }

    void digatRetrievesByTheModelWhereverTheWorkspaceGoes() {
        Workspace workspace = imported("digat", false);
        const std::stop_source stopped;
        stopped.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, prepareTraining(workspace, request, {}, {{}, stopped.get_token()}));
        const RunId run = Training::start(workspace, request, {}).run();
        Training::resume(workspace, run, {}).advance();
        int reports = 0;
        prepareTraining(workspace, request, {}, {[&](std::string_view, double) { ++reports; }});
        QCOMPARE(reports, 0); // They are stored.

        TrainedRecommender digat = TrainedRecommender::load(workspace, run);
        Article edited = articles_[1];
        edited.title = "zeppelin";
        const Case shown{{share(articles_[0])},
                         {share(articles_[1]), share(edited), share({.category = "news", .title = "typed just now"})}};
        for (std::size_t candidate = 0; candidate < shown.candidates.size(); ++candidate) {
            const DigatPicture picture = digatPicture(digat, {shown, candidate});
            QCOMPARE(picture.similarity, "a language model");
            const std::vector found{picture.news.at(1).article->id, picture.news.at(2).article->id,
                                    picture.news.at(3).article->id};
            QCOMPARE(found, nearestTo(*shown.candidates[candidate]));
        }
        QVERIFY(nearestTo(edited) != nearestTo(articles_[1]));

        workspace.copyTo(scratch_.path() / "copy");
        eraseReader(scratch_.path() / "copy", "U3");
        QCOMPARE(TrainedRecommender::load(Workspace::open(scratch_.path() / "copy"), run).score(shown),
                 digat.score(shown));
    }

    void withoutAModelTheSettingIsRefusedAndNoRunIsAdded() {
        importLog(scratch_.path() / "plain", scratch_.path() / "log");
        Workspace workspace = Workspace::open(scratch_.path() / "plain");
        QVERIFY(messageOf([&] { Training::start(workspace, request, {}); }).contains("--language-model"));
        QVERIFY(workspace.runs().empty());
    }

    void aWordsStateDependsOnItsHeadlineAndIsTheSameKeptOrFresh() {
        const language::ModelFiles model = TinyLanguageModel().files();
        language::TitleStates states(model, {});
        states.keep({"ab cd", "ab ef", "gh"}, {});
        const language::TitleStates::Title fresh = states.of("ab, zeppelin");
        QCOMPARE(fresh.words.size(), 2U * language::TitleStates::width);
        QVERIFY(fresh.words[0] != states.of("ab cd").words[0]);
        QCOMPARE_LT(gap(fresh.sentenceVector(), encoder_.encode(std::array{std::string("ab, zeppelin")})), 1e-4);

        states.keep({"ab, zeppelin"}, {});
        const language::TitleStates restored(model, states.serialise());
        QVERIFY(restored.has("ab, zeppelin") && !restored.has("ab"));
        QCOMPARE(restored.of("ab, zeppelin").words, fresh.words);
    }

    void everyModelReadsHeadlinesByItAndStillAttributesWords() {
        Workspace workspace = imported("encoder", true);
        for (const ModelInfo* model : allModels()) {
            const auto trained = [&](const std::vector<Override>& changes) {
                Training training =
                    Training::start(workspace, SmallWorkspace::request(std::string(model->key), changes), {});
                while (training.advance()) {
                }
                return TrainedRecommender::load(workspace, training.run());
            };
            TrainedRecommender run = trained({});
            QCOMPARE(run.settings().entry("encoder").text(), "language_model");
            Question question{workspace.caseOf(workspace.impression(devSplit, "3"))};
            QVERIFY(gap(run.score(question.shown), trained({{"state_weight", "0"}}).score(question.shown)) > tolerance);
            question.shown.candidates[0] = share({.id = "new", .category = "news", .title = "A zeppelin lands"});
            question.shown.conditions.articleGate = Gate::Encoder;
            const WordEffects words = explain(run, workspace, question).words.value();
            QCOMPARE(words.candidate.effects[Field::Title].size(), 3U);
            QVERIFY(words.candidate.effects[Field::Title][1] != 0);
        }
    }

    void itsBaselineIsTheMeanCosineOfHeadlines() {
        const Workspace workspace = imported("baseline", true);
        const Article click{.title = articles_[0].title};
        const Article candidate{.title = "Not in the log"};
        const auto scores = loadBaseline(workspace, languageModelKey)->score(Case{{share(click)}, {share(candidate)}});
        QCOMPARE_LT(std::abs(scores.at(0) - similarity(click, candidate)), 1e-3);
        QVERIFY(!SmallWorkspace()->activeRun(languageModelKey));
    }
};

NEWSGLASS_SUITE(LanguageUseTest);

#include "language_use_test.moc"
