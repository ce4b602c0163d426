#include "core/models/deepvt/deepvt.h"
#include "core/models/digat/digat.h"
#include "core/models/fum/fum.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"

using namespace newsglass;
using namespace newsglass::test;

class AblationTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_;
    Case shown_ = workspace_.cases(1)[0];

private slots:
    void anIdeaThatIsTrainedAwayChangesTheRun_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("setting");
        for (const auto& [model, setting] : {std::pair("cast", "selection=off"),
                                             {"cast", "context_words=0"},
                                             {"deepvt", "convolutions=off"},
                                             {"deepvt", "operators=bilinear"},
                                             {"digat", "neighbours=0"},
                                             {"digat", "reader_graph=off"},
                                             {"digat", "interaction=off"},
                                             {"fum", "paths=fine"},
                                             {"gazrec", "reader_gate=off"},
                                             {"gazrec", "article_gate=off"}}) {
            QTest::newRow(setting) << model << setting;
        }
    }

    void anIdeaThatIsTrainedAwayChangesTheRun() {
        QFETCH(QString, model);
        QFETCH(QString, setting);
        TrainedRecommender whole = workspace_.trained(model.toStdString());
        TrainedRecommender without = workspace_.trained(model.toStdString(), {parseOverride(setting.toStdString())});
        QVERIFY(without.weights() != whole.weights());
        QCOMPARE(without.taps().size(), whole.taps().size());
    }

    void whatIsTrainedAwayCannotBeMutedAgain() {
        const auto isIdle = [&](const std::string& model, const Override& setting, const Intervention& mute) {
            TrainedRecommender run = workspace_.trained(model, {setting});
            Case muted = shown_;
            muted.conditions.interventions = {mute};
            return gap(run.score(muted), run.score(shown_)) < tolerance;
        };
        QVERIFY(isIdle("fum", {"paths", "coarse"}, fum::mutePath(fum::Path::Fine)));
        QVERIFY(!isIdle("fum", {"paths", "coarse"}, fum::mutePath(fum::Path::Coarse)));
        QVERIFY(isIdle("digat", {"interaction", "off"}, digat::noInteraction()));
        QVERIFY(isIdle("deepvt", {"operators", "additive"}, deepvt::muteOperator(1)));
    }

    void deepVtGivesAMissingAbstractNoAttention() {
        const ArticleRef bare =
            share({.id = "bare", .category = shown_.history[0]->category, .title = "Ferry strike ends"});
        const Trace trace = workspace_.trained("deepvt").trace(Case{{bare}, {bare}}, 0);
        for (const Tap* tap : {&deepvt::viewPool, &deepvt::candidatePool}) {
            QCOMPARE(trace[*tap].weights(0).at(1), 0.0F);
            QCOMPARE_GT(trace[*tap].weights(0).at(0), 0.0F);
        }
    }

    void gazrecLearnsFromDeclaredInterests() {
        Dataset declared = smallDataset();
        for (Impression& impression : declared.splits[0].impressions) {
            impression.interests = {declared.articles[impression.candidates[0]].category};
        }
        QVERIFY(SmallWorkspace(declared).trained("gazrec").weights() != workspace_.trained("gazrec").weights());
    }
};

NEWSGLASS_SUITE(AblationTest);
#include "ablation_test.moc"
