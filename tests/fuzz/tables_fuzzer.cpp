// Ordinary tables in CSV, TSV and JSON, their times and HTML, their plan, and recipes.

#include "datasets/time_reader.h"
#include "datasets/time_text.h"
#include "fuzz/sound_log.h"

using namespace newsglass;
using namespace newsglass::fuzz;

namespace {

void tryTime(const std::string& text) {
    const Stamp stamp = parseStamp(text);
    for (const std::optional<Time>& time : {stamp.dayFirst, stamp.monthFirst}) {
        // Earlier and later years are not written with four digits.
        if (time && isoTime(*time).find('-') == 4) {
            require(parseStamp(preciseTime(*time)).dayFirst == time, "a time reads back as it is written");
        }
    }
}

LogOptions optionsIn(const Parts& parts) {
    LogOptions options{.zone = parts.text("zone"),
                       .clicks = parts.lines("clicks"),
                       .shown = parts.lines("shown"),
                       .ignored = parts.lines("ignore"),
                       .keep = parts.lines("keep"),
                       .html = Html::Strip,
                       .allowLeftOut = parts.has("allow-left-out")};
    for (const std::string& choice : parts.lines("map")) {
        options.columns.push_back(parseColumnChoice(choice));
    }
    if (parts.has("date-order")) {
        options.dateOrder = parts.text("date-order") == "dmy" ? DateOrder::DayFirst : DateOrder::MonthFirst;
    }
    return parts.has("recipe") ? followRecipe(options, parseRecipe(parts.text("recipe"), "it")) : options;
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const Parts parts(data, size);
    std::ranges::for_each(parts.lines("times"), tryTime);
    const Folder folder;
    if (folder.take(parts, {"news.csv", "news.json", "log.csv", "log.tsv", "log.jsonl", "test/log.csv",
                            "impressions.csv", "clicks.csv", "reads/device=phone/0", "log.csv.gz", "more.zip"})) {
        attempt([&] { tryLog(folder, optionsIn(parts), parts); });
    }
    return 0;
}
