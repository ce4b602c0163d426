#include "core/explain/audit.h"

#include "core/explain/audit_parts.h"
#include "core/explain/click_game.h"
#include "core/explain/clicks.h"
#include "core/explain/counterfactual.h"
#include "core/explain/recovery.h"
#include "core/explain/words.h"
#include "core/runtime/run_data.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace newsglass {
namespace {

constexpr int tenths = 10;

/// The methods for which the recommender has the abilities.
std::vector<Method> methodsFor(const Recommender& recommender) {
    std::vector methods{Method::Shapley, Method::LeaveOneOut};
    if (recommender.has(Ability::Gradients)) {
        methods.insert(methods.end(), {Method::IntegratedGradients, Method::Contribution});
    }
    if (recommender.has(Ability::Attention)) {
        methods.push_back(Method::Attention);
    }
    methods.push_back(Method::Random);
    return methods;
}

/// One method's results, impression by impression.
struct Trials {
    std::vector<double> deletion = std::vector<double>(tenths + 1); ///< Sums over impressions.
    std::vector<double> insertion = std::vector<double>(tenths + 1);
    std::vector<double> comprehensiveness;
    std::vector<double> sufficiency;
    std::vector<double> staysInTop;
};

void tryOrder(Recommender& recommender, const Question& question, const ClickEffects& effects, Trials& trials,
              const Progress& progress) {
    const Clicks clicks(question.shown.history, recommender.window());
    const std::vector<std::size_t> order = effects.ranked();
    std::vector<Coalition> only;
    std::vector<Coalition> without;
    for (std::size_t step = 0; step <= tenths; ++step) {
        Coalition& top = only.emplace_back(order.size());
        for (const std::size_t click : std::span(order).first((step * order.size() + tenths - 1) / tenths)) {
            top[click] = true;
        }
        without.emplace_back(top).flip();
    }
    const std::vector<double> kept = advantageGame(recommender, question, clicks, progress)(only);
    const auto scores = clicks.scores(
        recommender, {{}, question.shown.candidates, heldCase(recommender, question).conditions}, without, progress);

    double removedFall = 0;
    double keptFall = 0;
    double stays = 0;
    for (int step = 0; step <= tenths; ++step) {
        const double removed = question.advantageIn(scores[step]);
        trials.deletion[step] += removed;
        trials.insertion[step] += kept[step];
        if (step > 0) {
            removedFall += effects.advantage - removed;
            keptFall += effects.advantage - kept[step];
            // A tie is no place in the top: without clicks, most models score all candidates alike.
            const float own = scores[step][question.candidate];
            stays +=
                std::ranges::count_if(scores[step], [&](float score) { return score >= own; }) <= Audit::top ? 1 : 0;
        }
    }
    trials.comprehensiveness.push_back(removedFall / tenths);
    trials.sufficiency.push_back(keptFall / tenths);
    trials.staysInTop.push_back(stays / tenths);
}

Estimate pairedGain(std::vector<double> own, const std::vector<double>& other) {
    std::ranges::transform(own, other, own.begin(), std::minus());
    return bootstrap(own);
}

} // namespace

std::vector<StoredImpression> auditSample(const Workspace& workspace, const AuditOptions& options, int window) {
    const std::int64_t available = workspace.split(options.split).impressions;
    std::vector<StoredImpression> sample;
    for (std::int64_t tried = options.sample;;
         tried += std::max<std::int64_t>(options.sample - std::ssize(sample), tried / 8)) {
        sample.clear();
        for (const ImpressionKey key :
             workspace.sampleImpressions(options.split, static_cast<int>(std::min(tried, available)))) {
            StoredImpression impression = workspace.impression(key);
            if (std::ssize(sample) < options.sample && impression.candidates.size() >= 2 &&
                Clicks(workspace.articles(impression.history), window).size() >= options.fewestClicks) {
                sample.push_back(std::move(impression));
            }
        }
        if (std::ssize(sample) == options.sample || tried >= available) {
            return sample;
        }
    }
}

double comprehensivenessOf(Recommender& recommender, const Question& question, const ClickEffects& effects) {
    Trials trials;
    tryOrder(recommender, question, effects, trials, {});
    return trials.comprehensiveness.front();
}

