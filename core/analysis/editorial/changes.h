#pragma once

#include "core/analysis/editorial/inquiry.h"

#include <cmath>

namespace newsglass::overview {

/// What may differ between two periods or runs.
enum class Difference { Readers, Histories, Articles, Model };
inline constexpr std::array<std::string_view, 4> differenceKeys{"readers", "histories", "articles", "model"};

/// The days from `first` to `last`, as "2023-05-25". Without them, the whole split.
struct Period {
    std::string first;
    std::string last;

    /// Reads "DAY" or "DAY..DAY"; nothing for any other text.
    static std::optional<Period> parse(std::string_view text);
    std::string text() const { return first == last ? first : first + ".." + last; }
    /// Its rows within a slice. Throws UsageError, naming the split's days, where it has too few readers.
    Rows rowsIn(const LogTable& log, const Slice& slice) const;
    bool operator==(const Period&) const = default;
};

/// One side of a comparison.
struct Situation {
    RecommenderId subject;
    Rows rows;
};

/// How a mean over the lists differs between two situations.
struct Shift {
    double from = 0;
    double to = 0;
    double margin = 0;                                 ///< Half the 95% interval of the difference.
    std::array<double, differenceKeys.size()> parts{}; ///< Shapley values, by Difference. They sum to `total`.

    double total() const { return to - from; }
    bool isClear() const { return std::abs(total()) > margin; }
    /// The part that goes furthest in the direction of the total.
    Difference leader() const;
};

struct Changes {
    std::optional<Shift> hit;    ///< The share of lists with a click in the top; nothing without clicks.
    std::vector<Shift> exposure; ///< The mean share of the top, by LogTable::categories.
    std::int64_t returning = 0;  ///< Readers of both periods, on whom the histories' part rests.

    /// The category whose exposure moved most.
    std::int32_t mostMoved() const;
};

/// Splits the change between two situations into what differs.
///
/// A period's *readers* are its mix of main categories and history lengths, to which the other period's lists are
/// weighted. Its *histories* are swapped for readers of both periods, on a sample that is ranked again. Its *articles*
/// are the impressions' candidates and moments, with their clicks.
Changes changesOf(const Inquiry& inquiry, const Situation& from, const Situation& to, int top);

} // namespace newsglass::overview
