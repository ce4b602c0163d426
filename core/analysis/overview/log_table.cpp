#include "core/analysis/overview/log_table.h"

#include "core/analysis/overview/facet_draft.h"
#include "datasets/joined.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace newsglass::overview {

namespace {

/// The field whose names apply to a facet; empty for one of the overview's own making.
std::string_view fieldOf(const std::vector<Facet>& facets, const std::string& key) {
    const auto facet = std::ranges::find(facets, key, &Facet::key);
    if (facet == facets.end()) {
        return {};
    }
    if (facet->ofCategories) {
        return categoryField;
    }
    return key.ends_with(facet->title) ? facet->title : std::string_view();
}

const Facet* findFacet(const LogTable& log, std::string_view key) {
    const auto found = std::ranges::find(log.facets, key, &Facet::key);
    return found == log.facets.end() ? nullptr : &*found;
}

bool offers(const LogTable& log, const Condition& condition) {
    const Facet* facet = findFacet(log, condition.facet);
    return facet != nullptr && std::ranges::count(facet->values, condition.value) > 0;
}

/// Whether these rows of a slice have enough readers. Where it allows several values of a facet, each combination of
/// values must have enough by itself, or one slice less another would leave a few readers.
bool hasEnoughReaders(const LogTable& log, const Slice& slice, const Rows& rows) {
    std::vector<const Facet*> mixed;
    for (const Facet& facet : log.facets) {
        if (std::ranges::count(slice, facet.key, &Condition::facet) > 1) {
            mixed.push_back(&facet);
        }
    }
    std::map<std::vector<std::int32_t>, ReaderCount> readers;
    std::vector<std::int32_t> values(mixed.size());
    for (const std::int32_t row : rows) {
        std::ranges::transform(mixed, values.begin(), [row](const Facet* facet) { return facet->valueOf[row]; });
        ReaderCount& count = readers[values];
        count.add(log.readerOf[row]);
        if (mixed.empty() && count.isEnough()) {
            break;
        }
    }
    return std::ranges::all_of(readers, [](const auto& each) { return each.second.isEnough(); });
}

} // namespace

Slice narrowed(const Slice& outer, const Slice& inner) {
    Slice both;
    for (const auto& [own, other] : {std::pair(&outer, &inner), std::pair(&inner, &outer)}) {
        for (const Condition& condition : *own) {
            const bool holds = std::ranges::count(*other, condition.facet, &Condition::facet) == 0 ||
                               std::ranges::count(*other, condition) > 0;
            // No value is empty, so a facet on which the two have nothing in common still matches nothing.
            if (const Condition kept{condition.facet, holds ? condition.value : ""};
                std::ranges::count(both, kept) == 0) {
                both.push_back(kept);
            }
        }
    }
    return both;
}

const Facet& LogTable::facet(std::string_view key) const {
    std::string known;
    for (const Facet& each : facets) {
        if (each.key == key) {
            return each;
        }
        known += (known.empty() ? "" : ", ") + each.key;
    }
    throw UsageError("The " + split + " split cannot be sliced by " + std::string(key) + "; it has " + known + ".");
}

Rows LogTable::rowsOf(const Slice& slice) const {
    Rows rows(keys.size());
    std::iota(rows.begin(), rows.end(), 0);
    for (const Condition& condition : slice) {
        const Facet* found = findFacet(*this, condition.facet);
        if (found == nullptr) {
            return {};
        }
        std::vector<bool> wanted;
        wanted.reserve(found->values.size());
        for (const std::string& value : found->values) {
            wanted.push_back(std::ranges::count(slice, Condition{found->key, value}) > 0);
        }
        std::erase_if(rows, [&](std::int32_t row) {
            return found->valueOf[row] == Facet::noValue || !wanted[found->valueOf[row]];
        });
    }
    return slice.empty() || hasEnoughReaders(*this, slice, rows) ? rows : Rows();
}

std::vector<Rows> LogTable::divide(const Slice& within, const Rows& rows, const Facet& facet) const {
    std::vector<Rows> parts(facet.values.size());
    for (const std::int32_t row : rows) {
        if (facet.valueOf[row] != Facet::noValue) {
            parts[facet.valueOf[row]].push_back(row);
        }
    }
    for (Rows& part : parts) {
        if (!hasEnoughReaders(*this, within, part)) {
            part.clear();
        }
    }
    return parts;
}

void LogTable::require(const Slice& slice) const {
    const std::string rule = "A slice takes at least " + std::to_string(fewestSliceReaders) + " readers";
    for (const Condition& condition : slice) {
        if (const auto& values = facet(condition.facet).values; !offers(*this, condition)) {
            std::vector<std::string> known(values.size());
            std::ranges::transform(values, known.begin(),
                                   [&](const std::string& value) { return nameOf({condition.facet, value}); });
            throw UsageError("The " + split + " split has no slice " + condition.facet + "=" + condition.value + ". " +
                             rule +
                             (values.empty() ? ", and no value of " + condition.facet + " has so many."
                                             : "; there are " + joined(known, ", ") + "."));
        }
    }
    if (!slice.empty() && rowsOf(slice).empty()) {
        throw UsageError(rule + " for each combination of its values, and in " + split + " this one has fewer.");
    }
}

bool LogTable::mayName(const Condition& condition) const {
    return std::ranges::count(commonFacets, condition.facet) > 0 || offers(*this, condition);
}

std::vector<SavedFilter> LogTable::nameable(std::vector<SavedFilter> filters) const {
    std::erase_if(filters, [&](const SavedFilter& filter) {
        return !std::ranges::all_of(filter.slice, [&](const Condition& condition) { return mayName(condition); });
    });
    return filters;
}

std::string LogTable::nameOf(const Condition& condition) const {
    return names.nameOf(fieldOf(facets, condition.facet), condition.value);
}

Slice LogTable::coded(Slice slice) const {
    for (Condition& condition : slice) {
        condition.value = names.codeOf(fieldOf(facets, condition.facet), condition.value);
    }
    return slice;
}

std::string LogTable::describe(const Condition& condition) const {
    const auto found = std::ranges::find(facets, condition.facet, &Facet::key);
    return (found == facets.end() ? condition.facet : found->title) + ": " + nameOf(condition);
}

std::optional<std::int32_t> LogTable::mainCategoryOf(std::span<const ArticleIndex> history) const {
    std::vector<int> clicks(categories.size());
    std::optional<std::int32_t> best;
    for (const ArticleIndex click : history) {
        const std::int32_t category = categoryOf.at(click);
        if (++clicks[category]; !best || clicks[category] > clicks[*best]) {
            best = category;
        }
    }
    return best;
}

} // namespace newsglass::overview
