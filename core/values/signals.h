#pragma once

#include "core/values/intervention.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>

/// What a run adds to its model's score from the log's past: score = content + trend + freshness + fatigue.
namespace newsglass {

enum class Signal { Trend, Freshness, Fatigue };

inline constexpr std::array allSignals{Signal::Trend, Signal::Freshness, Signal::Fatigue};

/// A signal's name: "trend", "freshness" or "fatigue".
std::string_view signalName(Signal signal);
/// Parses a signal's name. Throws UsageError.
Signal parseSignal(std::string_view name);

/// The lengths of the windows in which a trend is counted.
inline constexpr std::array trendHours{1, 6, 24};

/// What the log knew of one candidate at the moment of an impression.
struct SignalFacts {
    struct Window {
        std::int64_t shown = 0;
        std::int64_t clicks = 0;
        double relativeRate = 1; ///< Its smoothed click rate, as a multiple of that of all articles.
    };

    std::array<Window, trendHours.size()> windows;
    double ageHours = 0;
    bool dated = false;                     ///< The age counts from its publication, not from its first showing.
    int passes = 0;                         ///< How often this reader was shown it and did not click.
    std::optional<double> minutesSincePass; ///< Since the latest of those.
    bool read = false;

    /// The facts behind one signal, in words: "passed over twice by this reader".
    std::string text(Signal signal) const;
};

/// One input of a signal. Its curve is straight between the knots, and level beyond them.
struct SignalInput {
    std::string key;
    std::string title;
    Signal signal = Signal::Trend;
    std::vector<double> knots; ///< A part of the workspace format, as stored curves have a value for each.
    std::size_t firstKnot = 0; ///< Its place in `SignalCurves::values`.
};

inline constexpr std::size_t signalInputCount = 3 * trendHours.size() + 4;

std::span<const SignalInput> signalInputs();
/// The number of knots of all inputs.
std::size_t knotCount();

/// A place between two neighbouring knots.
struct CurvePlace {
    std::size_t knot = 0; ///< The lower one's place in `SignalCurves::values`.
    float onward = 0;     ///< 0 at that knot, and 1 at the next.
};

/// Where these facts lie on the curve of each input.
std::array<CurvePlace, signalInputCount> curvePlacesOf(const SignalFacts& facts);

/// What each signal adds to a score.
using SignalTerms = std::array<float, allSignals.size()>;

/// A run's learned curves, in the units of its content score. An average candidate gets 0 from each.
struct SignalCurves {
    std::vector<float> values; ///< One for each knot; none for a run without signals.

    SignalTerms termsOf(const SignalFacts& facts) const;
    /// The text of a JSON object with a list for each input's key; empty without curves.
    std::string text() const;
    /// Reads what `text` gives. Throws Error for anything else.
    static SignalCurves parse(std::string_view text);

    explicit operator bool() const { return !values.empty(); }
    bool operator==(const SignalCurves&) const = default;
};

namespace intervene {

inline constexpr std::string_view evenSignalKind = "even-signal";
inline constexpr std::string_view olderKind = "older";

/// Gives a candidate the other candidates' mean of one signal: "were it not trending".
Intervention evenSignal(std::string_view model, Signal signal, std::string_view article);
/// Adds to a candidate's age.
Intervention older(std::string_view model, std::string_view article, int hours);

} // namespace intervene

/// The hours that `older` is given. Throws UsageError for anything but a number within a year of 0.
double parseHours(const std::string& text);

} // namespace newsglass
