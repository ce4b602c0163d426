#include "core/analysis/overview/facet_draft.h"
#include "core/analysis/overview/overview_store.h"
#include "core/store/dataset_store.h"
#include "core/store/id_order.h"
#include "datasets/time_text.h"

#include <algorithm>
#include <set>

namespace newsglass::overview {
namespace {

const char* lengthBand(std::size_t clicks) {
    constexpr std::array<std::size_t, 5> ends{0, 5, 10, 20, 50};
    return std::array{"0", "1-5", "6-10", "11-20", "21-50", "51+"}.at(std::ranges::lower_bound(ends, clicks) -
                                                                      ends.begin());
}

/// The history's most clicked category; in a tie, the one that got there first.
void readArticles(LogTable& log, const Workspace& workspace) {
    const std::vector<std::string> ofArticles = store::articleCategories(workspace);
    const std::set<std::string> categories(ofArticles.begin(), ofArticles.end());
    log.categories.assign(categories.begin(), categories.end());
    for (const std::string& name : ofArticles) {
        log.categoryOf.push_back(
            static_cast<std::int32_t>(std::ranges::lower_bound(log.categories, name) - log.categories.begin()));
    }
    log.placeById = placesById(workspace);
}

/// Sorts an impression's candidates as `sortCandidates` does, without reading any article.
void sortById(Impression& row, const LogTable& log) {
    std::vector<std::tuple<std::int32_t, std::uint8_t, ArticleIndex>> sorted(row.candidates.size());
    for (std::size_t place = 0; place < sorted.size(); ++place) {
        sorted[place] = {log.placeById.at(row.candidates[place]), row.clicked[place], row.candidates[place]};
    }
    std::ranges::sort(sorted);
    for (std::size_t place = 0; place < sorted.size(); ++place) {
        std::tie(std::ignore, row.clicked[place], row.candidates[place]) = sorted[place];
    }
}

} // namespace

LogTable readLogTable(const Workspace& workspace, std::string_view split, const Progress& progress) {
    LogTable log{.split = std::string(split), .stamp = store::dataStamp(workspace)};
    const SplitSummary summary = workspace.split(split);
    log.labelled = summary.labelled;
    readArticles(log, workspace);

    FacetDraft category(log.readerOf, "category", "Clicked category", true);
    FacetDraft interest(log.readerOf, "interest", "Reader’s main category", true);
    FacetDraft history(log.readerOf, "history", "History length");
    FacetDraft reader(log.readerOf, "reader", "Reader");
    FacetDraft article(log.readerOf, "article", "Clicked article");
    const DatasetSummary dataset = workspace.summary().value();
    log.zone = dataset.zone;
    const Zone zone(log.zone);
    FacetDraft day(log.readerOf, "day", "Day (" + zone.name() + ")");
    std::vector<FacetDraft> extras;
    extras.reserve(dataset.extraColumns.size());
    log.names = dataset.names;
    for (const std::string& name : dataset.extraColumns) {
        extras.emplace_back(log.readerOf, std::ranges::count(commonFacets, name) > 0 ? "column " + name : name, name);
    }

    const std::vector<ImpressionKey> cold = store::withColdArticle(workspace, split);
    TextNumbers readers;
    workspace.forEachImpression(split, [&](StoredImpression row) {
        if (log.keys.size() % 1024 == 0) {
            progress.report("Reading the log", static_cast<double>(log.keys.size()) /
                                                   static_cast<double>(std::max<std::int64_t>(summary.impressions, 1)));
        }
        if (const auto [least, most] = std::ranges::minmax(row.candidates);
            least < 0 || most >= std::ssize(log.categoryOf)) {
            throw Error("The stored impression " + row.id + " is damaged.");
        }
        row.clicked.resize(row.candidates.size());
        sortById(row, log);
        row.extras.resize(extras.size());
        log.keys.push_back(row.key);
        log.readerOf.push_back(readers.numberOf(row.reader));
        log.candidates.insert(log.candidates.end(), row.candidates.begin(), row.candidates.end());
        log.clicked.insert(log.clicked.end(), row.clicked.begin(), row.clicked.end());
        log.offsets.push_back(log.candidates.size());
        log.sampled = log.sampled || row.sampled;

        const std::size_t click = std::ranges::find(row.clicked, 1) - row.clicked.begin();
        const bool any = click < row.clicked.size();
        category.add(any ? log.categories[log.categoryOf[row.candidates[click]]] : "");
        article.add(!any ? "" : std::ranges::binary_search(cold, row.key) ? "cold" : "warm");
        const std::optional<std::int32_t> main = log.mainCategoryOf(row.history);
        interest.add(main ? log.categories[*main] : "");
        history.add(lengthBand(row.history.size()));
        reader.add(row.history.empty() ? "cold" : "warm");
        day.add(zone.day(row.time));
        for (std::size_t column = 0; column < extras.size(); ++column) {
            extras[column].add(row.extras[column]);
        }
    });
    log.readers = static_cast<std::int32_t>(readers.list.size());

    if (log.labelled) {
        log.facets.push_back(category.largestFirst());
        log.facets.push_back(article.inOrder());
    }
    log.facets.push_back(history.inOrder());
    log.facets.push_back(reader.inOrder());
    log.facets.push_back(interest.largestFirst());
    log.facets.push_back(day.inOrder());
    for (FacetDraft& extra : extras) {
        log.facets.push_back(extra.bounded());
    }
    return log;
}

} // namespace newsglass::overview
