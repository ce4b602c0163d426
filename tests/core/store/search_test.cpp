#include "core/data/erase.h"
#include "core/store/search.h"
#include "core/store/search_index.h"
#include "core/support/small_workspace.h"
#include "core/values/tokens.h"
#include "datasets/time_text.h"
#include "support/suite.h"

#include <SQLiteCpp/Database.h>

using namespace newsglass;
using namespace newsglass::test;

namespace {

using Keys = std::vector<ImpressionKey>;

/// The first dev impressions show headlines in other scripts, and with what FTS5 takes for syntax.
Dataset awkwardDataset() {
    Dataset dataset = smallDataset();
    for (std::size_t i = 0; const char* title : {"東京の天気予報", "ÆRØ’S \"Ferry\" AND 100%*", "Погода в Москве"}) {
        dataset.articles[dataset.splits[1].impressions[i++].candidates[0]].title = title;
    }
    std::ranges::reverse(dataset.splits[0].impressions);
    return dataset;
}

/// What the search should find, from every impression in turn.
Keys scanned(const Workspace& workspace, const ImpressionSearch& search) {
    std::vector<std::tuple<bool, Role, Time, std::string, ImpressionKey>> hits;
    const std::string lower = lowerCase(search.text);
    const auto visit = [&](const StoredImpression& impression) {
        const auto candidates = workspace.articles(impression.candidates);
        const bool byId = impression.id == search.text || impression.reader == search.text;
        const bool byDate = search.text.find('-') == 4 && isoTime(impression.time).starts_with(search.text);
        const bool byArticle = std::ranges::any_of(candidates, [&](const ArticleRef& article) {
            return article->id == search.text || lowerCase(article->title).find(lower) != std::string::npos;
        });
        if ((byId || byDate || byArticle) && (!search.coldReader || impression.history.empty())) {
            hits.emplace_back(!byId, impression.role, impression.time, impression.reader, impression.key);
        }
    };
    workspace.forEachImpression(trainSplit, visit);
    workspace.forEachImpression(devSplit, visit);
    std::ranges::sort(hits);
    Keys keys(hits.size());
    std::ranges::transform(hits, keys.begin(), [](const auto& hit) { return std::get<4>(hit); });
    return keys;
}

Keys paged(const Workspace& workspace, const ImpressionSearch& search) {
    Keys keys;
    for (std::optional next = store::SearchCursor(); next;) {
        const store::SearchPage page = store::searchFrom(workspace, search, *next);
        std::ranges::transform(page.hits, std::back_inserter(keys), &ImpressionHit::key);
        next = page.next;
    }
    return keys;
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_{awkwardDataset()};

    void compareWithScan() {
        const StoredImpression some = workspace_->impression(trainSplit, "150");
        const ArticleRef article = workspace_->article(some.candidates[0]);
        for (const std::string& text : std::vector<std::string>{
                 "", "e", "TH", "the", "天", "天気", "の天気", "ærø's \"fer", "and 100%*", "МОСКВ", "7", some.reader,
                 article->id, article->title, isoTime(some.time).substr(0, 9), isoTime(some.time).substr(0, 15)}) {
            QVERIFY2(!scanned(*workspace_, {text}).empty(), text.c_str());
            for (const bool cold : {false, true}) {
                const ImpressionSearch search{.text = text, .coldReader = cold, .limit = cold ? 1 : 23};
                QVERIFY2(paged(*workspace_, search) == scanned(*workspace_, search), text.c_str());
            }
        }
        for (const std::string& text : {std::string("th\0e", 4), std::string("\"\"\""), std::string("2999-1")}) {
            QVERIFY(workspace_->search({text}).empty());
        }
    }

private slots:
    void pagesHoldWhatAScanFinds() { compareWithScan(); }

    void theyDoSoAcrossManySegments() {
        store::indexImpressions(workspace_->database(), {}, 7);
        compareWithScan();
    }

    void anErasedReaderIsNeitherFoundNorSampled() {
        const std::string reader = workspace_->impression(trainSplit, "60").reader;
        QVERIFY(reader != workspace_->impression(trainSplit, "150").reader);
        eraseReader(workspace_->file(), reader);
        QVERIFY(workspace_->search({reader}).empty());
        QCOMPARE(paged(*workspace_, {}), scanned(*workspace_, {}));

        Keys all;
        workspace_->forEachImpression(trainSplit, [&](const StoredImpression& left) { all.push_back(left.key); });
        QCOMPARE(workspace_->sampleImpressions(trainSplit, 1000), all);
        QCOMPARE(workspace_->sampleImpressions(trainSplit, 3),
                 (Keys{all[0], all[all.size() / 3], all[2 * all.size() / 3]}));
    }

    void aWorkspaceOfFormatOneIsIndexedOnOpening() {
        std::filesystem::copy_file(NEWSGLASS_FIXTURES "/format_1.sqlite", workspace_.path("old.newsglass"));
        const Workspace reopened = Workspace::open(workspace_.path("old.newsglass"));
        QCOMPARE_GT(paged(reopened, {"the"}).size(), 5U);
        QCOMPARE(paged(reopened, {"the"}), scanned(reopened, {"the"}));
    }
};

NEWSGLASS_SUITE(SearchTest);
#include "search_test.moc"
