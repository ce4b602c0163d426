#include "core/overview/log_table.h"
#include "core/store/overview_store.h"
#include "datasets/time_text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace newsglass::overview {
namespace {

constexpr std::size_t mostValues = 24;
constexpr std::size_t numberBands = 5;
const std::string nothing = "(none)";

/// Numbers texts in the order in which they are met.
class Names {
public:
    std::int32_t numberOf(const std::string& name) {
        const auto [entry, isNew] = numbers_.try_emplace(name, static_cast<std::int32_t>(list.size()));
        if (isNew) {
            list.push_back(name);
        }
        return entry->second;
    }

    std::vector<std::string> list;

private:
    std::unordered_map<std::string, std::int32_t> numbers_;
};

std::optional<double> numberIn(std::string_view text) {
    double number = 0;
    const auto [end, failure] = std::from_chars(text.begin(), text.end(), number);
    return failure == std::errc() && end == text.end() && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

class FacetDraft {
public:
    FacetDraft(std::string key, std::string title, bool ofCategories = false)
        : facet_{.key = std::move(key), .title = std::move(title), .ofCategories = ofCategories} {}

    void add(const std::string& value) {
        const std::int32_t number = names_.numberOf(value.empty() ? nothing : value);
        facet_.valueOf.push_back(number);
        counts_.resize(names_.list.size());
        ++counts_[number];
    }

    /// By the number that each value starts with, and then by its text.
    Facet inOrder() {
        return finish(sortedBy([&](std::int32_t value) {
            const std::string_view name = names_.list[value];
            return std::pair(numberIn(name.substr(0, name.find_first_of("-+", 1))).value_or(INFINITY), name);
        }));
    }

    Facet largestFirst() { return finish(bySize()); }

    /// A column of the log may hold anything. Too many numbers go into bands, and the rarest texts into one value.
    Facet bounded() {
        const auto isNumber = [](const std::string& name) { return name == nothing || numberIn(name); };
        const bool numeric = std::ranges::all_of(names_.list, isNumber);
        const std::vector<std::int32_t> order =
            !numeric ? bySize()
                     : sortedBy([&](std::int32_t value) { return numberIn(names_.list[value]).value_or(INFINITY); });
        if (order.size() > mostValues && numeric) {
            band(order);
        } else if (order.size() > mostValues) {
            for (const std::int32_t rare : std::span(order).subspan(mostValues - 1)) {
                names_.list[rare] = "(others)";
            }
        }
        return finish(order);
    }

private:
    template <class Key>
    std::vector<std::int32_t> sortedBy(Key key) const {
        std::vector<std::int32_t> order(counts_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, key);
        return order;
    }

    std::vector<std::int32_t> bySize() const {
        return sortedBy([&](std::int32_t value) { return -counts_[value]; });
    }

    void band(std::span<const std::int32_t> order) {
        order = order.first(order.size() - (names_.list[order.back()] == nothing ? 1 : 0));
        while (!order.empty()) {
            std::size_t taken = 0;
            for (std::size_t rows = 0; taken < order.size() && rows * numberBands < facet_.valueOf.size();) {
                rows += counts_[order[taken++]];
            }
            const std::string name = names_.list[order[0]] + (taken > 1 ? " to " + names_.list[order[taken - 1]] : "");
            for (const std::int32_t value : order.first(taken)) {
                names_.list[value] = name;
            }
            order = order.subspan(taken);
        }
    }

    /// Values that have come to share a name become one.
    Facet finish(const std::vector<std::int32_t>& order) {
        Names merged;
        std::vector<std::int32_t> places(order.size());
        for (const std::int32_t value : order) {
            places[value] = merged.numberOf(names_.list[value]);
        }
        for (std::int32_t& value : facet_.valueOf) {
            value = places[value];
        }
        facet_.values = std::move(merged.list);
        return std::move(facet_);
    }

    Facet facet_;
    Names names_;
    std::vector<std::int64_t> counts_;
};

const char* lengthBand(std::size_t clicks) {
    constexpr std::array<std::size_t, 5> ends{0, 5, 10, 20, 50};
    return std::array{"0", "1-5", "6-10", "11-20", "21-50", "51+"}.at(std::ranges::lower_bound(ends, clicks) -
                                                                      ends.begin());
}

/// Of those with the most clicks, the one that got there first.
std::string mainCategory(const LogTable& log, const std::vector<ArticleIndex>& history) {
    std::vector<int> clicks(log.categories.size());
    std::optional<std::int32_t> best;
    for (const ArticleIndex click : history) {
        const std::int32_t category = log.categoryOf.at(click);
        if (++clicks[category]; !best || clicks[category] > clicks[*best]) {
            best = category;
        }
    }
    return best ? log.categories[*best] : std::string();
}

} // namespace

LogTable readLogTable(const Workspace& workspace, std::string_view split, const Progress& progress) {
    LogTable log{.split = std::string(split), .stamp = store::dataStamp(workspace)};
    const SplitSummary summary = workspace.split(split);
    log.labelled = summary.labelled;
    Names categories;
    for (const std::string& name : store::articleCategories(workspace)) {
        log.categoryOf.push_back(categories.numberOf(name));
    }
    log.categories = categories.list;

    FacetDraft category("category", "Clicked category", true);
    FacetDraft interest("interest", "Reader’s main category", true);
    FacetDraft history("history", "History length");
    FacetDraft reader("reader", "Reader");
    FacetDraft article("article", "Clicked article");
    const DatasetSummary dataset = workspace.summary().value();
    log.zone = dataset.zone;
    const Zone zone(log.zone);
    FacetDraft day("day", "Day (" + zone.name() + ")");
    std::vector<FacetDraft> extras;
    log.names = dataset.names;
    for (const std::string& name : dataset.extraColumns) {
        constexpr std::array taken{"category", "interest", "history", "reader", "article", "day"};
        extras.emplace_back(std::ranges::count(taken, name) > 0 ? "column " + name : name, name);
    }

    const std::vector<ImpressionKey> cold = store::withColdArticle(workspace, split);
    Names readers;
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
        interest.add(mainCategory(log, row.history));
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
