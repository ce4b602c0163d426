#pragma once

#include "core/api/client.h"
#include "core/api/rule_request.h"
#include "core/api/scene.h"
#include "core/explain/question.h"

namespace newsglass::api {

/// Names a run, a baseline or a connected model.
struct RunChoice {
    std::string model;                 ///< A model's key, for its active run, or another's name.
    std::optional<RunId> run;          ///< Takes the place of the active run.
    std::vector<std::string> settings; ///< Each KEY=VALUE.

    std::vector<Override> overrides() const;
    /// The chosen run. Throws Error where there is no such run.
    Run find(const Workspace& workspace) const;
    /// The chosen run as the client's recommender. Naming a connected model is what starts it.
    Recommender& load(Client& client, const Progress& progress) const;
};

/// What a verb needs that scores the impressions of one split.
struct ScoringRequest : RunChoice {
    std::optional<std::string> split;       ///< By default the run's test split.
    std::vector<std::string> interventions; ///< As `parseIntervention` reads them.

    std::string splitFor(const Workspace& workspace, const Run& chosen) const;
    /// The parsed interventions. Throws UsageError for one that the recommender cannot carry out.
    std::vector<Intervention> interventionsOn(Recommender& recommender) const;
};

/// What-if edits, by the articles' ids. They are applied in the order of these members.
struct EditRequest {
    std::vector<std::pair<std::string, std::string>> written;              ///< A new candidate's id and headline.
    std::vector<std::tuple<std::string, std::string, std::string>> edited; ///< An article, a field and its new text.
    bool newReader = false;                                                ///< Starts from no clicks.
    std::vector<std::string> interests;                        ///< The categories that a new reader declares.
    std::vector<std::string> added;                            ///< New clicks, oldest first.
    std::vector<std::pair<std::string, int>> moved;            ///< A click and its new place; 1 is the latest.
    std::vector<std::pair<std::string, std::string>> replaced; ///< A click, and the article in its place.
    std::vector<std::string> without;
    RuleRequest rules;
};

/// Names one impression, or the catalogue at some moment, with what-if edits.
struct CaseRequest : ScoringRequest {
    std::optional<std::string> impression;
    std::optional<std::string> reader; ///< Ranks the catalogue after this reader's last impression.
    bool catalogue = false;            ///< Ranks the catalogue at the moment of `impression`.
    std::string article;               ///< The candidate that is asked about. Any article is ranked among the others.
    std::optional<std::string> versus; ///< The candidate's rival, which may also be any article.
    EditRequest edits;
};

/// A `CaseRequest` as the workspace answers it. The recommender is the client's.
struct OpenCase {
    OpenCase(Client& client, const CaseRequest& request, const Progress& progress = {});
    /// Opens the case for a recommender that `request` has loaded.
    OpenCase(Client& client, const CaseRequest& request, Recommender& loaded);

    Recommender& recommender;
    Scene scene;
    WhatIf whatIf;
    Question question; ///< The question about the edited case.
};

/// The key of the article with this id. Throws Error for an unknown id.
ArticleIndex requireArticle(const Workspace& workspace, const std::string& id);

} // namespace newsglass::api
