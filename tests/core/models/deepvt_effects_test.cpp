#include "core/models/deepvt/deepvt.h"
#include "core/models/deepvt/deepvt_effects.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"

#include <numeric>

using namespace newsglass;
using namespace newsglass::test;

class DeepVtEffectsTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_;
    TrainedRecommender deepVt_ = workspace_.trained("deepvt");
    /// Article 1 is clicked twice, and is the candidate too.
    Question question_{
        {workspace_->articles(std::array{0, 1, 3, 1, 40, 90}), workspace_->articles(std::array{1, 9, 10})}};

    double advantageUnder(const std::vector<Intervention>& interventions) {
        Case changed = question_.shown;
        changed.conditions.interventions = interventions;
        return question_.advantageIn(deepVt_.score(changed));
    }

private slots:
    void eachMapAddsUpToWhatZeroingItCosts() {
        for (const Tap* stage : {&deepvt::encodedViews, &deepvt::shortTerm, &deepvt::longTerm}) {
            const CellEffects effects = cellEffects(deepVt_, question_, *stage);
            double sum = 0;
            for (const auto& step : effects.steps) {
                sum = std::accumulate(step.begin(), step.end(), sum);
            }
            QVERIFY(effects.converged);
            QCOMPARE_LT(std::abs(effects.advantage - advantageUnder({})), tolerance);
            QCOMPARE_LT(std::abs(sum - effects.change), 0.05 * std::abs(effects.change));
            // An intervention on the encoder's tap would zero the candidates too.
            if (stage != &deepvt::encodedViews) {
                const double zeroed = advantageUnder({intervene::scale("deepvt", stage->name, 0)});
                QCOMPARE_LT(std::abs(effects.change - (effects.advantage - zeroed)), tolerance);
            }
        }
    }

    void onlyWhatIsThereHasAnEffect() {
        Question asked = question_;
        Article bare = *asked.shown.history[4];
        bare.abstract.clear();
        asked.shown.history[4] = share(bare);
        asked.shown.conditions.interventions = {deepvt::muteView(2)};
        const CellEffects effects = cellEffects(deepVt_, asked, deepvt::encodedViews);
        QCOMPARE(effects.steps.size(), 6U);
        QCOMPARE(effects.steps[4][1], 0.0F);
        for (const auto& step : effects.steps) {
            QVERIFY(step[0] != 0 && step[2] == 0);
        }
        QVERIFY(effects.steps[1][0] != effects.steps[3][0]);
    }

    void aRivalsEffectsAreTheOpposite() {
        const auto against = [&](std::size_t candidate, std::size_t rival) {
            return cellEffects(deepVt_, {question_.shown, candidate, rival}, deepvt::encodedViews).steps[3][0];
        };
        QVERIFY(against(0, 2) != 0);
        QCOMPARE_LT(std::abs(against(0, 2) + against(2, 0)), tolerance);
    }

    void withoutClicksOrOthersThereIsNothingToShare() {
        QVERIFY(cellEffects(deepVt_, {{{}, question_.shown.candidates}}, deepvt::longTerm).steps.empty());
        const Question alone{{question_.shown.history, {question_.shown.candidates[0]}}};
        QCOMPARE(cellEffects(deepVt_, alone, deepvt::longTerm).steps.at(5)[0], 0.0F);
    }
};

NEWSGLASS_SUITE(DeepVtEffectsTest);
#include "deepvt_effects_test.moc"
