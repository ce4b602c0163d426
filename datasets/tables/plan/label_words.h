#pragma once

#include <string>
#include <string_view>

namespace newsglass::tables {

/// What a label's value, or a table's name, says by itself.
enum class LabelWord {
    Blank,
    Yes,
    No,
    Number, ///< A number other than 0 and 1.
    Click,
    Read, ///< A page view.
    View, ///< A view: of a teaser on some sites, and of the article on others.
    Shown,
    Other,     ///< Another kind of event, such as a share.
    Automatic, ///< An event that an analytics service sends unasked.
    Unknown
};

inline constexpr std::string_view blankLabel = "(empty)";

/// One spelling for each value: lower case, "1" or "0" for any flag, "1" for the time of a click, or `blankLabel`.
std::string labelOf(std::string_view text);
/// What a label's value says. `text` is as it was written, since capitals may part its words.
LabelWord wordOfLabel(std::string_view text);
LabelWord wordOfTableName(std::string_view name);

inline bool saysClick(LabelWord word) {
    return word == LabelWord::Yes || word == LabelWord::Click || word == LabelWord::Read;
}
inline bool saysShown(LabelWord word) {
    return word == LabelWord::No || word == LabelWord::Shown;
}

} // namespace newsglass::tables
