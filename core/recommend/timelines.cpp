#include "core/recommend/timelines.h"

#include "datasets/error.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace newsglass {
namespace {

using Tally = Timelines::Tally;

// A word is 11 bits of minutes gone by, 12 of showings and 8 of clicks. A negative one only moves on by so many
// minutes.
constexpr int clickBits = 8;
constexpr int shownBits = 12;
constexpr std::int64_t mostClicks = (1 << clickBits) - 1;
constexpr std::int64_t mostShown = (1 << shownBits) - 1;
constexpr std::int64_t longestStep = (1 << 11) - 1;
constexpr std::int64_t longestSkip = std::numeric_limits<std::int32_t>::max();
/// Where every line starts: before any time that a workspace can hold.
constexpr Tally origin{.minute = -10'000'000'000};
constexpr std::size_t wordsPerMark = 32;

Tally after(const Tally& totals, std::int32_t word) {
    if (word < 0) {
        return {totals.minute - word, totals.shown, totals.clicks};
    }
    return {totals.minute + (word >> (shownBits + clickBits)), totals.shown + (word >> clickBits & mostShown),
            totals.clicks + (word & mostClicks)};
}

std::vector<std::int32_t> take(NamedArrays& arrays, const std::string& name) {
    auto* values = std::get_if<std::vector<std::int32_t>>(&arrays[name].values);
    if (values == nullptr) {
        throw Error("They have no " + name + ".");
    }
    return std::move(*values);
}

NamedArrays arraysOf(std::vector<std::int32_t> words, std::vector<std::int32_t> starts) {
    NamedArrays arrays;
    arrays["words"] = {{std::ssize(words)}, std::move(words)};
    arrays["starts"] = {{std::ssize(starts)}, std::move(starts)};
    return arrays;
}

} // namespace

Timelines::Builder::Line::Line() : written(origin.minute) {}

void Timelines::Builder::Line::close() {
    if (!open) {
        return;
    }
    Tally left = *std::exchange(open, std::nullopt);
    while (left.minute - written > longestStep) {
        const std::int64_t skip = std::min(left.minute - written, longestSkip);
        words.push_back(static_cast<std::int32_t>(-skip));
        written += skip;
    }
    for (bool first = true; first || left.shown > 0 || left.clicks > 0; first = false) {
        const Tally some{left.minute - std::exchange(written, left.minute), std::min(left.shown, mostShown),
                         std::min(left.clicks, mostClicks)};
        words.push_back(static_cast<std::int32_t>((some.minute << shownBits | some.shown) << clickBits | some.clicks));
        left.shown -= some.shown;
        left.clicks -= some.clicks;
    }
}

void Timelines::Builder::add(std::size_t line, const Tally& more) {
    Line& counted = lines_.at(line);
    if (counted.open && counted.open->minute == more.minute) {
        counted.open->shown += more.shown;
        counted.open->clicks += more.clicks;
    } else {
        counted.close();
        counted.open = more;
    }
}

Timelines Timelines::Builder::build() {
    std::vector<std::int32_t> starts{0};
    for (Line& line : lines_) {
        line.close();
        const std::size_t end = starts.back() + line.words.size();
        if (!std::in_range<std::int32_t>(end)) {
            throw Error("The log has too many showings to count them by the minute.");
        }
        starts.push_back(static_cast<std::int32_t>(end));
    }
    std::vector<std::int32_t> words;
    words.reserve(starts.back());
    for (const Line& line : std::exchange(lines_, {})) {
        words.insert(words.end(), line.words.begin(), line.words.end());
    }
    return Timelines(arraysOf(std::move(words), std::move(starts)));
}

Timelines::Timelines(NamedArrays arrays) : words_(take(arrays, "words")), starts_(take(arrays, "starts")) {
    if (starts_.empty() || starts_.front() != 0 || starts_.back() != std::ssize(words_) ||
        !std::ranges::is_sorted(starts_)) {
        throw Error("Their lines do not fit their counts.");
    }
    marks_.reserve(words_.size() / wordsPerMark + 1);
    for (std::size_t line = 0, place = 0; line < size(); ++line) {
        Tally totals = origin;
        for (const std::int32_t word : wordsOf(line)) {
            if (place++ % wordsPerMark == 0) {
                marks_.push_back(totals);
            }
            totals = after(totals, word);
        }
    }
}

NamedArrays Timelines::arrays() && {
    return arraysOf(std::move(words_), std::move(starts_));
}

std::span<const std::int32_t> Timelines::wordsOf(std::size_t line) const {
    return std::span(words_).subspan(starts_[line], starts_[line + 1] - starts_[line]);
}

std::optional<std::int64_t> Timelines::firstMinute(std::size_t line) const {
    Tally totals = origin;
    for (const std::int32_t word : wordsOf(line)) {
        totals = after(totals, word);
        if (word >= 0) {
            return totals.minute;
        }
    }
    return std::nullopt;
}

Tally Timelines::totalsBefore(std::size_t line, std::int64_t minute) const {
    const auto markFrom = [&](std::size_t place) {
        return marks_.begin() + static_cast<std::ptrdiff_t>((place + wordsPerMark - 1) / wordsPerMark);
    };
    std::size_t place = starts_[line];
    const std::size_t end = starts_[line + 1];
    Tally totals = origin;
    const auto later =
        std::partition_point(markFrom(place), markFrom(end), [=](const Tally& mark) { return mark.minute < minute; });
    if (later != markFrom(place)) {
        totals = *(later - 1);
        place = (later - 1 - marks_.begin()) * wordsPerMark;
    }
    for (; place < end && after(totals, words_[place]).minute < minute; ++place) {
        totals = after(totals, words_[place]);
    }
    return totals;
}

std::vector<Tally> Timelines::tallies(std::size_t line) const {
    std::vector<Tally> all;
    Tally totals = origin;
    for (const std::int32_t word : wordsOf(line)) {
        totals = after(totals, word);
        if (word >= 0) {
            all.resize(all.size() + (all.empty() || all.back().minute != totals.minute ? 1 : 0));
            all.back() = totals;
        }
    }
    return all;
}

} // namespace newsglass
