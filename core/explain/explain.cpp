#include "core/explain/explain.h"

#include "core/explain/audience.h"
#include "core/explain/clicks.h"
#include "core/explain/counterfactual.h"
#include "core/explain/theme_game.h"
#include "core/explain/words.h"
#include "core/recommend/ruling.h"
#include "core/values/statistics.h"

namespace newsglass {
namespace {

/// The three clicks with the largest effects, up or down.
std::vector<ArticleRef> strongestClicks(ClickEffects effects) {
    for (ClickEffect& click : effects.clicks) {
        click.effect = std::abs(click.effect);
    }
    std::vector<ArticleRef> strongest;
    for (const std::size_t click : effects.ranked()) {
        if (strongest.size() < 3) {
            strongest.push_back(effects.clicks[click].article);
        }
    }
    return strongest;
}

/// What `measure` gives; or, where the model fails on the edited articles, nothing and its error.
template <class Measure>
std::optional<std::invoke_result_t<Measure>> unlessRefused(std::string& absence, Measure measure) {
    try {
        return measure();
    } catch (const ModelError& failure) {
        absence = std::string("These are measured on articles with a part taken out, on which the model fails. ") +
                  failure.what();
        return {};
    }
}

/// Builds an explanation in stages, the most wanted first.
class Explainer {
public:
    Explainer(Recommender& recommender, const Workspace& workspace, Question question, const ExplainOptions& options,
              const std::function<void(const Explanation&)>& onStage, const Progress& progress)
        : recommender_(recommender),
          workspace_(workspace),
          question_(std::move(question)),
          options_(options),
          onStage_(onStage),
          progress_(progress) {}

    const Explanation& result() const { return result_; }

    void explainHistory() {
        place();
        const std::vector<Theme> themes = themesOf(recommender_, workspace_, question_, progress_);
        result_.themes = explainThemes(recommender_, question_, themes, &Budget::firstAnswer, progress_);
        const Case compared = question_.compared();
        const double newcomer = advantageOf(recommender_.score({{}, compared.candidates, compared.conditions}));
        if (std::abs(newcomer - result_.themes.baseline) > 1e-4) {
            result_.newcomerAdvantage = newcomer;
        }
        publish(0.05);
        if (!result_.themes.exact) {
            result_.themes = explainThemes(recommender_, question_, themes, &Budget::method, progress_);
        }
        result_.audience = audienceOf(recommender_, workspace_, question_, options_.reader, progress_);
        compareWithAttention();
        publish(0.1);
        if (options_.otherSeeds) {
            result_.stability = stabilityOf(result_.themes, options_.otherSeeds(), question_, progress_);
        }
        const auto rough = [this](const ClickEffects& effects) {
            result_.effects = effects;
            publish(0.3);
        };
        result_.effects = clickEffects(recommender_, question_, options_.method, {.onStage = rough}, progress_);
        publish(0.6);
    }

    void explainTheRest() {
        const Target target =
            options_.target.value_or(usualTarget(result_.rank, result_.rivalRank, result_.candidates));
        result_.counterfactual = findCounterfactual(recommender_, question_, target, result_.themes.list(), progress_);
        publish(0.75);
        if (options_.wordMethod == Method::IntegratedGradients) {
            result_.words = integratedGradients(recommender_, question_, progress_);
        } else {
            result_.words = unlessRefused(result_.wordsAbsence, [this] {
                return leaveWordsOut(recommender_, question_, strongestClicks(*result_.ofClicks()), progress_);
            });
        }
        publish(0.9);
        result_.fields =
            unlessRefused(result_.fieldsAbsence, [this] { return fieldEffects(recommender_, question_, progress_); });
        result_.complete = true;
        publish(1);
    }

private:
    void place() {
        const std::vector<float> scores = recommender_.score(question_.shown, {{}, progress_.stop});
        const std::vector<int>& ranks = question_.ranks = ranksOf(scores, question_.shown.candidates);
        const Case compared = question_.compared();
        const float own = scores.at(question_.candidate);
        result_ = {.model = recommender_.name(),
                   .run = recommender_.run().id,
                   .rank = ranks[question_.candidate],
                   .candidates = static_cast<int>(ranks.size()),
                   .rivalRank = question_.rival ? std::optional(ranks.at(*question_.rival)) : std::nullopt,
                   .references = {compared.candidates.begin() + 1, compared.candidates.end()},
                   .spread = std::ranges::max(scores) - std::ranges::min(scores),
                   .tiedWith = static_cast<int>(std::ranges::count(scores, own)) - 1,
                   .tiedWithRival = question_.rival && scores[*question_.rival] == own,
                   .isStandIn = recommender_.run().data.imitatesServed,
                   .caveats = recommender_.caveats()};
        result_.ruled = ruledPlace();
    }

    /// Nothing unless rules move the candidate into, out of or within the top.
    std::optional<RuledPlace> ruledPlace() const {
        const Rules& rules = question_.shown.conditions.rules;
        const Ruling ruling = underRules(workspace_, question_.shown, question_.ranks);
        const int rank = ruling.ranks[question_.candidate];
        if (rank == result_.rank || std::min(rank, result_.rank) > rules.top) {
            return {};
        }
        if (const Rule* cause = ruling.causes[question_.candidate]) {
            return RuledPlace{rank, {{*cause}, rules.top}};
        }
        // Drops each rule without which it stands in the same place.
        Case fewer = question_.shown;
        for (const Rule& rule : rules.list) {
            const Rules before = fewer.conditions.rules;
            std::erase(fewer.conditions.rules.list, rule);
            if (underRules(workspace_, fewer, question_.ranks).ranks[question_.candidate] != rank) {
                fewer.conditions.rules = before;
            }
        }
        return RuledPlace{rank, fewer.conditions.rules, true};
    }

    void compareWithAttention() {
        result_.leaveOneOut = firstEffects(recommender_, question_, progress_);
        if (recommender_.has(Ability::Attention)) {
            result_.attention = attentionWeights(recommender_, question_);
            if (result_.leaveOneOut->exact) {
                result_.agreement = kendallTau(result_.attention->values(), result_.leaveOneOut->values());
            }
        }
    }

    void publish(double fraction) const {
        progress_.report("Explaining", fraction);
        if (onStage_) {
            onStage_(result_);
        }
    }

    Recommender& recommender_;
    const Workspace& workspace_;
    Question question_;
    const ExplainOptions& options_;
    std::function<void(const Explanation&)> onStage_;
    const Progress& progress_;
    Explanation result_;
};

} // namespace

const ClickEffects* Explanation::ofClicks() const {
    const bool measured = effects && effects->method != Method::Attention && effects->method != Method::Random;
    return measured ? &*effects : leaveOneOut ? &*leaveOneOut : nullptr;
}

std::optional<double> Explanation::personal() const {
    return audience && !audience->ranks.empty()
               ? std::optional(themes.advantage - themes.ofSignals() - audience->everyone)
               : std::nullopt;
}

Explanation explainClicks(Recommender& recommender, const Workspace& workspace, const Question& question,
                          const ExplainOptions& options, const Progress& progress) {
    Explainer explainer(recommender, workspace, question, options, {}, progress);
    explainer.explainHistory();
    return explainer.result();
}

Explanation explain(Recommender& recommender, const Workspace& workspace, const Question& question,
                    const ExplainOptions& options, const std::function<void(const Explanation&)>& onStage,
                    const Progress& progress) {
    requireRival(question, options.target.value_or(Target()));
    Explainer explainer(recommender, workspace, question, options, onStage, progress);
    explainer.explainHistory();
    explainer.explainTheRest();
    return explainer.result();
}

} // namespace newsglass
