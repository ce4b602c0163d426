#include "core/data/story_excerpt.h"
#include "core/explain/answer.h"
#include "core/explain/audit.h"
#include "core/recommend/baselines.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"

#include <numeric>

using namespace newsglass;
using namespace newsglass::test;

namespace {

ArticleRef article(const std::string& id, const std::string& category, const std::string& title) {
    return std::make_shared<const Article>(Article{.id = id, .category = category, .title = title});
}

std::vector<const ModelInfo*> offlineBaselines() {
    std::vector all(allBaselines().begin(), allBaselines().end());
    std::erase_if(all, [](const ModelInfo* info) { return info->key == languageModelKey; });
    return all;
}

} // namespace

class BaselinesTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_;

private slots:
    void categoryShareHasTheShapleyValuesOfItsFormula() {
        // With one sport click in three, the value of a set of clicks is 1/|set| if it holds that one, and else 0.
        const Question question{{{article("a", "sport", ""), article("b", "food", ""), article("c", "food", "")},
                                 {article("x", "sport", "Cup final"), article("y", "money", "Rates")}}};
        const Explanation why = explain(*loadBaseline(*workspace_, categoryShareKey), *workspace_, question);
        QCOMPARE_LT(gap(std::vector<float>{11.0F / 18, -5.0F / 36, -5.0F / 36},
                        std::vector<float>{static_cast<float>(why.effects->clicks[0].effect),
                                           static_cast<float>(why.effects->clicks[1].effect),
                                           static_cast<float>(why.effects->clicks[2].effect)}),
                    1e-6);
        QVERIFY(!why.attention && why.words->method == Method::LeaveOneOut);
        QCOMPARE(why.fields->history.size(), 1U);
        QVERIFY(why.fields->history[0].part == Part::Category);
        QVERIFY(answerOf(why).lead.starts_with("Ranked 1st of 2 by Category share"));
    }

    void aTieIsNamedAndDoesNotHideACounterfactual() {
        Question question{
            {{}, {article("x", "sport", "Cup"), article("y", "sport", "Final"), article("z", "food", "Soup")}}};
        for (int click = 0; click < 20; ++click) {
            question.shown.history.push_back(article(std::to_string(click),
                                                     click < 17   ? "music"
                                                     : click < 19 ? "sport"
                                                                  : "food",
                                                     ""));
        }
        const auto baseline = loadBaseline(*workspace_, categoryShareKey);
        question.candidate = orderOf(baseline->score(question.shown), question.shown.candidates).front();
        const Explanation why = explain(*baseline, *workspace_, question);
        QVERIFY(answerOf(why).lead.starts_with("Ranked 1st of 3 by Category share (by lot, in a tie with 1 other)"));
        QCOMPARE(why.counterfactual->found.value().remove.size(), 2U);
        question.rival = 1 - question.candidate;
        QVERIFY(answerOf(explain(*baseline, *workspace_, question)).lead.find("in a tie with “") != std::string::npos);
    }

    void titleTfIdfReadsAnEditedHeadline() {
        const auto baseline = loadBaseline(*workspace_, "title-tfidf");
        const ArticleRef click = workspace_->article(0);
        const std::vector<float> scores =
            baseline->score(Case{{click}, {article("new", "", click->title), article(click->id, "", "Zzz")}});
        QCOMPARE_LT(gap(scores, std::vector<float>{1, 0}), 1e-6);
    }

    void eachIsAuditedByTheMethodsThatItAllows() {
        for (const ModelInfo* info : offlineBaselines()) {
            const auto baseline = loadBaseline(*workspace_, info->key);
            const Audit result = audit(*baseline, *workspace_, {.sample = 10});
            QCOMPARE(result.methods.size(), 3U);
            QVERIFY(!result.find(Method::Attention) && !result.attentionAgreement && !result.untrainedAgreement);
            // No click of the reader's matters to those that count everyone's.
            QCOMPARE(result.find(Method::Shapley)->overRandom.mean > 0,
                     info->key != "click-rate" && info->key != "recent-clicks");
            QVERIFY(messageOf([&] {
                        explain(*baseline, *workspace_, {workspace_.cases(1)[0]}, {Method::Attention});
                    }).contains("has no attention"));
        }
    }

    void anExcerptScoresAsItsSourceDoes() {
        const StoredImpression shown = workspace_->impression(workspace_->sampleImpressions(devSplit, 1).front());
        store::StoredBookmark bookmark{.impression = shown.key, .state = "{}"};
        for (const ModelInfo* info : offlineBaselines()) {
            bookmark.runs.push_back(workspace_->activeRun(info->key)->id);
        }
        store::writeExcerpt(*workspace_,
                            {.session = "Main", .state = "{}", .bookmarks = {bookmark}, .nameReader = std::identity()},
                            workspace_.path("excerpt"));
        const Workspace excerpt = Workspace::open(workspace_.path("excerpt"));
        for (const ModelInfo* info : offlineBaselines()) {
            QCOMPARE(loadBaseline(excerpt, info->key)->score(excerpt.caseOf(excerpt.impression(devSplit, shown.id))),
                     loadBaseline(*workspace_, info->key)->score(workspace_->caseOf(shown)));
        }
    }
};

NEWSGLASS_SUITE(BaselinesTest);
#include "baselines_test.moc"
