#include "core/values/signals.h"

#include "core/values/bounded_json.h"
#include "core/values/tap_edit.h"
#include "datasets/counted.h"
#include "datasets/error.h"
#include "datasets/plain_text.h"

#include <algorithm>
#include <cmath>

namespace newsglass {
namespace {

constexpr std::array<std::string_view, allSignals.size()> signalNames{"trend", "freshness", "fatigue"};
/// The minutes since a pass that never happened, and beyond which one is forgotten: a week.
constexpr double longAgo = 7 * 24 * 60;

std::string windowText(int hours) {
    return hours == 1 ? "the last hour" : "the last " + std::to_string(hours) + " hours";
}

std::vector<SignalInput> listInputs() {
    std::vector<SignalInput> inputs;
    const auto add = [&](std::string key, std::string title, Signal signal, std::vector<double> knots) {
        const std::size_t first = inputs.empty() ? 0 : inputs.back().firstKnot + inputs.back().knots.size();
        inputs.push_back({std::move(key), std::move(title), signal, std::move(knots), first});
    };
    for (const int hours : trendHours) {
        const std::string suffix = "_" + std::to_string(hours) + "h";
        add("clicks" + suffix, "Clicks in " + windowText(hours), Signal::Trend, {0, 1, 4, 16, 64, 256, 1024, 4096});
        add("showings" + suffix, "Showings in " + windowText(hours), Signal::Trend,
            {0, 2, 8, 32, 128, 512, 2048, 8192, 32'768});
        add("rate" + suffix, "Click rate in " + windowText(hours) + ", over that of all articles", Signal::Trend,
            {0.0625, 0.25, 0.5, 1, 2, 4, 16});
    }
    add("age", "Age in hours", Signal::Freshness, {0, 0.5, 1, 2, 4, 8, 24, 72, 240});
    add("passes", "Times that this reader passed it over", Signal::Fatigue, {0, 1, 2, 3, 5, 10, 20});
    add("since_pass", "Minutes since this reader last passed it over", Signal::Fatigue,
        {0, 2, 10, 60, 360, 1440, longAgo});
    add("read", "Whether this reader has read it", Signal::Fatigue, {0, 1});
    return inputs;
}

std::string ageText(double hours) {
    if (hours < 1) {
        return counted(std::llround(hours * 60), "minute");
    }
    return hours < 48 ? counted(std::llround(hours), "hour") : counted(std::llround(hours / 24), "day");
}

} // namespace

std::string_view signalName(Signal signal) {
    return signalNames.at(static_cast<std::size_t>(signal));
}

Signal parseSignal(std::string_view name) {
    return static_cast<Signal>(choiceOf(name, signalNames));
}

std::string SignalFacts::text(Signal signal) const {
    if (signal == Signal::Trend) {
        constexpr std::int64_t telling = 20;
        const auto* window =
            std::find_if(windows.begin(), windows.end() - 1, [](const Window& each) { return each.shown >= telling; });
        return (window->shown == 0 ? "no showings"
                                   : counted(window->clicks, "click") + " on " + counted(window->shown, "showing")) +
               " in " + windowText(trendHours.at(window - windows.begin()));
    }
    if (signal == Signal::Freshness) {
        return !dated && ageHours == 0 ? "new"
                                       : (dated ? "published " : "first shown ") + ageText(ageHours) + " before";
    }
    if (passes == 0) {
        return read ? "already read by this reader" : "not shown to this reader before";
    }
    return (read ? "already read, and passed over " : "passed over ") +
           (passes == 1 ? "once" : counted(passes, "time")) + " by this reader";
}

std::span<const SignalInput> signalInputs() {
    static const std::vector<SignalInput> inputs = listInputs();
    return inputs;
}

std::size_t knotCount() {
    return signalInputs().back().firstKnot + signalInputs().back().knots.size();
}

std::array<CurvePlace, signalInputCount> curvePlacesOf(const SignalFacts& facts) {
    std::array<CurvePlace, signalInputCount> places;
    const std::span<const SignalInput> inputs = signalInputs();
    std::size_t next = 0;
    const auto place = [&](double value) {
        const std::vector<double>& knots = inputs[next].knots;
        std::size_t lower = 0;
        while (lower + 2 < knots.size() && knots[lower + 1] <= value) {
            ++lower;
        }
        const double onward = std::clamp((value - knots[lower]) / (knots[lower + 1] - knots[lower]), 0.0, 1.0);
        places[next] = {inputs[next].firstKnot + lower, static_cast<float>(onward)};
        ++next;
    };
    for (const SignalFacts::Window& window : facts.windows) {
        place(static_cast<double>(window.clicks));
        place(static_cast<double>(window.shown));
        place(window.relativeRate);
    }
    place(facts.ageHours);
    place(facts.passes);
    place(facts.minutesSincePass.value_or(longAgo));
    place(facts.read ? 1 : 0);
    return places;
}

SignalTerms SignalCurves::termsOf(const SignalFacts& facts) const {
    SignalTerms terms{};
    auto input = signalInputs().begin();
    for (const auto& [knot, onward] : curvePlacesOf(facts)) {
        terms[static_cast<std::size_t>(input++->signal)] += values[knot] + onward * (values[knot + 1] - values[knot]);
    }
    return terms;
}

std::string SignalCurves::text() const {
    if (values.empty()) {
        return {};
    }
    nlohmann::json object;
    for (const SignalInput& input : signalInputs()) {
        object[input.key] = std::span(values).subspan(input.firstKnot, input.knots.size());
    }
    return object.dump();
}

SignalCurves SignalCurves::parse(std::string_view text) {
    constexpr double largest = 1e6;
    SignalCurves curves;
    if (text.empty()) {
        return curves;
    }
    const nlohmann::json object = parseJson(text);
    for (const SignalInput& input : signalInputs()) {
        const nlohmann::json list = object.contains(input.key) ? object[input.key] : nlohmann::json();
        const auto isValue = [](const nlohmann::json& value) {
            return value.is_number() && std::abs(value.get<double>()) <= largest;
        };
        if (!list.is_array() || list.size() != input.knots.size() || !std::all_of(list.begin(), list.end(), isValue)) {
            throw Error("The signal curve " + input.key + " is not a list of " + std::to_string(input.knots.size()) +
                        " numbers.");
        }
        curves.values.insert(curves.values.end(), list.begin(), list.end());
    }
    return curves;
}

Intervention intervene::evenSignal(std::string_view model, Signal signal, std::string_view article) {
    return {std::string(model), std::string(evenSignalKind), {std::string(signalName(signal)), std::string(article)}};
}

Intervention intervene::older(std::string_view model, std::string_view article, int hours) {
    return {std::string(model), std::string(olderKind), {std::string(article), std::to_string(hours)}};
}

double parseHours(const std::string& text) {
    const std::optional<double> hours = numberIn<double>(text);
    if (!hours || std::isnan(*hours) || std::abs(*hours) > 8760) {
        throw UsageError("The hours must be a number from -8760 to 8760, not \"" + text + "\".");
    }
    return *hours;
}

} // namespace newsglass
