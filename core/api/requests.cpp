#include "core/api/requests.h"

#include "core/data/naming.h"
#include "core/runtime/run_data.h"
#include "core/runtime/run_edits.h"
#include "datasets/joined.h"
#include "datasets/plain_text.h"
#include "datasets/time_text.h"

namespace newsglass::api {
namespace {

std::string& fieldOf(Article& article, const std::string& field) {
    const std::map<std::string, std::string Article::*> fields{{"title", &Article::title},
                                                               {"abstract", &Article::abstract},
                                                               {"body", &Article::body},
                                                               {"category", &Article::category},
                                                               {"subcategory", &Article::subcategory}};
    if (!fields.contains(field)) {
        throw UsageError("An edit changes the title, abstract, body, category or subcategory, not \"" + field + "\".");
    }
    return article.*fields.at(field);
}

WhatIf editsOf(Client& client, const EditRequest& edits, const Case& logged, int window) {
    const Workspace& workspace = client.workspace();
    WhatIf whatIf{.rules = edits.rules.rulesIn(workspace)};
    const auto article = [&](const std::string& id) {
        const auto own = std::ranges::find(whatIf.written, id, &Article::id);
        return own != whatIf.written.end() ? *own : workspace.article(requireArticle(workspace, id));
    };
    const auto category = [&](const std::string& name) {
        return findCode(workspace, std::string(categoryField), name);
    };
    for (const auto& [id, title] : edits.written) {
        if (id.empty() || whatIf.wrote(id) || workspace.findArticle(id)) {
            throw UsageError("A new article needs an id of its own, not \"" + id + "\".");
        }
        if (title.empty()) {
            throw UsageError("The new article " + id + " needs a headline.");
        }
        whatIf.written.push_back(std::make_shared<const Article>(Article{.id = id, .title = title}));
    }
    for (const auto& [id, field, text] : edits.edited) {
        const ArticleRef original = article(id);
        Article version = *whatIf.versionOf(original);
        fieldOf(version, field) =
            field.ends_with(categoryField) && !text.empty() ? findCode(workspace, field, text) : text;
        whatIf.edit(*original, std::move(version));
    }
    if (edits.newReader) {
        whatIf.resetReader(true);
    }
    for (const std::string& interest : edits.interests) {
        whatIf.interests.push_back({category(interest)});
    }
    for (const std::string& id : edits.added) {
        whatIf.addClick(logged, article(id));
    }
    const auto idOf = [](const Click& click) { return click.article->id; };
    for (const auto& [id, place] : edits.moved) {
        const std::vector<Click> clicks = whatIf.clicks(logged);
        const auto latest = std::ranges::find(clicks.rbegin(), clicks.rend(), id, idOf);
        if (latest == clicks.rend() || place < 1 || place > std::ssize(clicks)) {
            throw UsageError("A move takes a click of the history and a place from 1 to " +
                             std::to_string(clicks.size()) + ".");
        }
        whatIf.moveClick(logged, clicks.rend() - latest - 1, clicks.size() - place);
    }
    for (const auto& [id, other] : edits.replaced) {
        if (std::ranges::count(whatIf.clicksRead(logged, window), id, idOf) == 0) {
            throw UsageError("The article " + id + " is not among the clicks that the model reads.");
        }
        whatIf.replaceClick(logged, id, article(other));
    }
    const std::vector<Click> read = whatIf.clicksRead(logged, window);
    for (const std::string& id : edits.without) {
        if (std::ranges::count(read, article(id)->id, idOf) == 0) {
            client.note("The article " + id +
                        " is not among the clicks that the model reads, so leaving it out changes nothing.");
        } else {
            whatIf.leftOut.insert(id);
        }
    }
    for (const auto& [id, version] : whatIf.edited) {
        if (std::ranges::count(read, id, idOf) + std::ranges::count(logged.candidates, id, &Article::id) == 0) {
            client.note("The article " + id +
                        " is no candidate, nor a click that the model reads, so editing it changes nothing.");
        }
    }
    return whatIf;
}

Scene sceneOf(Client& client, const CaseRequest& request, const Run& run) {
    const Workspace& workspace = client.workspace();
    StoredImpression impression =
        request.reader ? workspace.latestImpression(*request.reader)
                       : workspace.impression(request.splitFor(workspace, run), request.impression.value());
    if (!request.reader && run.data.trainsOn(impression.split)) {
        client.note("Used in training: the run has seen this impression, so its ranks flatter it.");
    }
    Scene scene = loadScene(workspace, std::move(impression),
                            request.reader || request.catalogue ? SceneScope::Catalogue : SceneScope::Impression,
                            request.reader ? Moment::After : Moment::Before);
    if (scene.keys.empty()) {
        throw Error("Reader " + scene.impression.reader + " has read every article that is live at that time.");
    }
    for (const std::string& id : {request.article, request.versus.value_or("")}) {
        const bool written =
            std::ranges::count(request.edits.written, id, [](const auto& own) { return own.first; }) > 0;
        if (!id.empty() && !written && !scene.findCandidate(id)) {
            scene.include(workspace, requireArticle(workspace, id));
            client.note("The article " + id + " is ranked among the impression's candidates. " +
                        scene.absenceOf(scene.keys.size() - 1, [&](Time time) { return Zone(scene.zone).text(time); }));
        }
    }
    return scene;
}

Recommender& recommenderFor(Client& client, const CaseRequest& request, const Progress& progress) {
    if (request.impression.has_value() == request.reader.has_value()) {
        throw UsageError("Give either --impression or --reader.");
    }
    if (request.versus == request.article) {
        throw UsageError("An article cannot be its own rival.");
    }
    return request.load(client, progress);
}

} // namespace

std::vector<Override> RunChoice::overrides() const {
    std::vector<Override> parsed(settings.size());
    std::ranges::transform(settings, parsed.begin(), parseOverride);
    return parsed;
}

Run RunChoice::find(const Workspace& workspace) const {
    if (run) {
        Run found = ownRun(workspace, *run);
        if (!model.empty() && asciiLower(model) != found.model) {
            throw Error("Run " + std::to_string(found.id) + " is of " + found.model + ", not " + model + ".");
        }
        return found;
    }
    if (model.empty()) {
        throw UsageError("Name a model with --model, or a run with --run.");
    }
    for (const std::string& spelling : {model, asciiLower(model)}) {
        if (const std::optional<Run> active = workspace.activeRun(spelling)) {
            return *active;
        }
    }
    std::vector<std::string> names;
    for (const ModelInfo* own : allModels()) {
        if (own->key == asciiLower(model)) {
            const bool begun = std::ranges::count(workspace.runs(), own->key, &Run::model) > 0;
            throw Error(std::string(own->name) + " is not trained yet. Run: newsglass-cli train " +
                        workspace.file().string() + " --model " + std::string(own->key) + (begun ? " --resume" : ""));
        }
        names.emplace_back(own->key);
    }
    for (const Run& other : workspace.recommenders()) {
        if (!other.isOwn()) {
            names.push_back(other.model);
        }
    }
    throw UsageError("Unknown model " + excerpt(model) + "; there are " + joined(names, ", ") + ".");
}

Recommender& RunChoice::load(Client& client, const Progress& progress) const {
    return client.recommender(client.started(find(client.workspace()), progress), overrides());
}

std::string ScoringRequest::splitFor(const Workspace& workspace, const Run& chosen) const {
    return split ? *split : defaultSplit(workspace, chosen);
}

std::vector<Intervention> ScoringRequest::interventionsOn(Recommender& recommender) const {
    Conditions conditions;
    for (const std::string& text : interventions) {
        conditions.interventions.push_back(parseIntervention(recommender.run().model, text));
    }
    recommender.requireInterventions(conditions);
    return conditions.interventions;
}

OpenCase::OpenCase(Client& client, const CaseRequest& request, const Progress& progress)
    : OpenCase(client, request, recommenderFor(client, request, progress)) {}

OpenCase::OpenCase(Client& client, const CaseRequest& request, Recommender& loaded)
    : recommender(loaded),
      scene(sceneOf(client, request, recommender.run())),
      whatIf(editsOf(client, request.edits, scene.logged, recommender.window())) {
    for (const Intervention& intervention : request.interventionsOn(recommender)) {
        whatIf.interventions.push_back({intervention, intervention.text()});
    }
    for (const auto& [id, field, text] : request.edits.edited) {
        if (field == "title" && !text.empty() && recommender.run().origin == Origin::Connected &&
            recommender.read(whatIf.versionOf(std::make_shared<const Article>(Article{.id = id, .title = text})))
                .tokens[Field::Title]
                .empty()) {
            client.note("No change of a headline moved a score of " + recommender.name() + " when it was checked.");
        }
    }
    scene = scene.with(whatIf.written);
    question = {whatIf.applyTo(scene.logged, recommender.window()), scene.findCandidate(request.article).value_or(0),
                request.versus ? scene.findCandidate(*request.versus) : std::nullopt, seedOf(scene.impression)};
}

ArticleIndex requireArticle(const Workspace& workspace, const std::string& id) {
    if (const std::optional<ArticleIndex> index = workspace.findArticle(id)) {
        return *index;
    }
    throw Error("There is no article " + id + ".");
}

} // namespace newsglass::api
