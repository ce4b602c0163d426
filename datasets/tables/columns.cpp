#include "datasets/tables/columns.h"

#include "datasets/joined.h"
#include "datasets/plain_text.h"

#include <algorithm>

namespace newsglass {
namespace {

/// For each role, its own name and then other usual ones. Where a table has several, the earliest counts.
constexpr std::array<std::pair<std::string_view, std::string_view>, roleCount> usualNames{{
    {"id", "articleid newsid itemid contentid storyid postid docid nid article id"},
    {"title", "title headline articletitle heading name"},
    {"abstract", "abstract summary subtitle description teaser standfirst lead dek excerpt"},
    {"body", "body bodytext fulltext articletext text content"},
    {"category", "categorystr categoryname category section sectionname vertical topic desk"},
    {"subcategory", "subcategory subsection subtopic subvertical"},
    {"entities", "entities nerclusters titleentities tags keywords"},
    {"url", "url link articleurl permalink"},
    {"published", "published publishedat publishedtime publisheddate publishtime publishdate publicationdate pubdate"},
    {"reader", "readerid reader userid user uid visitorid visitor customerid subscriberid memberid accountid"},
    {"article", "articleid newsid itemid contentid storyid postid docid nid article item news"},
    {"time", "impressiontime time timestamp ts datetime eventtime eventtimestamp shownat clickedat clicktime readat "
             "viewedat occurredat createdat"},
    {"date", "date eventdate day"},
    {"impression", "impressionid impression requestid slateid listid"},
    {"clicked", "clicked isclicked isclick wasclicked click label eventtype event action"},
    {"position", "position servedposition pos rank slot"},
    {"interests", "interests declaredinterests"},
    {"history", "history clickhistory"},
    {"shown", "articleidsinview"},
    {"clicked_ids", "articleidsclicked"},
    {"split", "split"},
}};

std::string normalised(std::string_view name) {
    std::string key = asciiLower(name);
    std::erase_if(key, [](unsigned char c) { return c < 0x80 && (c < '0' || c > '9') && (c < 'a' || c > 'z'); });
    return key;
}

int placeOf(std::span<const std::string> names, std::string_view name) {
    auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        found = std::ranges::find_if(names, [&](const std::string& own) { return sameName(own, name); });
    }
    return found == names.end() ? -1 : static_cast<int>(found - names.begin());
}

std::vector<ColumnRole> lacking(const Columns& columns, std::vector<ColumnRole> roles) {
    std::erase_if(roles, [&](ColumnRole role) { return columns.has(role); });
    return roles;
}

} // namespace

std::string_view roleName(ColumnRole role) {
    return usualNames.at(static_cast<std::size_t>(role)).first;
}

ColumnChoice parseColumnChoice(std::string_view text) {
    const std::size_t equals = text.find('=');
    std::vector<std::string> roles;
    for (int index = 0; index < roleCount; ++index) {
        const auto role = static_cast<ColumnRole>(index);
        if (equals != std::string_view::npos && sameName(text.substr(0, equals), roleName(role))) {
            return {role, std::string(trimmed(text.substr(equals + 1)))};
        }
        roles.emplace_back(roleName(role));
    }
    throw UsageError("--map takes ROLE=COLUMN, not " + excerpt(text) + ". The roles are " + joined(roles, ", ") + ".");
}

Columns::Columns(std::span<const std::string> names, std::span<const ColumnChoice> choices) {
    m_places.fill(-1);
    std::array<bool, roleCount> settled{};
    for (const auto& [role, column] : choices) {
        if (const int place = column.empty() ? -1 : placeOf(names, column); place >= 0 || column.empty()) {
            m_places.at(static_cast<std::size_t>(role)) = place;
            settled.at(static_cast<std::size_t>(role)) = true;
        }
    }
    const auto isFree = [&](int place, ColumnRole role) {
        return std::ranges::none_of(choices, [&](const ColumnChoice& choice) {
            return isOfLog(choice.role) == isOfLog(role) && (*this)[choice.role] == place;
        });
    };
    const auto fill = [&](ColumnRole role, int place) {
        const auto index = static_cast<std::size_t>(role);
        if (!settled.at(index) && place >= 0 && isFree(place, role)) {
            m_places.at(index) = place;
            settled.at(index) = true;
        }
    };
    // The two tables often call the article's id by one name.
    for (const auto& [role, column] : choices) {
        if (role == ColumnRole::Id || role == ColumnRole::Article) {
            fill(role == ColumnRole::Id ? ColumnRole::Article : ColumnRole::Id,
                 sameName(column, "id") ? -1 : (*this)[role]);
        }
    }
    for (int index = 0; index < roleCount; ++index) {
        for (std::string_view rest = usualNames.at(index).second; !rest.empty();) {
            fill(static_cast<ColumnRole>(index), placeOf(names, takeWord(rest)));
        }
    }
    if (!has(ColumnRole::Time)) {
        std::swap(m_places.at(static_cast<std::size_t>(ColumnRole::Time)),
                  m_places.at(static_cast<std::size_t>(ColumnRole::Date)));
    }
}

std::vector<ColumnRole> Columns::lacksForArticles() const {
    return lacking(*this, {ColumnRole::Id, ColumnRole::Title});
}

std::vector<ColumnRole> Columns::lacksForLog() const {
    return lacking(*this, {ColumnRole::Reader, ColumnRole::Article, ColumnRole::Time});
}

bool sameName(std::string_view one, std::string_view other) {
    return !normalised(one).empty() && normalised(one) == normalised(other);
}

bool isKnownName(std::string_view name, std::span<const ColumnChoice> choices) {
    const std::string key = normalised(name);
    const auto listsIt = [&](const auto& usual) {
        return (" " + std::string(usual.second) + " ").find(" " + key + " ") != std::string::npos;
    };
    return std::ranges::any_of(usualNames, listsIt) ||
           std::ranges::any_of(choices, [&](const ColumnChoice& choice) { return sameName(choice.column, name); });
}

} // namespace newsglass
