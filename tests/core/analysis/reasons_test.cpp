#include "core/analysis/overview/alike.h"
#include "core/analysis/overview/reasons.h"
#include "core/data/corpus_words.h"
#include "core/explain/clicks.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"

#include <set>

using namespace newsglass;
using namespace newsglass::overview;
using namespace newsglass::test;

class ReasonsTest : public QObject {
    Q_OBJECT

    Question questionOf(const StoredImpression& impression, ArticleIndex candidate) {
        Question question{.shown = workspace_->caseOf(impression), .seed = seedOf(impression)};
        question.candidate = placeOf(question.shown, workspace_->article(candidate));
        return question;
    }

    SmallWorkspace workspace_;
    TrainedRecommender run_ = workspace_.trained("nrms");
    LogTable log_ = readLogTable(*workspace_, devSplit);

private slots:
    void reasonsAreRealRerunsAndAreKept() {
        const RecommenderId run = recommenderIdOf(run_.run());
        const Picks all = firstChoices(log_.rowsOf({}), splitResultsOf(*workspace_, log_, run));
        const Picks picks = sampleOf(all, 6);
        QCOMPARE(sampleOf({all.rbegin(), all.rend()}, 9).at(5).row, picks.at(5).row);
        reasonsFor(*workspace_, log_, run, picks, Depth::Clicks);
        QVERIFY(!recallReasons(*workspace_, log_, run, picks, Depth::Words));
        const std::vector<Reasons> made = reasonsFor(*workspace_, log_, run, picks, Depth::Words);
        const std::vector<Reasons> kept = recallReasons(*workspace_, log_, run, picks, Depth::Words).value();

        for (const Reasons& reasons : kept) {
            Question question = questionOf(workspace_->impression(log_.keys[reasons.pick.row]), reasons.pick.candidate);
            const ClickEffects effects = leaveOneOutEffects(run_, question);
            QCOMPARE(workspace_->article(reasons.strongest), effects.clicks[effects.ranked()[0]].article);
            question.shown.history =
                historyWithout(question.shown.history, run_.window(), {workspace_->article(reasons.hinge)->id});
            if (reasons.clicks > 1) {
                QCOMPARE(ranksOf(run_.score(question.shown), question.shown.candidates)[question.candidate],
                         reasons.rankWithout);
            }
        }
        QCOMPARE(kept[0].agreement, made[0].agreement);
        const Drivers drivers = driversOf(log_, kept);
        QCOMPARE(drivers.historyWords.at(0).name, driversOf(log_, made).historyWords.at(0).name);
        std::size_t counted = 0;
        for (const Driver& category : drivers.categories) {
            counted += category.picks.size();
            QCOMPARE(workspace_->article(category.picks[0].click)->category, category.name);
        }
        QCOMPARE(counted, 6U);
    }

    void fillerWordsBelongToNoTopic() {
        const std::set<std::string> filler = CorpusWords::of(*workspace_)->filler;
        QVERIFY(filler.contains("the") && filler.contains("of") && !filler.contains("ferry"));
    }

    void theFinderKeepsToItsRules() {
        const std::vector<Reasons> sample{
            {.pick = {0}, .clicks = 2, .strongest = 1, .rankWithout = 9, .attended = 1, .agreement = -0.9},
            {.pick = {1}, .clicks = 5, .strongest = 1, .rankWithout = 4, .attended = 2, .agreement = -0.1},
            {.pick = {2}, .clicks = 5, .strongest = 1, .rankWithout = 3, .attended = 2, .agreement = -0.4}};
        QVERIFY(hangingOnOneClick(sample).size() == 1 && hangingOnOneClick(sample)[0].row == 1);
        QVERIFY(contraryAttention(sample).size() == 1 && contraryAttention(sample)[0].row == 2);
    }

    void alikeReadersAreCountedOnce() {
        std::map<std::string, std::set<std::string>> readersOf;
        std::set<std::string> everyone;
        workspace_->forEachImpression(devSplit, [&](const StoredImpression& impression) {
            everyone.insert(impression.reader);
            for (const ArticleRef& click : historyWithout(workspace_->articles(impression.history), run_.window())) {
                readersOf[click->id].insert(impression.reader);
            }
        });
        const auto [popular, readers] =
            *std::ranges::max_element(readersOf, {}, [](const auto& each) { return each.second.size(); });
        const ClickEffects effects{.advantage = 1,
                                   .clicks = {{workspace_->article(0), 1, 0.2},
                                              {workspace_->article(*workspace_->findArticle(popular)), 1, 0.8}}};
        const StoredImpression first = workspace_->impression(log_.keys[0]);
        const Alike alike =
            alikeReaders(run_, *workspace_, questionOf(first, first.candidates[0]), effects, *readers.begin());
        QCOMPARE(alike.clicks.size(), 1U);
        QCOMPARE(alike.readers, std::ssize(everyone) - 1);
        QCOMPARE(alike.withAll, std::ssize(readers) - 1);
        const Case theirs{workspace_->articles(workspace_->impression(alike.listed.at(0).impression).history),
                          workspace_->articles(first.candidates)};
        QCOMPARE(alike.listed[0].rank, ranksOf(run_.score(theirs), theirs.candidates)[0]);
    }
};

NEWSGLASS_SUITE(ReasonsTest);
#include "reasons_test.moc"
