#include "core/analysis/overview/accuracy.h"
#include "core/analysis/overview/exposure.h"
#include "core/analysis/overview/overview_store.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"

using namespace newsglass;
using namespace newsglass::overview;
using namespace newsglass::test;

namespace {

using Texts = std::vector<std::string>;

/// 40 readers with 12 impressions each, so that only a count of readers tells a rare value. Oslo has 12 readers on
/// phones and 8 on desktops, Rome 2 and 14, and four readers live elsewhere.
Dataset withColumns() {
    Dataset dataset{.articles = {{.id = "a", .title = "The ferry"}, {.id = "b", .title = "Leek soup"}},
                    .splits = {{"dev"}},
                    .extraColumns = {"email", "city", "device", "account", "day"}};
    for (int row = 0; row < 480; ++row) {
        const int reader = row % 40;
        const std::string number = std::to_string(reader);
        dataset.splits[0].impressions.push_back(
            {.id = std::to_string(row),
             .reader = "U" + number,
             .history = reader < 9 ? std::vector<ArticleIndex>() : std::vector{0},
             .candidates = {0, 1},
             .clicked = {1, 0},
             .extras = {number + "@example.org",
                        reader < 20   ? "Oslo"
                        : reader < 36 ? "Rome"
                                      : "Town " + number,
                        reader < 12 || reader == 20 || reader == 21 ? "phone" : "desktop",
                        std::to_string(731'117 + reader * 977), reader < 25 ? "work" : "x" + number}});
    }
    return dataset;
}

Texts namesOf(const std::vector<SliceAccuracy>& slices) {
    Texts names(slices.size());
    std::ranges::transform(slices, names.begin(), &SliceAccuracy::name);
    return names;
}

} // namespace

class SlicesTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_{withColumns()};
    LogTable log_ = readLogTable(*workspace_, devSplit);
    SplitResults standing_ =
        splitResultsOf(*workspace_, log_, recommenderIdOf(workspace_->activeRun("category-share").value()));

private slots:
    void aValueOfFewReadersIsNoSlice() {
        QCOMPARE(log_.facet("email").values, Texts());
        QCOMPARE(log_.facet("city").values, (Texts{"Oslo", "Rome"}));
        QCOMPARE(log_.facet("reader").values, Texts{"warm"});
        QCOMPARE(log_.facet("column day").values, (Texts{"work", "(others)"}));
        QCOMPARE(log_.rowsOf({{"column day", "(others)"}}).size(), 15U * 12);
        QVERIFY(log_.rowsOf({{"email", "3@example.org"}}).empty());
        const auto refusal = [&](const std::string& address) {
            return messageOf<UsageError>([&] { log_.require({{"email", address}}); }).remove(address.c_str());
        };
        QVERIFY(refusal("3@example.org").contains("at least 10 readers"));
        QCOMPARE(refusal("3@example.org"), refusal("nobody@example.org"));
    }

    void bandsHaveRoundEdgesAndEnoughReaders() {
        // Of five bands of about eight readers, none stands alone.
        QCOMPARE(log_.facet("account").values, Texts());
        Dataset dataset = withColumns();
        for (int row = 0; Impression & impression : dataset.splits[0].impressions) {
            impression.reader = "U" + std::to_string(row++);
        }
        SmallWorkspace many(dataset);
        QCOMPARE(readLogTable(*many, devSplit).facet("account").values,
                 (Texts{"under 739000", "739000 to under 747000", "747000 to under 755000", "755000 to under 762000",
                        "762000 or more"}));
    }

    void conditionsCannotBeCombinedIntoOne() {
        const Condition oslo{"city", "Oslo"};
        const Condition rome{"city", "Rome"};
        const Condition phone{"device", "phone"};
        QCOMPARE(log_.rowsOf({oslo, phone}).size(), 12U * 12);
        QCOMPARE(log_.rowsOf({oslo, rome}).size(), 36U * 12);
        // The second less Oslo's phones would be the first.
        for (const Slice& slice : {Slice{rome, phone}, Slice{oslo, rome, phone}}) {
            QVERIFY(log_.rowsOf(slice).empty());
            QVERIFY(messageOf<UsageError>([&] { log_.require(slice); }).contains("at least 10 readers"));
        }
        QCOMPARE(namesOf(accuracyBy(log_, {phone}, log_.facet("city"), {&standing_}, {})), Texts{"Oslo"});
        QCOMPARE(namesOf(accuracyBy(log_, {oslo, rome}, log_.facet("device"), {&standing_}, {})), Texts());
        QCOMPARE(namesOf(accuracyBy(log_, {phone}, {{"O", {oslo}}, {"R", {rome}}}, {&standing_}, {})), Texts{"O"});
        const std::vector<Reach> reaches = reachOf(log_, {phone}, standing_, 0);
        QCOMPARE(std::ranges::count(reaches, oslo, &Reach::condition), 1);
        QVERIFY(std::ranges::all_of(reaches, [](const Reach& reach) { return reach.offered.size() >= 10 * 12; }));
    }

    void narrowingKeepsWhatIsInBoth() {
        const Slice both{{"city", "Oslo"}, {"city", "Rome"}};
        QCOMPARE(log_.rowsOf(narrowed(both, {both[1]})), log_.rowsOf({both[1]}));
        QVERIFY(log_.rowsOf(narrowed({both[0]}, {both[1]})).empty());
    }

    void aFilterSavedEarlierOnSuchAValueIsNotListed() {
        store::saveFilter(*workspace_, {"email: 3@example.org", {{"email", "3@example.org"}}});
        store::saveFilter(*workspace_, {"Mixed", {{"city", "Oslo"}, {"city", "Town 38"}}});
        store::saveFilter(*workspace_, {"North", {{"city", "Rome"}}});
        store::saveFilter(*workspace_, {"North", {{"city", "Oslo"}}});
        QVERIFY(log_.nameable(store::savedFilters(*workspace_)) ==
                (std::vector<SavedFilter>{{"North", {{"city", "Oslo"}}}}));
        QCOMPARE(namesOf(accuracyBy(log_, {}, store::savedFilters(*workspace_), {&standing_}, {})), Texts{"North"});
    }
};

NEWSGLASS_SUITE(SlicesTest);
#include "slices_test.moc"
