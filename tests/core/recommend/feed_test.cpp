#include "core/recommend/feed.h"
#include "core/support/small_workspace.h"
#include "datasets/time_text.h"
#include "support/suite.h"

using namespace newsglass;
using namespace newsglass::test;
using namespace std::chrono_literals;

namespace {

enum : ArticleIndex { Old, Read, Passed, Stale, Clicked, Fresh, Future, Later, Unshown, Count };
using Articles = std::vector<ArticleIndex>;

const Time now(1000h);

/// The reader's history is fixed, as MIND's are. They read `Read` and passed over `Passed` five days ago.
Dataset fixedHistories() {
    Dataset dataset{.splits = {{"train"}, {"dev"}}};
    for (ArticleIndex article = 0; article < Count; ++article) {
        dataset.articles.push_back({.id = "N" + std::to_string(article), .title = "The ferry"});
    }
    dataset.articles[Future].published = now + 1h;
    dataset.articles[Unshown].published = now - 1h;
    dataset.splits[0].impressions = {{"1", "reader", now - 120h, {Old}, {}, {Read, Passed, Stale}, {1, 0, 0}},
                                     {"2", "other", now - 2h, {}, {}, {Old, Read, Passed, Future}, {1, 0, 0, 0}}};
    dataset.splits[1].impressions = {{"3", "reader", now, {Old}, {}, {Clicked, Fresh}, {1, 0}},
                                     {"4", "other", now + 2h, {}, {}, {Later, Future}, {1, 0}}};
    return dataset;
}

Impression feedAt(SmallWorkspace& workspace, Moment moment) {
    const StoredImpression impression = workspace->impression(devSplit, "3");
    return feedOf(*workspace, impression, pastOf(*workspace, impression, moment));
}

} // namespace

class FeedTest : public QObject {
    Q_OBJECT

private slots:
    void hasEveryClickSoFarAndOnlyWhatIsLiveAndUnread() {
        SmallWorkspace workspace(fixedHistories());
        QCOMPARE(feedAt(workspace, Moment::Before).history, (Articles{Old, Read}));
        QCOMPARE(feedAt(workspace, Moment::Before).candidates, (Articles{Passed, Clicked, Fresh, Unshown}));
        QCOMPARE(feedAt(workspace, Moment::After).history, (Articles{Old, Read, Clicked}));
        QCOMPARE(feedAt(workspace, Moment::After).candidates, (Articles{Passed, Fresh, Unshown}));
    }

    void aClickThatTheHistoryHasTakenInCountsOnce() {
        for (const std::vector<Time>& times : {std::vector<Time>(), std::vector{now - 200h, now - 120h}}) {
            Dataset dataset = fixedHistories();
            dataset.splits[1].impressions[0].history = {Old, Read};
            dataset.splits[1].impressions[0].historyTimes = times;
            SmallWorkspace workspace(dataset);
            QCOMPARE(feedAt(workspace, Moment::After).history, (Articles{Old, Read, Clicked}));
            QCOMPARE(feedAt(workspace, Moment::After).historyTimes.size(), times.empty() ? 0U : 3U);
        }
    }

    void aClickThatHasFallenOutOfTheHistoryStaysOutAndStaysRead() {
        Dataset dataset = fixedHistories();
        dataset.splits[1].impressions[0].history = {Stale};
        dataset.splits[1].impressions[0].historyTimes = {now - 3h};
        SmallWorkspace workspace(dataset);
        QCOMPARE(feedAt(workspace, Moment::Before).history, Articles{Stale});
        QCOMPARE(feedAt(workspace, Moment::Before).candidates, (Articles{Passed, Clicked, Fresh, Unshown}));
    }

    void anAbsentArticleIsSaidToHaveBeenReadOrShownBefore() {
        SmallWorkspace workspace(fixedHistories());
        const ReaderPast past = pastOf(*workspace, workspace->impression(devSplit, "3"), Moment::Before);
        const auto said = [&](ArticleIndex article) { return absenceText(past.encounterWith(article), isoTime); };
        QCOMPARE(said(Read),
                 "It was not shown in this impression; this reader had already read it on 1970-02-06 16:00:00.");
        QCOMPARE(said(Old), "It was not shown in this impression; this reader had already read it.");
        QVERIFY(said(Passed).ends_with("had last been shown it on 1970-02-06 16:00:00."));
        QCOMPARE(said(Later), "It was not shown in this impression.");
    }
};

NEWSGLASS_SUITE(FeedTest);
#include "feed_test.moc"
