#include "core/api/editorial.h"

#include "core/analysis/editorial/article_life.h"
#include "core/analysis/editorial/bubble.h"
#include "core/analysis/editorial/changes.h"
#include "core/analysis/editorial/main_parameters.h"
#include "core/analysis/editorial/rule_cost.h"
#include "core/api/survey.h"
#include "core/data/naming.h"
#include "core/recommend/ruling.h"
#include "datasets/plain_text.h"

namespace newsglass::api {
namespace {

using namespace overview;

/// A request's split, with the recommender that it is about.
struct Asked {
    /// The first of `names` is that recommender's.
    Asked(Client& client, const EditorialRequest& request, const std::vector<std::string>& names,
          const Progress& progress)
        : survey(client, request, names, progress),
          results(survey.named(names.front())),
          inquiry(inquiryInto(survey.workspace, survey.log, results.recommenderId, client.device(), progress)),
          top(request.rules.top.value_or(Rules().top)) {}
    Asked(Client& client, const EditorialRequest& request, const Progress& progress)
        : Asked(client, request, {request.model == "other" ? request.model : request.find(client.workspace()).key()},
                progress) {}

    std::string categoryName(std::size_t category) const {
        return survey.log.names.nameOf(categoryField, survey.log.categories.at(category));
    }
    Report report(Json json) const {
        json["top"] = top;
        return survey.report(json, &results);
    }

