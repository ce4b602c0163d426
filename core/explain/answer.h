#pragma once

#include "core/explain/explain.h"

namespace newsglass {

/// What an answer gives as the main reason.
enum class Reason { Theme, Click, Signal, Everyone, Article, None };

/// A reason's name: "theme", "click", "signal", "everyone", "article" or "none".
std::string_view reasonName(Reason reason);

/// An explanation in plain words, built from the numbers that there are so far.
struct Answer {
    Reason reason = Reason::None;
    std::string lead;    ///< The rank and its main reason; for a theme, also the rank without it.
    std::string details; ///< The next reason, what other readers would get, and what other seeds say. May be empty.

    std::string text() const { return details.empty() ? lead : lead + " " + details; }
};

Answer answerOf(const Explanation& explanation, const ValueNames& names = {});

/// The themes' names, each in quotes: “A”, “B” and “C”.
std::string namesOf(std::span<const Theme> themes, const ValueNames& names);
/// Says that some of what a counterfactual leaves out works on the rivals. Empty where none does.
std::string throughRivalsText(const Counterfactual& found, Target target);

} // namespace newsglass
