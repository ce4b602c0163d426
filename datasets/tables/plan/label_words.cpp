#include "datasets/tables/plan/label_words.h"

#include "datasets/plain_text.h"
#include "datasets/tables/column_names.h"
#include "datasets/tables/time_column.h"

#include <algorithm>

namespace newsglass::tables {

std::string labelOf(std::string_view text) {
    std::string word = asciiLower(text);
    // A flag that has been through floating point, with either decimal mark: 1.0, 1,0 or 1e+00.
    std::string digits = word;
    std::ranges::replace(digits, ',', '.');
    const auto number = numberIn<double>(digits);
    if (number == 1 || isAmong(word, "true t yes y x") || (word.size() >= 8 && isPlausible(parseStamp(word)))) {
        return "1";
    }
    if (number == 0 || isAmong(word, "false f no n")) {
        return "0";
    }
    return word.empty() || isAmong(word, "na n/a nat null") ? std::string(blankLabel) : plainId(std::move(word));
}

LabelWord wordOfLabel(std::string_view text) {
    const std::string plain = labelOf(text);
    if (plain == blankLabel) {
        return LabelWord::Blank;
    }
    if (numberIn<double>(plain)) {
        return plain == "1" ? LabelWord::Yes : plain == "0" ? LabelWord::No : LabelWord::Number;
    }
    const std::string whole = normalised(text);
    if (isAmong(whole, "sessionstart firstvisit firstopen userengagement pageping")) {
        return LabelWord::Automatic;
    }
    if (hasWord(text, "ad ads share shares shared like likes liked dislike bookmark bookmarks save saved comment "
                      "comments scroll hover purchase purchases subscribe signup login logout search follow dismiss "
                      "newsletter paywall video link outbound menu heartbeat ping rating ratings favorite favorites "
                      "favourite favourites")) {
        return LabelWord::Other;
    }
    if (isAmong(whole, "notclicked noclick nonclick unclicked viewitemlist viewpromotion") ||
        (hasWord(text, "impression impressions imp shown show served display displayed exposure exposures exposed "
                       "inview seen") &&
         !hasWord(text, "click clicks clicked"))) {
        return LabelWord::Shown;
    }
    if (hasWord(text, "click clicks clicked tap taps tapped select selected open opens opened")) {
        return LabelWord::Click;
    }
    if (hasWord(text, "read reads pageview pageviews visit visits") || whole.find("pageview") != std::string::npos ||
        isAmong(whole, "viewitem screenview")) {
        return LabelWord::Read;
    }
    return hasWord(text, "view views viewed") ? LabelWord::View : LabelWord::Unknown;
}

LabelWord wordOfTableName(std::string_view name) {
    // The file's own name says more than its folders', so the last word that says anything counts.
    const std::vector<std::string> words = wordsOfName(name);
    for (std::size_t place = words.size(); place-- > 0;) {
        const std::string& own = words[place];
        const bool qualified = place > 0 && isAmong(words[place - 1], "page ad not no");
        const LabelWord word =
            isAmong(own, "slates showings candidates recommendations recs positions") ? LabelWord::Shown
            : isAmong(own, "history histories")                                       ? LabelWord::Read
                                                : wordOfLabel((qualified ? words[place - 1] : "") + "_" + own);
        if (word != LabelWord::Unknown) {
            return word;
        }
    }
    return LabelWord::Unknown;
}

} // namespace newsglass::tables