    Survey survey;
    const SplitResults& results;
    Inquiry inquiry;
    int top;
};

Json reachJson(Json row, const ShowingsReach& reach, bool rewritten) {
    row.update({{"lists", reach.showings.size()},
                {"usual_rank", reach.usualRank},
                {"usual_candidates", reach.usualCandidates},
                {"reach", reach.reach.mean}});
    if (rewritten) {
        row["reach_rewritten"] = reach.reachRewritten;
    }
    return row;
}

Json widthJson(Json row, const Width& width) {
    row.update({{"lists", width.lists},
                {"categories", width.categories},
                {"calibration", estimateJson(width.calibration)},
                {"fragmentation", estimateJson(width.fragmentation)},
                {"diversity", estimateJson(width.diversity)},
                {"novelty", estimateJson(width.novelty)},
                {"coverage", width.coverage}});
    return row;
}

Json narrowestListsJson(const Asked& asked, const Lists& lists, int count) {
    const Survey& survey = asked.survey;
    Json rows = Json::array();
    const Picks picks = lists.narrowestFirst(survey.log, survey.rows);
    for (const Pick& pick : std::span(picks).first(std::min<std::size_t>(picks.size(), count))) {
        const ListWidth& list = *std::ranges::lower_bound(lists.all, pick.row, {}, &ListWidth::row);
        const StoredImpression impression = survey.workspace.impression(survey.log.keys[pick.row]);
        rows.push_back({{"reader", impression.reader},
                        {"impression", impression.id},
                        {"categories", std::lround(pick.value)},
                        {"calibration", orNull(list.calibration)},
                        {"fragmentation", orNull(list.fragmentation)},
                        {"diversity", orNull(list.diversity)},
                        {"novelty", orNull(list.novelty)}});
    }
    return rows;
}

Json partsJson(const Shift& shift) {
    Json parts = Json::array();
    for (std::size_t part = 0; part < shift.parts.size(); ++part) {
        parts.push_back({{"name", differenceKeys.at(part)}, {"effect", shift.parts.at(part)}});
    }
    return parts;
}

Json shiftJson(const std::string& measure, const Shift& shift) {
    Json row{{"measure", measure},
             {"from", shift.from},
             {"to", shift.to},
             {"total", shift.total()},
             {"margin", shift.margin}};
    for (std::size_t part = 0; part < shift.parts.size(); ++part) {
        row[differenceKeys.at(part)] = shift.parts.at(part);
    }
    return row;
}

/// The recommender's name and the period that one side of `changes` gives.
std::pair<std::string, Period> sideOf(const std::string& text, Client& client, const ChangesRequest& request) {
    const std::size_t sign = text.rfind('@');
    const std::optional<Period> period = Period::parse(std::string_view(text).substr(sign + 1));
    if (!period) {
        return {text, {}};
    }
    return {sign == std::string::npos ? request.find(client.workspace()).key() : text.substr(0, sign), *period};
}

} // namespace

Report reach(Client& client, const ReachRequest& request, const Progress& progress) {
    const ArticleIndex article = requireArticle(client.workspace(), request.article);
    const Rewrite rewrite{request.headline, request.category.empty()
                                                ? ""
                                                : findCode(client.workspace(), categoryField, request.category)};
    const Asked asked(client, request, progress);
    const ArticleLife life = lifeOf(asked.inquiry, asked.survey.slice, article, rewrite, asked.top);
    if (life.offered == 0) {
        throw Error("None of these impressions offers article " + request.article + ".");
    }
    const bool rewritten = rewrite != Rewrite();
    Json json = reachJson(asked.survey.articleJson(article), life.whole, rewritten);
    json.update({{"offered", life.offered},
                 {"used_in_training", std::ranges::count(life.whole.showings, 1, &Showing::usedInTraining)},
                 {"rewrite_gain", rewritten ? estimateJson(life.rewriteGain) : Json()}});
    for (const char* table : {"held_back_by", "beaten_by", "audiences", "days"}) {
        json[table] = Json::array();
    }
    for (const auto& [drag, places, gain] : life.reliefs) {
        json["held_back_by"].push_back({{"name", dragKeys.at(static_cast<std::size_t>(drag))},
                                        {"places", estimateJson(places)},
                                        {"gain", estimateJson(gain)}});
    }
    for (const auto& [rival, showings] : life.beatenBy) {
        json["beaten_by"].push_back(asked.survey.articleJson(rival));
        json["beaten_by"].back()["lists"] = showings.size();
    }
    for (const ShowingsReach& audience : life.audiences) {
        json["audiences"].push_back(reachJson(
            {{"interest", asked.survey.log.names.nameOf(categoryField, audience.name)}}, audience, rewritten));
    }
    for (const ShowingsReach& day : life.days) {
        json["days"].push_back(reachJson({{"day", day.name}}, day, rewritten));
    }
    json["top"] = asked.top;
    json["impressions"] = life.whole.showings.size();
    json.update({{"model", asked.inquiry.subject.model}, {"run", asked.inquiry.subject.key}});
    return tabulate(client, request.csv,
                    asked.inquiry.subject.title() + ", on " + std::to_string(life.whole.showings.size()) + " of the " +
                        std::to_string(life.offered) + " impressions that offer " + request.article +
                        (asked.survey.slice.empty() ? " in the whole log" : " in this slice"),
                    json);
}

Report bubble(Client& client, const BubbleRequest& request, const Progress& progress) {
    const Asked asked(client, request, progress);
    const LogTable& log = asked.survey.log;
    const Bubble found = bubbleOf(asked.inquiry, asked.survey.slice, asked.top);
    const Width whole = found.recommended.widthOf(log, asked.survey.rows);
    const auto meanOf = [](const std::optional<Estimate>& estimate) {
        return estimate ? Json(estimate->mean) : Json();
    };
    Json json{{"calibration", meanOf(whole.calibration)},
              {"fragmentation", meanOf(whole.fragmentation)},
              {"categories", whole.categories},
              {"sources", Json::array()},
              {"narrowest", Json::array()},
              {"days", Json::array()}};
    for (const auto& [name, lists] : {std::pair("recommended", &found.recommended),
                                      {"shown", &found.shown},
                                      {"read", &found.read},
                                      {"common pool", &found.pooled}}) {
        if (lists->all.empty()) {
            continue;
        }
        json["sources"].push_back(widthJson({{"source", name}}, lists->widthOf(log, asked.survey.rows)));
        for (const auto& [day, rows] : std::span(found.days).first(lists->pooled > 0 ? 0 : found.days.size())) {
            json["days"].push_back(widthJson({{"source", name}, {"day", day.value}}, lists->widthOf(log, rows)));
        }
    }
    for (const NarrowGroup& group : found.narrowest) {
        const auto& sample = group.withAndWithout;
        json["narrowest"].push_back({{"facet", group.condition.facet},
                                     {"value", log.nameOf(group.condition)},
                                     {"lists", group.recommended.lists},
                                     {"diversity", estimateJson(group.recommended.diversity)},
                                     {"clearly_narrower", group.isClear},
                                     {"theme", asked.categoryName(group.category)},
                                     {"recommended", group.recommended.shares[group.category]},
                                     {"shown", group.shown.shares[group.category]},
                                     {"in_sample", sample ? Json(sample->first) : Json()},
                                     {"without_its_clicks", sample ? Json(sample->second) : Json()}});
    }
    json["lists"] = narrowestListsJson(asked, found.recommended, request.list);
    return asked.report(json);
}

Report rules(Client& client, const EditorialRequest& request, const Progress& progress) {
    const Rules tried = request.rules.rulesIn(client.workspace());
    const Asked asked(client, request, progress);
    const ValueNames& names = asked.survey.log.names;
    const RuleTrial trial(asked.inquiry, asked.survey.rows);
    const RuleCost cost = trial.costOf({tried.list, asked.top});
    const auto measured = [&](const Json& value) { return cost.clicked > 0 ? value : Json(); };
    Json json{{"rules", tried.list.empty() ? "" : rulesText(tried, names)},
              {"changed", cost.changedShare()},
              {"shortened", cost.shortened.size()},
              {"before", {{"hit", measured(cost.hit.before)}, {"ndcg5", measured(cost.ndcg5.before)}}},
              {"after", {{"hit", measured(cost.hit.after)}, {"ndcg5", measured(cost.ndcg5.after)}}},
              {"cost", Json::array()},
              {"curve", Json::array()}};
    for (const auto& [name, measure] : {std::pair("hit", cost.hit), {"ndcg5", cost.ndcg5}}) {
        json["cost"].push_back({{"measure", name},
                                {"before", measured(measure.before)},
                                {"after", measured(measure.after)},
                                {"change", measured(estimateJson(measure.change))}});
    }
    for (const auto& [rule, each] : trial.curveOf(tried)) {
        json["curve"].push_back({{"rule", ruleText(rule, names)},
                                 {"changed", each.changedShare()},
                                 {"hit", measured(estimateJson(each.hit.change))},
                                 {"ndcg5", measured(estimateJson(each.ndcg5.change))}});
    }
    return asked.report(json);
}

Report changes(Client& client, const ChangesRequest& request, const Progress& progress) {
    const auto [fromName, fromPeriod] = sideOf(request.from, client, request);
    const auto [toName, toPeriod] = sideOf(request.to, client, request);
    Asked asked(client, request, {toName, fromName}, progress);
    Survey& survey = asked.survey;
    const Changes found =
        changesOf(asked.inquiry, {survey.named(fromName).recommenderId, fromPeriod.rowsIn(survey.log, survey.slice)},
                  {asked.inquiry.subject, toPeriod.rowsIn(survey.log, survey.slice)}, asked.top);
    const std::vector<std::string>& categories = survey.log.categories;
    const std::size_t category =
        request.category ? std::ranges::find(categories, findCode(survey.workspace, categoryField, *request.category)) -
                               categories.begin()
                         : found.mostMoved();
    const Shift& shift = found.exposure.at(category);
    Json json{{"from", request.from},
              {"to", request.to},
              {"category", asked.categoryName(category)},
              {"total", shift.total()},
              {"margin", shift.margin},
              {"parts", partsJson(shift)},
              {"returning_readers", found.returning},
              {"accuracy", Json::array()},
              {"exposure", Json::array()}};
    if (found.hit) {
        json["accuracy"].push_back(shiftJson("hit", *found.hit));
    }
    for (std::size_t each = 0; each < categories.size(); ++each) {
        if (found.exposure[each].from + found.exposure[each].to > 0) {
            json["exposure"].push_back(shiftJson(asked.categoryName(each), found.exposure[each]));
        }
    }
    Report report = asked.report(json);
    report.text += "\nThe total and its parts are of the share of the top that goes to " +
                   excerpt(asked.categoryName(category)) + ".\n";
    return report;
}

Report parameters(Client& client, const EditorialRequest& request, const Progress& progress) {
    const Asked asked(client, request, progress);
    Json json{{"sample", 0}, {"parameters", Json::array()}};
    for (const Parameter& parameter : mainParametersOf(asked.inquiry, asked.survey.rows)) {
        json["sample"] = parameter.picks.size();
        json["parameters"].push_back({{"key", parameter.key},
                                      {"name", parameter.name},
                                      {"share", estimateJson(parameter.share)},
                                      {"decides_first", static_cast<double>(parameter.decisive.size()) /
                                                            static_cast<double>(parameter.picks.size())}});
    }
    return asked.survey.report(json, &asked.results);
}

} // namespace newsglass::api
