#include "datasets/mind/behaviors_file.h"

#include "datasets/mind/quoting.h"

#include <algorithm>

namespace newsglass::mind {
namespace {

enum Column : std::uint8_t { Id, Reader, When, History, Candidates, Count };

/// Whether a line is a header. Its names vary, but unlike in a row none holds a digit, and one names the time.
bool isHeader(const std::vector<std::string_view>& fields) {
    const auto hasDigit = [](std::string_view field) { return field.find_first_of("0123456789") != field.npos; };
    return fields.size() == Count && !fields[When].empty() && std::ranges::none_of(fields, hasDigit);
}

/// Parses an impression's time. MIND puts the month first and ends with AM or PM. A file that has lost those has been
/// through a spreadsheet, which may have turned the date round.
std::optional<Time> timeIn(std::string_view text, const Zone& zone) {
    const Stamp stamp = parseStamp(text);
    const bool asMind = text.ends_with('M') || text.ends_with('m');
    if (!stamp.monthFirst || text.find(':') == std::string_view::npos ||
        (stamp.dayFirst != stamp.monthFirst && !asMind)) {
        return std::nullopt;
    }
    return stamp.zoned ? *stamp.monthFirst : zone.utc(*stamp.monthFirst);
}

class RowParser {
public:
    RowParser(const LineReader& lines, ArticleTable& articles, const Zone& zone)
        : m_lines(lines), m_articles(articles), m_zone(zone) {}

    Impression parse(const std::vector<std::string_view>& fields) {
        Impression impression{.id = std::string(fields[Id]), .reader = std::string(fields[Reader])};
        if (impression.id.empty() || impression.reader.empty()) {
            m_lines.fail(impression.id.empty() ? "the impression id is empty" : "the reader id is empty");
        }
        const auto time = timeIn(fields[When], m_zone);
        if (!time) {
            m_lines.fail("the time " + excerpt(fields[When]) +
                         " is not a valid one like 11/9/2019 9:05:58 AM (month first) or 2019-11-09 09:05:58");
        }
        impression.time = *time;
        if (const auto [first, isNew] = m_lineOfId.try_emplace(impression.id, m_lines.lineNumber()); !isNew) {
            m_lines.fail("the impression id " + excerpt(impression.id) + " was already used on line " +
                         std::to_string(first->second));
        }
        readHistory(fields[History], impression);
        readCandidates(fields[Candidates], impression);
        return impression;
    }

    bool labelled() const { return m_labelled.value_or(false); }

private:
    struct Candidate {
        std::string_view id;
        std::optional<bool> clicked;
    };

    const std::vector<std::string_view>& words(std::string_view text, std::size_t limit, const char* what) {
        m_words.clear();
        for (auto word = takeWord(text); !word.empty(); word = takeWord(text)) {
            if (m_words.size() == limit) {
                m_lines.fail(std::string("there are more ") + what + " than the limit of " + std::to_string(limit));
            }
            m_words.push_back(word);
            m_articles.expect(word.size() > 2 && word.end()[-2] == '-' ? word.substr(0, word.size() - 2) : word);
        }
        // Otherwise a comma-separated list would pass for unknown ids.
        if (!m_words.empty() && m_words[0].find_first_of(",;") != std::string_view::npos &&
            m_articles.find(m_words[0].substr(0, m_words[0].find_first_of("-,;"))) != nullptr) {
            m_lines.fail(std::string("the ") + what + " must be separated by spaces alone: " + excerpt(m_words[0]));
        }
        return m_words;
    }

    void readHistory(std::string_view text, Impression& impression) {
        const auto& ids = words(text, maxHistory, "clicks in the history");
        impression.history.reserve(ids.size());
        for (const auto id : ids) {
            if (const auto index = m_articles.resolveClick(id)) {
                impression.history.push_back(*index);
            }
        }
    }

    /// Splits a candidate into id and label. An id may hold dashes itself, so in doubt the article table decides.
    Candidate splitLabel(std::string_view word) const {
        const auto dash = word.rfind('-');
        if (dash == std::string_view::npos || dash == 0) {
            return {word};
        }
        const auto id = word.substr(0, dash);
        const auto label = word.substr(dash + 1);
        const bool isLabel = label == "0" || label == "1";
        if (isLabel && (labelled() || m_articles.find(id) != nullptr || m_articles.find(word) == nullptr)) {
            return {id, label == "1"};
        }
        if (m_articles.find(word) == nullptr && (labelled() || m_articles.find(id) != nullptr)) {
            m_lines.fail("the label of candidate " + excerpt(word) + " is not 0 or 1");
        }
        return {word};
    }

    void readCandidates(std::string_view text, Impression& impression) {
        const auto& listed = words(text, maxCandidates, "candidates");
        if (listed.empty()) {
            m_lines.fail("the impression has no candidates");
        }
        impression.candidates.reserve(listed.size());
        impression.clicked.reserve(labelled() ? listed.size() : 0);
        for (const auto word : listed) {
            const auto [id, clicked] = splitLabel(word);
            if (m_labelled.value_or(clicked.has_value()) != clicked.has_value()) {
                m_lines.fail(
                    "labelled and unlabelled candidates are mixed: " + excerpt(word) +
                    (clicked ? " has a label, but earlier ones have none" : " has no label, but earlier ones do"));
            }
            m_labelled = clicked.has_value();
            impression.candidates.push_back(m_articles.resolveCandidate(id));
            if (clicked) {
                impression.clicked.push_back(*clicked ? 1 : 0);
            }
        }
    }

    const LineReader& m_lines;
    ArticleTable& m_articles;
    const Zone& m_zone;
    std::unordered_map<std::string, std::int64_t> m_lineOfId;
    std::vector<std::string_view> m_words;
    std::optional<bool> m_labelled; ///< Set by the file's first candidate.
};

} // namespace

SpooledSplit readBehaviors(LineReader& lines, LogDraft& draft, const Zone& zone) {
    SpooledSplit split;
    RowParser parser(lines, draft.articles, zone);
    std::vector<std::string_view> fields;
    std::int64_t rows = 0;
    while (const auto line = lines.next()) {
        splitFields(*line, fields);
        const auto written = std::ranges::count(*line, '\t') + 1;
        if (written < Count || fields.size() > Count) {
            lines.fail("expected 5 tab-separated fields (impression id, reader, time, history, candidates) but found " +
                       std::to_string(written));
        }
        for (std::string_view& field : fields) {
            field = withoutQuotes(field, lines);
        }
        if (rows == 0 && isHeader(fields)) {
            continue;
        }
        fields.resize(Count);
        ++rows;
        if (const Impression impression = parser.parse(fields); draft.admit(impression)) {
            split.impressions.push_back(draft.spool.add(impression));
        }
    }
    draft.ledger.rows += rows;
    if (rows == 0) {
        throw Error(lines.file().string() + " holds no impressions.");
    }
    split.labelled = parser.labelled();
    return split;
}

} // namespace newsglass::mind
