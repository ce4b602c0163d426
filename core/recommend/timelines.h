#pragma once

#include "core/store/safetensors.h"

#include <optional>

namespace newsglass {

/// Counts of showings and clicks by the minute, for many articles, in about four bytes a minute. It never changes.
class Timelines {
public:
    /// An article's totals by the end of a minute in which it was shown.
    struct Tally {
        std::int64_t minute = 0;
        std::int64_t shown = 0;
        std::int64_t clicks = 0;
    };

    class Builder {
    public:
        explicit Builder(std::size_t lines) : lines_(lines) {}

        /// Counts `more` on a line, whose minutes must not go back.
        void add(std::size_t line, const Tally& more);
        Timelines build();

    private:
        struct Line {
            std::vector<std::int32_t> words;
            std::int64_t written; ///< The minute that the words have reached.
            std::optional<Tally> open;

            Line();
            void close();
        };

        std::vector<Line> lines_;
    };

    /// Takes what `arrays` gave. Throws Error for anything else.
    explicit Timelines(NamedArrays arrays);
    /// Gives up the contents, for storing.
    NamedArrays arrays() &&;

    std::size_t size() const { return starts_.size() - 1; }
    /// The first minute of a line, unless it is empty.
    std::optional<std::int64_t> firstMinute(std::size_t line) const;
    /// A line's totals over the minutes before this one.
    Tally totalsBefore(std::size_t line, std::int64_t minute) const;
    std::vector<Tally> tallies(std::size_t line) const;

private:
    std::span<const std::int32_t> wordsOf(std::size_t line) const;

    std::vector<std::int32_t> words_;
    std::vector<std::int32_t> starts_; ///< Where each line starts in `words_`, and where the last ends.
    /// The totals of the line in progress before every few words, from which a search goes on.
    std::vector<Tally> marks_;
};

} // namespace newsglass
