#include "core/analysis/overview/facet_draft.h"

#include <charconv>
#include <cmath>
#include <numeric>

namespace newsglass::overview {
namespace {

constexpr std::size_t mostValues = 24;
constexpr std::size_t numberBands = 5;
const std::string nothing = "(none)";
const std::string others = "(others)";

std::optional<double> numberIn(std::string_view text) {
    double number = 0;
    const auto [end, failure] = std::from_chars(text.begin(), text.end(), number);
    return failure == std::errc() && end == text.end() && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string textOf(double number) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.begin(), text.end(), number, std::chars_format::general, 14).ptr};
}

/// Round numbers that cut `sorted` into about equal bands. They are round so as to name no reader's own value.
std::vector<double> edgesOf(const std::vector<double>& sorted) {
    const double middle = sorted[sorted.size() * 9 / 10] - sorted[sorted.size() / 10];
    const double step = std::pow(10, std::floor(std::log10(middle > 0 ? middle : sorted.back() - sorted.front())) - 1);
    std::vector<double> edges;
    for (std::size_t band = 1; band < numberBands; ++band) {
        const std::optional<double> edge =
            numberIn(textOf(std::round(sorted[sorted.size() * band / numberBands] / step) * step));
        if (edge > (edges.empty() ? sorted.front() : edges.back())) {
            edges.push_back(*edge);
        }
    }
    return edges;
}

std::string bandOf(double number, const std::vector<double>& edges) {
    const auto above = std::ranges::upper_bound(edges, number);
    if (above == edges.begin()) {
        return edges.empty() ? others : "under " + textOf(*above);
    }
    return textOf(above[-1]) + (above == edges.end() ? " or more" : " to under " + textOf(*above));
}

} // namespace

std::int32_t TextNumbers::numberOf(const std::string& text) {
    const auto [entry, isNew] = numbers_.try_emplace(text, static_cast<std::int32_t>(list.size()));
    if (isNew) {
        list.push_back(text);
    }
    return entry->second;
}

FacetDraft::FacetDraft(const std::vector<std::int32_t>& readerOf, std::string key, std::string title, bool ofCategories)
    : readerOf_(&readerOf), facet_{.key = std::move(key), .title = std::move(title), .ofCategories = ofCategories} {}

void FacetDraft::add(const std::string& value) {
    const std::int32_t number = names_.numberOf(value.empty() ? nothing : value);
    facet_.valueOf.push_back(number);
    counts_.resize(names_.list.size());
    ++counts_[number];
}

template <class Key>
std::vector<std::int32_t> FacetDraft::sortedBy(Key key) const {
    std::vector<std::int32_t> order(counts_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [&](std::int32_t value) { return std::pair(key(value), std::string_view(names_.list[value])); });
    return order;
}

std::vector<std::int32_t> FacetDraft::bySize() const {
    return sortedBy([&](std::int32_t value) { return -counts_[value]; });
}

Facet FacetDraft::inOrder() {
    return finish(sortedBy([&](std::int32_t value) {
        const std::string_view name = names_.list[value];
        return numberIn(name.substr(0, name.find_first_of("-+", 1))).value_or(INFINITY);
    }));
}

Facet FacetDraft::largestFirst() {
    return finish(bySize());
}

Facet FacetDraft::bounded() {
    if (!std::ranges::all_of(names_.list, [](const std::string& name) { return name == nothing || numberIn(name); })) {
        return finish(bySize(), mostValues);
    }
    const auto order = sortedBy([&](std::int32_t value) { return numberIn(names_.list[value]).value_or(INFINITY); });
    if (order.size() > mostValues) {
        band(std::span(order).first(order.size() - (names_.list[order.back()] == nothing ? 1 : 0)));
    }
    return finish(order);
}

void FacetDraft::band(std::span<const std::int32_t> order) {
    std::vector<double> sorted;
    for (const std::int32_t value : order) {
        sorted.insert(sorted.end(), counts_[value], numberIn(names_.list[value]).value());
    }
    const std::vector<double> edges = edgesOf(sorted);
    for (const std::int32_t value : order) {
        names_.list[value] = bandOf(numberIn(names_.list[value]).value(), edges);
    }
}

void FacetDraft::merge(const std::vector<std::int32_t>& order) {
    TextNumbers merged;
    std::vector<std::int32_t> places(order.size());
    for (const std::int32_t value : order) {
        places[value] = merged.numberOf(names_.list[value]);
    }
    for (std::int32_t& value : facet_.valueOf) {
        value = places[value];
    }
    names_ = std::move(merged);
}

std::vector<ReaderCount> FacetDraft::countReaders() const {
    std::vector<ReaderCount> readers(names_.list.size());
    for (std::size_t row = 0; row < facet_.valueOf.size(); ++row) {
        readers[facet_.valueOf[row]].add(readerOf_->at(row));
    }
    return readers;
}

Facet FacetDraft::finish(const std::vector<std::int32_t>& order, std::size_t most) {
    merge(order);
    const std::vector<ReaderCount> readers = countReaders();
    const std::size_t room = readers.size() > most ? most - 1 : most;
    std::vector<std::int32_t> named;
    std::vector<std::int32_t> pooled;
    for (std::int32_t value = 0; value < std::ssize(readers); ++value) {
        if (readers[value].isEnough() && named.size() < room && names_.list[value] != others) {
            named.push_back(value);
        } else {
            pooled.push_back(value);
            names_.list[value] = others;
        }
    }
    const auto pool = static_cast<std::int32_t>(named.size());
    named.insert(named.end(), pooled.begin(), pooled.end());
    merge(named);
    // A pool of everyone divides nothing.
    if (!pooled.empty() && (pool == 0 || !countReaders().back().isEnough())) {
        std::ranges::replace(facet_.valueOf, pool, Facet::noValue);
        names_.list.pop_back();
    }
    facet_.values = std::move(names_.list);
    return std::move(facet_);
}

} // namespace newsglass::overview
