#pragma once

#include "core/analysis/overview/log_table.h"

#include <algorithm>

namespace newsglass::overview {

/// Counts distinct readers, until they are enough for a slice.
class ReaderCount {
public:
    void add(std::int32_t reader) {
        if (!isEnough() && std::ranges::count(readers_, reader) == 0) {
            readers_.push_back(reader);
        }
    }
    bool isEnough() const { return readers_.size() >= fewestSliceReaders; }

private:
    std::vector<std::int32_t> readers_;
};

/// Numbers texts in the order in which they are met.
class TextNumbers {
public:
    std::int32_t numberOf(const std::string& text);

    std::vector<std::string> list;

private:
    std::unordered_map<std::string, std::int32_t> numbers_;
};

/// A facet while its rows come in. On finishing, the values that too few readers hold become one, "(others)", and if
/// that has too few as well, their rows get no value.
class FacetDraft {
public:
    /// `readerOf` is the table's, and has each row's reader by the time that the facet is finished.
    FacetDraft(const std::vector<std::int32_t>& readerOf, std::string key, std::string title,
               bool ofCategories = false);

    /// Adds the next row's value; empty for none.
    void add(const std::string& value);

    /// Finishes with the values sorted by the number that each starts with, and then by text.
    Facet inOrder();
    Facet largestFirst();
    /// Finishes a facet for a column of the log, which may hold anything. Too many numbers go into bands, and of too
    /// many texts the rarest go into "(others)".
    Facet bounded();

private:
    template <class Key>
    std::vector<std::int32_t> sortedBy(Key key) const;
    std::vector<std::int32_t> bySize() const;
    void band(std::span<const std::int32_t> order);
    /// Puts the values in this order. Those that have come to share a name become one.
    void merge(const std::vector<std::int32_t>& order);
    /// The number of readers who hold each value.
    std::vector<ReaderCount> countReaders() const;
    Facet finish(const std::vector<std::int32_t>& order, std::size_t most = SIZE_MAX);

    const std::vector<std::int32_t>* readerOf_;
    Facet facet_;
    TextNumbers names_;
    std::vector<std::int64_t> counts_;
};

} // namespace newsglass::overview
