#include "core/explain/words.h"
#include "core/support/small_workspace.h"
#include "core/train/weight_file.h"
#include "support/suite.h"
#include "support/whole_log.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace newsglass;
using namespace newsglass::test;

namespace {

const std::filesystem::path fixtures = NEWSGLASS_FIXTURES "/other_code";

/// What the other code gave for a model's weights, by impression.
QJsonObject storedFor(const std::string& model) {
    QFile file(fixtures / (model + ".json"));
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

std::vector<double> numbersIn(const QJsonValue& list) {
    std::vector<double> numbers;
    for (const auto number : list.toArray()) {
        numbers.push_back(number.toDouble());
    }
    return numbers;
}

} // namespace

/// Holds our code to numbers that other people's gave. The fixtures' README says how they were made.
class OtherCodeTest : public QObject {
    Q_OBJECT

    TrainedRecommender imported(const std::string& model) {
        const WeightFile file = readWeightFile(fixtures / (model + ".safetensors"));
        return TrainedRecommender::load(*workspace_, importWeights(*workspace_, file, file.origin.value(), {}).id);
    }

    SmallWorkspace workspace_{readLog(fixtures / "log")};
    std::map<QString, Case> cases_; ///< By impression.

private slots:
    void initTestCase() {
        workspace_->forEachImpression(devSplit, [&](const StoredImpression& impression) {
            cases_[QString::fromStdString(impression.id)] = workspace_->caseOf(impression);
        });
        QCOMPARE(cases_.size(), 4U);
    }

    void scoresAreThoseOfTheAuthorsCode_data() {
        QTest::addColumn<QString>("model");
        QTest::newRow("CAST") << "cast";
        QTest::newRow("DIGAT") << "digat";
    }

    void scoresAreThoseOfTheAuthorsCode() {
        QFETCH(QString, model);
        const QJsonObject theirs = storedFor(model.toStdString());
        TrainedRecommender ours = imported(model.toStdString());
        for (const auto& [id, shown] : cases_) {
            const double apart = gap(numbersIn(theirs[id]), ours.score(shown));
            QVERIFY2(apart < tolerance, qPrintable(QString("Impression %1: %2").arg(id).arg(apart)));
        }
    }

    void integratedGradientsAreCaptums() {
        const QJsonObject theirs = storedFor("nrms");
        TrainedRecommender nrms = imported("nrms");
        for (const auto& [id, shown] : cases_) {
            WordEffects effects = integratedGradients(nrms, {.shown = shown});
            effects.clicks.push_back(effects.candidate);
            QCOMPARE(std::ssize(effects.clicks), theirs[id].toObject().size());
            double largest = 0;
            double apart = 0;
            for (const ArticleWords& words : effects.clicks) {
                const auto expected = numbersIn(theirs[id][QString::fromStdString(words.text.article->id)]);
                const std::vector<double>& found = words.effects[Field::Title];
                QCOMPARE(found.size(), expected.size());
                for (std::size_t word = 0; word < found.size(); ++word) {
                    QVERIFY(std::isfinite(found[word]));
                    largest = std::max(largest, std::abs(expected[word]));
                    apart = std::max(apart, std::abs(expected[word] - found[word]));
                }
            }
            // Ours takes as few as 16 steps, and Captum took 200.
            QVERIFY2(apart < 0.005 * largest, qPrintable(QString("Impression %1: %2").arg(id).arg(apart / largest)));
        }
    }
};

NEWSGLASS_SUITE(OtherCodeTest);

#include "other_code_test.moc"
