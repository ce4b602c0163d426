#pragma once

#include "core/analysis/overview/split_results.h"
#include "core/recommend/recommender.h"
#include "core/values/statistics.h"

#include <algorithm>

namespace newsglass::overview {

/// The longest list that an editor's question may be about.
inline constexpr int longestList = 20;

/// What an editor's question is asked of: one recommender, and a split.
struct Inquiry {
    const Workspace& workspace;
    const LogTable& log;
    RecommenderId subject;
    /// Gives the loaded recommender. It is called only for what the workspace has not stored.
    std::function<Recommender&(const RecommenderId&)> load;
    Progress progress;

    /// False for another system's recorded ranking, which has only the logged cases.
    bool canRerun() const { return subject.origin != Origin::OtherSystem; }
    /// Throws UsageError unless `canRerun`.
    void requireRerun() const;
    /// Scores cases a few at a time, and reports the progress as `stage`. Each gets its candidates' ranks.
    std::vector<std::vector<int>> rank(std::span<const Case> cases, std::string_view stage) const;
    /// `wanted`, or fewer for a slow recommender, where each takes this many cases.
    std::size_t affordable(std::size_t wanted, std::size_t casesEach) const;

    /// The values that `work` gives, stored under `name` until the run or the data changes.
    template <class Value>
    std::vector<Value> stored(const std::string& name, const std::function<std::vector<Value>()>& work) const {
        const std::string bytes = storedBytes(name, [&] {
            const std::vector<Value> values = work();
            std::string made(values.size() * sizeof(Value), '\0');
            std::ranges::copy(std::as_bytes(std::span(values)), std::as_writable_bytes(std::span(made)).begin());
            return made;
        });
        std::vector<Value> values(bytes.size() / sizeof(Value));
        std::ranges::copy(std::as_bytes(std::span(bytes)), std::as_writable_bytes(std::span(values)).begin());
        return values;
    }
    std::string storedBytes(const std::string& name, const std::function<std::string()>& work) const;
};

/// An inquiry that loads each recommender when it is first needed.
Inquiry inquiryInto(const Workspace& workspace, const LogTable& log, RecommenderId subject, Device device = {},
                    const Progress& progress = {});

/// A recommender's rank for each candidate of a LogTable; zeros in an impression that it does not rank.
struct SplitRanks {
    const LogTable* log = nullptr;
    std::vector<int> ranks;

    std::span<const int> of(std::int32_t row) const {
        return std::span(ranks).subspan(log->offsets[row], log->offsets[row + 1] - log->offsets[row]);
    }
    /// Those of `rows` that it ranks.
    Rows among(Rows rows) const;
};

SplitRanks splitRanksOf(const Inquiry& inquiry);

/// The candidates with these ranks that are within the first `top`, best first.
std::vector<ArticleIndex> topOf(std::span<const ArticleIndex> candidates, std::span<const int> ranks, int top);

/// A seeded sample of at most `count` rows, ascending.
Rows sampleRows(const Rows& rows, std::size_t count);

/// A row's case, with its candidates in the table's order.
Case caseOf(const Inquiry& inquiry, std::int32_t row);

/// A mean that is gathered a value at a time, with an interval in which a reader's values go together.
class ReaderMean {
public:
    void add(double value, std::int32_t reader) {
        values_.push_back(value);
        readers_.push_back(reader);
    }
    std::int64_t count() const { return std::ssize(values_); }
    std::int64_t readers() const;
    /// Nothing without values.
    std::optional<Estimate> estimate() const;

private:
    std::vector<double> values_;
    std::vector<std::int32_t> readers_;
};

} // namespace newsglass::overview
