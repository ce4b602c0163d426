#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace newsglass {

/// A moment in the log, in UTC. Times without a zone, such as MIND's, are held as if they were UTC.
using Time = std::chrono::sys_time<std::chrono::microseconds>;

/// An article's place in Dataset::articles, and its key in a workspace.
using ArticleIndex = std::int32_t;

/// A news article. All text is UTF-8. Any field but the id may be empty.
struct Article {
    std::string id;
    std::string category;
    std::string subcategory;
    std::string title;
    std::string abstract;
    std::string body;
    std::vector<std::string> entities;
    std::string url;
    std::optional<Time> published;
    /// The log shows this id as a candidate but has no article for it. It keeps its place in the impression, so that
    /// predictions still line up with the file, and is no part of the catalogue.
    bool missing = false;
    /// The article table's other columns that sort articles into a few kinds, such as "premium". No model reads them.
    std::map<std::string, std::string> columns;

    bool operator==(const Article&) const = default;
};

/// Articles are immutable once shared: an edit makes a new one.
using ArticleRef = std::shared_ptr<const Article>;

/// Why the demo's simulated reader clicked a story's follow-up. It checks explanations; models never see it.
struct PlantedCause {
    ArticleIndex clicked = 0;
    std::vector<ArticleIndex> causes; ///< One or two articles of the history.

    bool operator==(const PlantedCause&) const = default;
};

/// One list of candidates shown to one reader.
struct Impression {
    std::string id; ///< Unique within its split.
    std::string reader;
    Time time;
    std::vector<ArticleIndex> history;    ///< Oldest first; an article may repeat.
    std::vector<Time> historyTimes;       ///< One for each click, or empty where the log has only their order.
    std::vector<ArticleIndex> candidates; ///< In file order.
    std::vector<std::uint8_t> clicked;    ///< 0 or 1 for each candidate; empty in an unlabelled split.
    std::vector<PlantedCause> planted;
    std::vector<std::int32_t> positions; ///< Each candidate's served position, or empty where the log does not say.
    std::vector<std::string> interests;  ///< The categories that the reader declared.
    std::vector<std::string> extras;     ///< The values of Dataset::extraColumns; it may end early.
    bool sampled = false;                ///< The unclicked candidates were sampled, and never shown.

    bool operator==(const Impression&) const = default;
};

inline constexpr std::string_view trainSplit = "train";
inline constexpr std::string_view devSplit = "dev";
inline constexpr std::string_view testSplit = "test";

struct Split {
    std::string name;
    bool labelled = true;
    std::vector<Impression> impressions; ///< In file order.

    bool operator==(const Split&) const = default;
};

/// Ids that the log uses but no article table defines.
struct UnknownIds {
    std::int64_t distinct = 0;
    std::int64_t inHistories = 0;  ///< Occurrences in histories; these clicks are left out.
    std::int64_t inCandidates = 0; ///< Occurrences as candidates; these stay, as articles marked `missing`.

    bool operator==(const UnknownIds&) const = default;
};

struct Dataset {
    std::string name;
    bool synthetic = false;
    std::vector<Article> articles;
    std::vector<Split> splits;
    UnknownIds unknownIds;
    std::vector<std::string> notes;        ///< What a user should know of the import, a sentence each.
    std::vector<std::string> extraColumns; ///< The log's other columns, such as the device.
    std::string zone;                      ///< The time zone in which its times are shown; empty for UTC.

    bool operator==(const Dataset&) const = default;
};

} // namespace newsglass