Audit audit(Recommender& recommender, const Workspace& workspace, AuditOptions options, const Progress& progress) {
    if (options.split.empty()) {
        options.split = defaultSplit(workspace, recommender.run());
    }
    requireUnseen(workspace, recommender.run(), options.split);
    const std::vector<StoredImpression> sample = auditSample(workspace, options, recommender.window());
    if (sample.empty()) {
        throw Error("No impression of the " + options.split + " split has the " + std::to_string(options.fewestClicks) +
                    " distinct clicks and two candidates that an audit needs.");
    }
    const auto untrained =
        recommender.has(Ability::Untrained) ? recommender.untrained(recommender.run().seed + 1) : nullptr;
    const bool attends = recommender.has(Ability::Attention);
    const std::vector<Method> methods = methodsFor(recommender);
    std::map<Method, Trials> trials;
    std::vector<double> attentionAgreement;
    std::vector<double> untrainedAgreement;
    std::vector<double> counterfactualSizes;
    std::vector<Question> questions;
    std::vector<std::string> readers;
    std::vector<ArticleWords> gradients;
    const auto count = static_cast<double>(sample.size());

    for (const StoredImpression& impression : sample) {
        progress.report("Auditing", static_cast<double>(&impression - sample.data()) / count);
        Case shown = workspace.caseOf(impression);
        shown.conditions.interventions = options.interventions;
        const Question& question = questions.emplace_back(aboutFirstChoice(recommender, shown, seedOf(impression)));
        readers.push_back(impression.reader);
        std::map<Method, std::vector<double>> values;
        for (const Method method : methods) {
            std::optional<WordEffects> words;
            if (method == Method::IntegratedGradients) {
                words = integratedGradients(recommender, question, progress);
                gradients.push_back(words->candidate);
            }
            const ClickEffects effects = words ? summedWords(recommender, question, *words)
                                               : clickEffects(recommender, question, method, {}, progress);
            tryOrder(recommender, question, effects, trials[method], progress);
            values[method] = effects.values();
        }
        if (const auto tau =
                attends ? kendallTau(values[Method::Attention], values[Method::LeaveOneOut]) : std::nullopt) {
            attentionAgreement.push_back(*tau);
        }
        // The first stage of sampling is enough for a rank correlation.
        if (const auto rho = untrained
                                 ? spearmanRho(values[Method::Shapley],
                                               shapleyEffects(*untrained, question, {.effort = 0}, progress).values())
                                 : std::nullopt) {
            untrainedAgreement.push_back(*rho);
        }
        if (const auto found = findCounterfactual(recommender, question, {}, {}, progress).found) {
            counterfactualSizes.push_back(static_cast<double>(found->remove.size()));
        }
    }

    Audit result{.model = recommender.name(),
                 .run = recommender.run().id,
                 .impressions = static_cast<int>(sample.size()),
                 .attentionAgreement = attends ? std::optional(bootstrap(attentionAgreement)) : std::nullopt,
                 .untrainedAgreement = untrained ? std::optional(bootstrap(untrainedAgreement)) : std::nullopt,
                 .counterfactualRate = static_cast<double>(counterfactualSizes.size()) / count,
                 .counterfactualSize = bootstrap(counterfactualSizes).mean,
                 .themes = auditThemes(recommender, workspace, questions, readers, options.otherSeeds, progress),
                 .words = auditWords(recommender, workspace, questions, gradients, progress),
                 .recovery = recoverCauses(recommender, workspace, options, progress)};
    for (const Method method : methods) {
        Trials& own = trials[method];
        for (auto* sums : {&own.deletion, &own.insertion}) {
            std::ranges::transform(*sums, sums->begin(), [&](double sum) { return sum / count; });
        }
        result.methods.push_back(
            {method, own.deletion, own.insertion, bootstrap(own.comprehensiveness), bootstrap(own.sufficiency),
             pairedGain(own.comprehensiveness, trials[Method::Random].comprehensiveness),
             attends ? std::optional(pairedGain(own.comprehensiveness, trials[Method::Attention].comprehensiveness))
                     : std::nullopt,
             bootstrap(own.staysInTop).mean});
    }
    return result;
}

} // namespace newsglass
