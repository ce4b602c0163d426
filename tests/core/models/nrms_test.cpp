#include "core/models/nrms/nrms.h"
#include "core/support/plain_loops.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"
#include "support/tensor_checks.h"

using namespace newsglass;
using namespace newsglass::test;

class NrmsTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_;

private slots:
    void matchesPlainLoops() {
        TrainedRecommender nrms = workspace_.trained("nrms");
        const PlainRun run(*workspace_, nrms);
        Case scored = workspace_.cases(1)[0];
        scored.history.resize(3);
        Vector expected;
        for (const ArticleRef& candidate : scored.candidates) {
            expected.push_back(dot(nrmsReader(run, scored.history), nrmsArticle(run, *candidate)));
        }
        QCOMPARE_LT(gap(nrms.score(scored), expected), tolerance);
    }

    void aProbeCanCutAnEdge() {
        TrainedRecommender nrms = workspace_.trained("nrms");
        const PlainRun run(*workspace_, nrms);
        Case scored = workspace_.cases(1)[0];
        scored.history.resize(2);
        scored.candidates.resize(1);
        // With the first click cut from the pool, the reader is what the second became.
        const Vectors clicks = run.selfAttention(
            "reader.attention", {nrmsArticle(run, *scored.history[0]), nrmsArticle(run, *scored.history[1])});
        QCOMPARE_LT(gap(scoresWithCut(nrms, scored, nrms::clickPool),
                        Vector{dot(clicks[1], nrmsArticle(run, *scored.candidates[0]))}),
                    tolerance);
    }
};

NEWSGLASS_SUITE(NrmsTest);
#include "nrms_test.moc"
