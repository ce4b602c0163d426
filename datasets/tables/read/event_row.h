#pragma once

#include "datasets/article_table.h"
#include "datasets/files/packing.h"

#include <unordered_map>

namespace newsglass::tables {

/// An article's index, or a negative number for an id that has no article.
using ArticleCode = std::int32_t;

/// Numbers the articles that a log names, by their ids or their URLs. The table must hold all the articles already.
class ArticleCodes {
public:
    explicit ArticleCodes(const ArticleTable& articles);

    bool isKnown(std::string_view id) const { return m_articles.indexOf(id).has_value(); }
    /// An id's code; nothing for an empty id, and for the URL of a page that is no article.
    std::optional<ArticleCode> codeOf(const std::string& id);
    /// The first id that had no article; empty if all had.
    std::string firstUnknown() const { return m_unknown.empty() ? "" : m_unknown.front(); }
    /// A code's id, valid until the next article is resolved.
    const std::string& idOf(ArticleCode code) const { return code < 0 ? m_unknown[~code] : m_articles.all()[code].id; }

private:
    const ArticleTable& m_articles;
    std::unordered_map<std::string, std::optional<ArticleIndex>> m_pages; ///< Nothing for a page that articles share.
    std::unordered_map<std::string, ArticleCode> m_unknownCodes;
    std::vector<std::string> m_unknown;
};

/// An article in a row.
struct Mention {
    enum class Mark : std::int32_t { ByLabel, Shown, Clicked };

    ArticleCode article = 0;
    std::int32_t position = -1;
    Mark mark = Mark::ByLabel;

    bool isClicked() const { return mark == Mark::Clicked; }
    bool operator==(const Mention&) const = default;
};

/// The value of a column that has no role, as OtherColumns numbers both.
struct OtherValue {
    std::uint32_t column = 0;
    std::uint32_t value = 0;

    bool operator==(const OtherValue&) const = default;
};

/// A row of the log, without its reader.
struct EventRow {
    /// The time, read day first and without a zone, until all the rows have shown how to read it.
    Time time;
    std::int16_t daysLaterIfMonthFirst = 0;
    bool zoned = false;

    std::string impression;
    std::uint16_t label = 0; ///< The label's place in Labels.
    std::uint8_t split = 0;
    std::vector<Mention> mentions; ///< None in a row that only describes its impression.
    std::vector<OtherValue> others;
    std::vector<std::string> interests;
    std::vector<ArticleCode> history;
};

void eachField(Either<EventRow> auto& row, auto& transfer) {
    auto& [time, daysLater, zoned, impression, label, split, mentions, others, interests, history] = row;
    transfer(time, daysLater, zoned, impression, label, split, mentions, others, interests, history);
}

} // namespace newsglass::tables
