#include "datasets/tables/column_names.h"

#include "datasets/joined.h"
#include "datasets/plain_text.h"

#include <algorithm>

namespace newsglass {
namespace {

/// For each role, its own name and then the usual names of its column, the likeliest first.
constexpr std::array<std::pair<std::string_view, std::string_view>, roleCount> usualNames{{
    {"id", "articleid newsid itemid contentid storyid postid docid documentid nid article id"},
    {"title", "title headline articletitle posttitle newstitle storytitle itemtitle contenttitle articleheadline "
              "heading itemname pagetitle name"},
    {"abstract", "abstract summary subtitle description teaser standfirst lead dek excerpt postexcerpt"},
    {"body", "body bodytext fulltext articletext text content postcontent"},
    {"category", "categorystr categoryname category section sectionname vertical topic desk category1 categories "
                 "articlecategory newscategory itemcategory genre genres categoryid sectionid"},
    {"subcategory", "subcategory subsection subtopic subvertical"},
    {"entities", "entities nerclusters titleentities tags keywords"},
    {"url", "canonicalurl url link articleurl permalink pageurl pagelocation pagepath pageurlpath"},
    {"published", "published publishedat publishedtime publisheddate publishtime publishdate publicationdate pubdate "
                  "creationtimestamp"},
    {"reader", "readerid reader userid user uid visitorid visitor customerid subscriberid memberid accountid "
               "userpseudoid domainuserid anonymousid distinctid clientid cookieid"},
    {"article", "articleid newsid itemid contentid storyid postid docid documentid nid videoid article item news"},
    {"time", "impressiontime timestamp time ts datetime eventtime eventtimestamp derivedtstamp collectortstamp shownat "
             "servedat clickedat clicktime clicktimestamp readat viewedat occurredat timestampms timems createdat"},
    {"date", "date eventdate day dt"},
    {"impression", "impressionid impression requestid recommendationid recid slateid listid"},
    {"clicked", "clicked isclicked isclick wasclicked hasclicked click label labels eventtype event eventname action "
                "seaction interactiontype actiontype clicks reward"},
    {"position", "position servedposition pos rank servedrank slot positions ranks itemlistindex"},
    {"interests", "interests declaredinterests"},
    {"history", "history clickhistory"},
    {"shown", "shown shownids shownarticles shownitems articleidsinview inview articleids itemids newsids slate "
              "candidates impressions impression items articles recommendations recommendeditems recommended recs"},
    {"clicked_ids", "clickedids articleidsclicked clickedarticleids clickeditemids clickedarticles clickeditems "
                    "clickedarticleid clickeditemid clickarticleid clickedarticle clickeditem clickedid"},
    {"split", "split"},
}};

/// The names that a column answers to: its own, and for a nested one its last two parts and its last.
std::vector<std::string> aliasesOf(std::string_view name) {
    std::vector<std::string> aliases{normalised(name)};
    const std::string_view last = lastPartOf(name);
    if (last.size() < name.size()) {
        const std::string parent = normalised(lastPartOf(name.substr(0, name.size() - last.size() - 1)));
        aliases.push_back(parent + normalised(last));
        // The category of a device is not the article's, nor is its author's name its headline.
        if (!isAmong(normalised(last), "id name") &&
            !isAmong(parent, "device geo user author trafficsource appinfo webinfo campaign image referrer")) {
            aliases.push_back(normalised(last));
        }
    }
    return aliases;
}

} // namespace

std::string_view roleName(ColumnRole role) {
    return usualNames.at(static_cast<std::size_t>(role)).first;
}

ColumnChoice parseColumnChoice(std::string_view text) {
    const std::size_t equals = text.find('=');
    std::vector<std::string> roles;
    for (const ColumnRole role : allRoles) {
        if (equals != std::string_view::npos && sameName(text.substr(0, equals), roleName(role))) {
            return {role, std::string(trimmed(text.substr(equals + 1)))};
        }
        roles.emplace_back(roleName(role));
    }
    throw UsageError("--map takes ROLE=COLUMN, not " + excerpt(text) + ". The roles are " + joined(roles, ", ") + ".");
}

Columns::Columns(std::span<const std::string> names) : Columns() {
    for (const ColumnRole role : allRoles) {
        const std::vector<int> named = columnsNamedFor(role, names);
        set(role, named.empty() ? -1 : named.front());
    }
}

std::vector<ColumnRole> Columns::rolesOf(int column) const {
    std::vector<ColumnRole> roles;
    std::ranges::copy_if(allRoles, std::back_inserter(roles), [&](ColumnRole role) { return (*this)[role] == column; });
    return roles;
}

std::string normalised(std::string_view name) {
    std::string key = asciiLower(name);
    std::erase_if(key, [](char c) { return (c & 0x80) == 0 && !isDigit(c) && (c < 'a' || c > 'z'); });
    return key;
}

bool sameName(std::string_view one, std::string_view other) {
    return !normalised(one).empty() && normalised(one) == normalised(other);
}

std::string_view lastPartOf(std::string_view name) {
    return name.substr(name.rfind('.') + 1);
}

bool hasWord(std::string_view name, std::string_view words) {
    return std::ranges::any_of(wordsOfName(name), [&](const std::string& word) { return isAmong(word, words); });
}

int placeOf(std::span<const std::string> names, std::string_view name) {
    auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        found = std::ranges::find_if(names, [&](const std::string& own) { return sameName(own, name); });
    }
    return found == names.end() ? -1 : static_cast<int>(found - names.begin());
}

std::vector<int> columnsNamedFor(ColumnRole role, std::span<const std::string> names) {
    const std::string usual = " " + std::string(usualNames.at(static_cast<std::size_t>(role)).second) + " ";
    std::vector<std::tuple<std::size_t, std::size_t, int>> ranked;
    for (int column = 0; column < std::ssize(names); ++column) {
        const std::vector<std::string> aliases = aliasesOf(names[column]);
        for (std::size_t alias = 0; alias < aliases.size(); ++alias) {
            if (const std::size_t rank = usual.find(" " + aliases[alias] + " "); rank != std::string::npos) {
                ranked.emplace_back(alias, rank, column);
                break;
            }
        }
    }
    std::ranges::sort(ranked);
    std::vector<int> columns;
    std::ranges::transform(ranked, std::back_inserter(columns), [](const auto& one) { return std::get<2>(one); });
    return columns;
}

bool isKnownName(std::string_view name, std::span<const ColumnChoice> choices) {
    const std::string key = " " + normalised(name.substr(0, name.find(':'))) + " ";
    static const std::string known = [] {
        std::string all = " ";
        std::ranges::for_each(usualNames, [&](const auto& usual) { all.append(usual.second).append(" "); });
        return all;
    }();
    return known.find(key) != std::string::npos ||
           std::ranges::any_of(choices, [&](const ColumnChoice& choice) { return sameName(choice.column, name); });
}

} // namespace newsglass
