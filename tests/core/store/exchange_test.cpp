#include "core/analysis/evaluate/other_system.h"
#include "core/data/erase.h"
#include "core/support/small_workspace.h"
#include "core/train/weight_file.h"
#include "support/suite.h"

#include <SQLiteCpp/Database.h>

#include <fstream>

using namespace newsglass;
using namespace newsglass::test;

namespace {

std::filesystem::path written(SmallWorkspace& workspace, const std::string& bytes) {
    std::ofstream(workspace.path("given"), std::ios::binary) << bytes;
    return workspace.path("given");
}

Run imported(SmallWorkspace& workspace, const std::string& bytes, const TrainRequest& assumed = {}) {
    const WeightFile file = readWeightFile(written(workspace, bytes));
    return importWeights(*workspace, file, file.origin.value_or(assumed), {});
}

/// Three dev impressions, "a", "b" and "c", of three candidates. The last was clicked. Only two say where they stood.
Dataset servedDataset() {
    Dataset dataset = smallDataset();
    auto& dev = dataset.splits.at(1).impressions;
    dev.resize(3);
    for (char id = 'a'; Impression & impression : dev) {
        impression = {std::string(1, id), std::string("reader-") + id, impression.time, {1, 2, 3}, {}, {10, 200, 400},
                      {0, 0, 1}};
        ++id;
    }
    dev[0].positions = {7, 30, 0};
    dev[1].positions = {2, 2, 5};
    return dataset;
}

std::vector<std::int32_t> ranksOfOther(SmallWorkspace& workspace, const std::string& id) {
    const StoredImpression impression = workspace->impression(devSplit, id);
    return store::otherRanks(*workspace, impression.key, impression.candidates.size());
}

} // namespace

/// Ranks three candidates as they stand.
struct InTheirOrder : Recommender {
    InTheirOrder() : Recommender({}) {}
    std::string name() const override { return "In their order"; }
    int window() const override { return 0; }
    Scores score(std::span<const Case> cases, const Progress& /*progress*/) override {
        return Scores(cases.size(), {3, 2, 1});
    }
};

class ExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void everyModelScoresTheSameInAnotherWorkspace() {
        SmallWorkspace from;
        SmallWorkspace to;
        for (const ModelInfo* model : allModels()) {
            TrainedRecommender given = from.trained(std::string(model->key));
            const Run run = imported(to, exportWeights(*from, given.run().id));
            QVERIFY(run.state == RunState::Finished && run.active && run.origin == Origin::Imported &&
                    given.run().origin != Origin::Imported);
            QVERIFY(run.settings == given.run().settings && run.chosen == given.run().chosen);
            QCOMPARE(run.test->auc, given.run().test->auc);
            QCOMPARE(run.validationAuc, given.run().validationAuc);
            QVERIFY(TrainedRecommender::load(*to, run.id).score(to.cases(8)) == given.score(from.cases(8)));
            QCOMPARE(to->search({.wrongUnder = run.id}).size(), from->search({.wrongUnder = given.run().id}).size());
        }
    }

    void weightsFromBeforeAnErasureComeInWithoutTheReadersCounts() {
        SmallWorkspace workspace;
        const RunId run = workspace.train(SmallWorkspace::request("nrms"));
        const std::string bytes = exportWeights(*workspace, run);
        eraseReader(workspace->file(), workspace->impression(trainSplit, "1").reader);
        const Safetensors again = readSafetensors(exportWeights(*workspace, imported(workspace, bytes).id));
        QVERIFY(again.arrays == readSafetensors(bytes).arrays);
        QVERIFY(again.metadata.at("corpus") != readSafetensors(bytes).metadata.at("corpus"));
    }

    void bareTensorsComeInAndBadOnesChangeNothing() {
        SmallWorkspace workspace;
        const TrainRequest request = SmallWorkspace::request("cast");
        const Run trained = workspace->run(workspace.train(request));
        const Safetensors good = readSafetensors(exportWeights(*workspace, trained.id));
        const auto refuses = [&](const char* cause, const std::function<void(Safetensors&)>& spoil) {
            Safetensors bad = good;
            spoil(bad);
            const QString message = messageOf([&] { imported(workspace, writeSafetensors(bad), request); });
            QVERIFY2(message.contains(cause) && message.contains("given: "), qPrintable(message));
        };
        const auto floats = [](Safetensors& file, const char* name) -> auto& {
            return std::get<std::vector<float>>(file.arrays[name].values);
        };
        refuses(R"(lacks "category")", [](auto& file) { file.arrays.erase("category"); });
        refuses(R"(has "extra", for which)", [](auto& file) { file.arrays["extra"] = file.arrays["category"]; });
        refuses(R"(and has "topic" instead)",
                [](auto& file) { file.arrays["topic"] = file.arrays.extract("category").mapped(); });
        refuses("shape [6, 1], but the model needs [1, 6]",
                [](auto& file) { file.arrays["history.logit.weight"].shape = {6, 1}; });
        refuses("category holds NaN at flat index 3", [&](auto& file) { floats(file, "category")[3] = NAN; });
        refuses("word_vectors holds an infinity", [&](auto& file) { floats(file, "word_vectors")[0] = INFINITY; });
        refuses("is not finite", [&](auto& file) { std::ranges::fill(floats(file, "category"), 1e30F); });
        refuses("must be float32", [](auto& file) { file.arrays["category"] = file.arrays["word_counts"]; });
        refuses("needs a row for each", [](auto& file) { file.arrays["word_vectors"] = file.arrays["category"]; });
        refuses(R"(row 1 is "Opera" there)", [](auto& file) { file.metadata["categories"] = R"(["", "Opera"])"; });
        refuses("another vocabulary. It has 1 words", [](auto& file) { file.metadata["words"] = R"([""])"; });
        refuses("words is not a JSON list", [](auto& file) { file.metadata["words"] = "ferry"; });
        refuses("Unknown setting", [](auto& file) { file.metadata["settings"] = R"({"depth": 3})"; });
        QVERIFY(messageOf([&] { imported(workspace, "PK, as torch.save writes"); }).contains("not a safetensors"));
        std::string halved = writeSafetensors(good);
        QVERIFY(messageOf([&] { imported(workspace, halved.substr(0, 500)); }).contains("cut off"));
        halved.replace(halved.find("F32"), 3, "F16");
        QVERIFY(messageOf([&] { imported(workspace, halved); }).contains(R"(category has the type "F16")"));
        QCOMPARE(workspace->runs().size(), 1U);

        const Safetensors bare{TrainedRecommender::load(*workspace, trained.id).weights(), {{"format", "pt"}}};
        QCOMPARE(imported(workspace, writeSafetensors(bare), request).test->auc, trained.test->auc);

        Safetensors shrunk = good;
        std::ranges::for_each(floats(shrunk, "word_vectors"), [](float& value) { value /= 4; });
        QVERIFY(readSafetensors(exportWeights(*workspace, imported(workspace, writeSafetensors(shrunk)).id)) == shrunk);
    }

    void predictionsAreReadAsPeopleSaveThem() {
        SmallWorkspace workspace(servedDataset());
        const auto read = [&](const std::string& text) {
            return messageOf([&] { importPredictions(*workspace, written(workspace, text), "dev"); });
        };
        for (const char* text : {"a [2,3,1]\nb [1,2,3]\nc [3,1,2]\n",
                                 "\xEF\xBB\xBF c\t[3 1 2] \r\n\r\na  [ 2, 3, 1 ]\r\nb[1.0,2.0,3.0]"}) {
            QCOMPARE(read(text), "");
            QCOMPARE(ranksOfOther(workspace, "a"), (std::vector{2, 3, 1}));
            QCOMPARE(store::otherSystem(*workspace)->metrics->auc, 0.5);
            QCOMPARE(evaluateOther(*workspace, devSplit).mean->mrr, (1 + 1.0 / 3 + 0.5) / 3);
        }
        for (const auto& [line, cause] :
             std::map<std::string, QString>{{"b 1,2,3", "is not an impression's id and its ranks"},
                                            {"b [1,2", "is not an impression's id and its ranks"},
                                            {"z [1,2,3]", R"(the dev split has no impression "z")"},
                                            {"a [1,2,3]", "has had a line already"},
                                            {"b [1,2]", "has 3 candidates, but the line ranks 2"},
                                            {"b [0,1,2]", R"(the rank "0" is not a whole number from 1 to 3)"},
                                            {"b [1,2,4]", R"(the rank "4")"},
                                            {"b [1,2.5,3]", R"(the rank "2.5")"},
                                            {"b [1,nan,3]", R"(the rank "nan")"}}) {
            const QString message = read("a [1,2,3]\n" + line + "\nc [1,2,3]\n");
            QVERIFY2(message.contains("given, line 2: ") && message.contains(cause), qPrintable(message));
        }
        QVERIFY(read("a [1,2,3]").contains(R"(no line for 2 of the dev split's 3 impressions; the first is "b")"));
        QCOMPARE(ranksOfOther(workspace, "a"), (std::vector{2, 3, 1}));
    }

    void servedPositionsAreRankedComparedAndErased() {
        SmallWorkspace workspace(servedDataset());
        importServedPositions(*workspace);
        QCOMPARE(ranksOfOther(workspace, "a"), (std::vector{2, 3, 1}));
        QCOMPARE(ranksOfOther(workspace, "b"), (std::vector{1, 1, 3}));
        QVERIFY(ranksOfOther(workspace, "c").empty());
        QCOMPARE(evaluateOther(*workspace, devSplit).impressions, 2);

        // Against the order 1, 2, 3, "a" has one pair alike and two not, and "b" has two alike and a tie.
        InTheirOrder inOrder;
        const Agreement agreement = measureAgreement(*workspace, devSplit, inOrder);
        QCOMPARE(*agreement.tau, (-1.0 / 3 + 2 / std::sqrt(6.0)) / 2);
        QVERIFY(agreement.impressions == 2 && agreement.isLow());

        Run run = workspace->run(workspace.train(SmallWorkspace::request("nrms")));
        const Agreement recorded = recordAgreement(*workspace, *store::otherSystem(*workspace), run.id, {});
        const OtherSystem system = *store::otherSystem(*workspace);
        QCOMPARE(*system.agreementWith(run)->tau, *recorded.tau);
        importServedPositions(*workspace);
        store::saveAgreement(*workspace, system.id, system.agreements.front());
        QVERIFY(!store::otherSystem(*workspace)->agreementWith(run));
        ++run.bestEpoch;
        QVERIFY(!system.agreementWith(run));

        eraseReader(workspace->file(), "reader-a");
        QCOMPARE(workspace->database().execAndGet("SELECT count(*) FROM other_ranks").getInt(), 1);
    }
};

NEWSGLASS_SUITE(ExchangeTest);
#include "exchange_test.moc"
