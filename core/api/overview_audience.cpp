#include "core/api/survey.h"

#include "core/analysis/overview/alike.h"
#include "core/analysis/overview/exposure.h"
#include "core/analysis/overview/overview_store.h"
#include "core/analysis/overview/reasons.h"
#include "core/explain/clicks.h"
#include "core/recommend/baselines.h"

namespace newsglass::api {
namespace {

using namespace overview;

/// The name that a survey knows the chosen run by.
std::string subjectOf(Client& client, const SampleRequest& request) {
    return request.find(client.workspace()).key();
}

std::vector<Reasons> explainSample(Client& client, const Survey& survey, const SplitResults& run, const Picks& picks,
                                   Depth depth, const SampleRequest& request, const Progress& progress) {
    const int count = request.sample.value_or(depth == Depth::Words ? driverSample : finderSample);
    return reasonsFor(survey.workspace, survey.log, run.recommenderId, sampleOf(picks, count), depth, client.device(),
                      progress);
}

Json driversJson(const Survey& survey, const std::vector<Reasons>& sample) {
    const auto listOf = [&](const char* key, const std::vector<Driver>& list) {
        Json rows = Json::array();
        for (const Driver& driver : list) {
            rows.push_back(driver.click == noArticle ? Json{{key, driver.name}} : survey.articleJson(driver.click));
            rows.back().update({{"recommendations", driver.picks.size()}, {"mean_effect", driver.meanEffect}});
        }
        return rows;
    };
    Drivers found = driversOf(survey.log, sample);
    for (Driver& category : found.categories) {
        category.name = survey.log.names.nameOf(categoryField, category.name);
    }
    return {{"sample", found.sample},
            {"categories", listOf("category", found.categories)},
            {"clicks", listOf("article", found.clicks)},
            {"history_words", listOf("word", found.historyWords)},
            {"candidate_words", listOf("word", found.ownWords)}};
}

} // namespace

Report agreement(Client& client, const SurveyRequest& request, const Progress& progress) {
    Survey survey(client, request, {}, progress);
    const Team chosen = survey.chosen();
    Json pairs = Json::array();
    for (std::size_t a = 0; a < chosen.size(); ++a) {
        for (std::size_t b = a + 1; b < chosen.size(); ++b) {
            const auto [impressions, sameFirst, overlap] = concordOf(survey.rows, *chosen[a], *chosen[b]);
            pairs.push_back({{"a", chosen[a]->recommenderId.key},
                             {"b", chosen[b]->recommenderId.key},
                             {"impressions", impressions},
                             {"same_first", impressions > 0 ? Json(sameFirst) : Json()},
                             {"overlap", impressions > 0 ? Json(overlap) : Json()}});
        }
    }
    return survey.report({{"pairs", pairs}});
}

Report exposure(Client& client, const ExposureRequest& request, const Progress& progress) {
    Survey survey(client, request, {}, progress);
    std::vector<Source> sources{{Source::Kind::Shown}, {Source::Kind::Read}};
    for (const SplitResults* each : survey.chosen()) {
        sources.push_back({Source::Kind::Recommended, each});
    }
    const std::vector<Exposure> exposures = exposuresOf(survey.log, survey.rows, sources);
    Json json{{"sampled", survey.log.sampled},
              {"spread", Json::array()},
              {"categories", Json::array()},
              {"articles", Json::array()}};
    for (std::size_t place = 0; place < sources.size(); ++place) {
        const Exposure& found = exposures[place];
        if (found.places == 0) {
            continue;
        }
        const std::string id = place == 0 ? "shown" : place == 1 ? "read" : sources[place].results->recommenderId.key;
        json["spread"].push_back({{"id", id},
                                  {"places", found.places},
                                  {"coverage", found.coverage},
                                  {"on_offer", found.onOffer},
                                  {"gini", found.gini},
                                  {"top_ten", found.topTen},
                                  {"diversity", orNull(found.diversity)},
                                  {"lists", found.diversityLists}});
        for (std::size_t category = 0; category < found.byCategory.size(); ++category) {
            if (exposures.front().byCategory[category] > 0) {
                json["categories"].push_back(
                    {{"id", id},
                     {"category", survey.log.names.nameOf(categoryField, survey.log.categories[category])},
                     {"share", found.byCategory[category]},
                     {"out_of", found.places}});
            }
        }
        for (const ArticleIndex article : found.leaders(survey.log, request.top)) {
            Json row{{"id", id}};
            row.update(survey.articleJson(article));
            row["places"] = found.byArticle[article];
            json["articles"].push_back(row);
        }
    }
    return survey.report(json);
}

Report drivers(Client& client, const SampleRequest& request, const Progress& progress) {
    const std::string subject = subjectOf(client, request);
    Survey survey(client, request, {subject}, progress);
    const SplitResults& run = survey.named(subject);
    const Picks picks = firstChoices(survey.rows, run);
    return survey.report(
        driversJson(survey, explainSample(client, survey, run, picks, Depth::Words, request, progress)), &run);
}

Report whoGets(Client& client, const WhoGetsRequest& request, const Progress& progress) {
    const std::string subject = subjectOf(client, request);
    Survey survey(client, request, {subject}, progress);
    const ArticleIndex article = requireArticle(survey.workspace, request.article);
    const SplitResults& run = survey.named(subject);
    const std::vector<Reach> reaches = reachOf(survey.log, survey.slice, run, article);
    if (reaches.empty()) {
        throw Error("None of these " + survey.log.split + " impressions offers article " + request.article + ".");
    }
    Json json = survey.articleJson(article);
    json["offered_in_whole_log"] = std::ssize(store::impressionsShowing(survey.workspace, article));
    for (const Reach& reach : reaches) {
        const bool whole = &reach == &reaches.front();
        json["reach"].push_back({{"facet", whole ? Json() : Json(reach.condition.facet)},
                                 {"value", whole ? Json() : Json(survey.log.nameOf(reach.condition))},
                                 {"offered", reach.offered.size()},
                                 {"recommended", reach.recommended.size()},
                                 {"read", reach.read.size()}});
    }
    const Picks& picks = reaches.front().recommended;
    json.update(driversJson(survey, explainSample(client, survey, run, picks, Depth::Words, request, progress)));
    return survey.report(json, &run);
}

Report findCases(Client& client, const FindRequest& request, const Progress& progress) {
    const std::string subject = subjectOf(client, request);
    const std::string against = request.against.value_or(std::string(categoryShareKey));
    Survey survey(client, request, {subject, against}, progress);
    const SplitResults& run = survey.named(subject);
    const SplitResults& other = survey.named(against);
    const std::vector<Reasons> sample =
        explainSample(client, survey, run, firstChoices(survey.rows, run), Depth::Clicks, request, progress);
    Json json{{"against", other.recommenderId.key}, {"sample", sample.size()}, {"counts", Json::array()}};
    const auto add = [&](const char* kind, const Picks& picks, const char* valueKey) {
        json["counts"].push_back({{"kind", kind}, {"cases", picks.size()}});
        json[kind] = survey.picksJson(picks, request.top, valueKey);
    };
    add("confident_misses", confidentMisses(survey.rows, run), "margin");
    add("disagreements", sharpDisagreements(survey.rows, run, other), "auc_gap");
    add("one_click", hangingOnOneClick(sample), "rank_without");
    add("contrary_attention", contraryAttention(sample), "tau");
    return survey.report(json, &run);
}

Report alike(Client& client, const AlikeRequest& request, const Progress& progress) {
    const Workspace& workspace = client.workspace();
    requireReplaceable(client, request.csv);
    const auto [recommender, scene, whatIf, asked] = OpenCase(client, request, progress);
    const Question question = ranked(recommender, asked);
    const Alike found =
        alikeReaders(recommender, workspace, question, shapleyEffects(recommender, question, {}, progress),
                     scene.impression.reader, progress);

    Json json = reportOn(workspace, recommender.run()).json;
    json.update({{"split", found.split},
                 {"readers", found.readers},
                 {"with_all", found.withAll},
                 {"with_strongest", found.withStrongest},
                 {"clicks", Json::array()},
                 {"listed", Json::array()}});
    for (const ArticleRef& click : found.clicks) {
        json["clicks"].push_back({{"article", click->id}, {"title", click->title}});
    }
    for (const auto& [reader, key, rank] : found.listed) {
        json["listed"].push_back({{"reader", reader}, {"impression", workspace.impression(key).id}, {"rank", rank}});
    }
    return tabulate(client, request.csv,
                    headingOf(workspace, recommender.run()) + ": " +
                        (found.clicks.empty() ? "no click drives this result"
                                              : std::to_string(found.withAll) + " of " + std::to_string(found.readers) +
                                                    " other " + found.split + " readers have the same driving clicks"),
                    json);
}

} // namespace newsglass::api
