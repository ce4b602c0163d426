#include "core/recommend/connected/message.h"

#include "core/values/json.h"
#include "datasets/plain_text.h"
#include "datasets/time_text.h"

#include <unordered_map>

namespace newsglass::connected {
namespace {

constexpr std::string_view articleFields = "id category subcategory title abstract body entities url published";
constexpr std::string_view historyPrefix = "history_";

std::string timeText(Time time) {
    std::string text = preciseTime(time) + "+00:00";
    std::ranges::replace(text, ' ', 'T');
    return text;
}

Json fieldOf(const Article& article, std::string_view field) {
    static const std::unordered_map<std::string_view, std::string Article::*> texts{
        {"id", &Article::id},       {"category", &Article::category}, {"subcategory", &Article::subcategory},
        {"title", &Article::title}, {"abstract", &Article::abstract}, {"body", &Article::body},
        {"url", &Article::url}};
    if (field == "published") {
        return article.published ? Json(timeText(*article.published)) : Json();
    }
    return field == "entities" ? Json(article.entities) : Json(article.*texts.at(field));
}

Json fieldOf(const Conditions& conditions, std::string_view field) {
    if (field != "interests") {
        return field == "reader" ? orNull(conditions.reader) : Json(timeText(conditions.time));
    }
    Json categories = Json::array();
    for (const Interest& interest : conditions.interests) {
        categories.push_back(interest.category);
    }
    return categories;
}

/// Writes our own protocol. It is written as text, since a batch has thousands of requests that differ only in a list.
class OwnMessage {
public:
    explicit OwnMessage(const std::vector<SentField>& fields) {
        for (const SentField& sent : fields) {
            (isAmong(sent.field, articleFields) ? ofArticles_ : ofRequests_).push_back(sent.field);
        }
    }

    std::string write(std::span<const Case> cases, bool wantsDetails) {
        std::string opening;
        for (const Conditions* former = nullptr; const Case& scored : cases) {
            if (former == nullptr || *former != scored.conditions) {
                opening = openingOf(scored.conditions);
            }
            requests_.append(former == nullptr ? "" : ",").append(opening).append("\"history\":");
            addList(scored.history);
            requests_ += ",\"candidates\":";
            addList(scored.candidates);
            requests_ += '}';
            former = &scored.conditions;
        }
        return "{\"articles\":" + textOf(articles_) + ",\"requests\":[" + requests_ +
               "],\"details\":" + (wantsDetails ? "true}" : "false}");
    }

private:
    std::string openingOf(const Conditions& conditions) const {
        std::string opening = "{";
        for (const std::string& field : ofRequests_) {
            opening += '"' + field + "\":" + textOf(fieldOf(conditions, field)) + ',';
        }
        return opening;
    }

    void addList(const std::vector<ArticleRef>& articles) {
        requests_ += '[';
        for (const ArticleRef& article : articles) {
            const auto [place, isNew] = places_.try_emplace(article.get());
            if (isNew) {
                place->second = std::to_string(articles_.size());
                articles_.push_back(Json::object());
                for (const std::string& field : ofArticles_) {
                    articles_.back()[field] = fieldOf(*article, field);
                }
            }
            requests_.append(&article == articles.data() ? "" : ",").append(place->second);
        }
        requests_ += ']';
    }

    std::vector<std::string> ofArticles_;
    std::vector<std::string> ofRequests_;
    std::unordered_map<const Article*, std::string> places_;
    Json articles_ = Json::array();
    std::string requests_;
};

/// One column of the table that has a row for each candidate of each case. With `asText`, a list is its JSON text.
Json columnOf(const SentField& sent, std::span<const Case> cases, bool asText) {
    const auto cell = [asText](Json value) {
        return !asText || value.is_string() ? std::move(value) : Json(value.is_null() ? "" : textOf(value));
    };
    const bool ofCandidate = !sent.ofHistory && isAmong(sent.field, articleFields);
    Json column = Json::array();
    for (const Case& scored : cases) {
        Json shared = Json::array();
        if (sent.ofHistory) {
            for (const ArticleRef& click : scored.history) {
                shared.push_back(fieldOf(*click, sent.field));
            }
        } else if (!ofCandidate) {
            shared = sent.field == "request" ? Json(std::to_string(&scored - cases.data()))
                                             : fieldOf(scored.conditions, sent.field);
        }
        shared = cell(std::move(shared));
        for (const ArticleRef& candidate : scored.candidates) {
            column.push_back(ofCandidate ? cell(fieldOf(*candidate, sent.field)) : shared);
        }
    }
    return column;
}

std::string openInferenceMessage(const std::vector<SentField>& fields, std::span<const Case> cases) {
    Json message{{"parameters", {{"content_type", "pd"}}}, {"inputs", Json::array()}};
    for (const SentField& sent : fields) {
        Json column = columnOf(sent, cases, true);
        Json input{{"name", sent.name},
                   {"datatype", "BYTES"},
                   {"shape", {column.size(), 1}},
                   {"parameters", {{"content_type", "str"}}}};
        input["data"] = std::move(column);
        message["inputs"].push_back(std::move(input));
    }
    return textOf(message);
}

std::string mlflowMessage(const std::vector<SentField>& fields, std::span<const Case> cases) {
    Json message;
    Json& table = message["dataframe_split"];
    for (const SentField& sent : fields) {
        table["columns"].push_back(sent.name);
        Json& rows = table["data"];
        for (std::size_t row = 0; Json & cell : columnOf(sent, cases, false)) {
            rows[row++].push_back(std::move(cell));
        }
    }
    return textOf(message);
}

} // namespace

std::vector<SentField> fieldsSentTo(const Connection& connection) {
    const bool isTable = connection.protocol != "newsglass";
    const std::string known = std::string(articleFields) + " reader time interests" + (isTable ? " request" : "");
    std::vector<std::string> wanted = connection.sent;
    std::string_view usual = isTable ? "request reader time id category subcategory title history_id history_category"
                                     : std::string_view(known);
    while (connection.sent.empty() && !usual.empty()) {
        wanted.emplace_back(takeWord(usual));
    }
    std::vector<SentField> fields;
    for (const std::string& text : wanted) {
        const std::size_t sign = isTable ? text.find('=') : std::string::npos;
        SentField sent{text.substr(0, sign), text.substr(sign + 1)};
        if (isTable && sent.field.starts_with(historyPrefix)) {
            sent = {sent.name, sent.field.substr(historyPrefix.size()), true};
        }
        if (!isAmong(sent.field, sent.ofHistory ? articleFields : std::string_view(known))) {
            throw UsageError("There is no field " + excerpt(text) + " to send. There are: " + known +
                             (isTable ? ", and history_ before any of an article's." : "."));
        }
        fields.push_back(std::move(sent));
    }
    return fields;
}

std::string messageFor(const Connection& connection, std::span<const Case> cases, bool wantsDetails) {
    const std::vector<SentField> fields = fieldsSentTo(connection);
    if (connection.protocol == "newsglass") {
        return OwnMessage(fields).write(cases, wantsDetails);
    }
    return connection.protocol == "v2" ? openInferenceMessage(fields, cases) : mlflowMessage(fields, cases);
}

} // namespace newsglass::connected
