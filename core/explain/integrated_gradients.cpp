#include "core/explain/click_game.h"
#include "core/explain/path_integral.h"
#include "core/explain/words.h"
#include "core/nn/intervener.h"
#include "core/runtime/scorer.h"

#include <algorithm>

namespace newsglass {
namespace {

/// The word vectors of one field, with a row for each token so that each has a gradient of its own.
struct FieldWords {
    Field field;
    Edges lists;
    Tensor fixed;  ///< Zeros where `moving` is not.
    Tensor moving; ///< The explained articles' words.
};

std::vector<FieldWords> splitWords(const Embedded& embedded, const std::vector<int>& explained) {
    const at::NoGradGuard noGradients;
    std::vector<FieldWords> fields;
    for (const Field field : allFields) {
        if (const auto& [table, lists] = embedded[field]; table.defined()) {
            std::vector<float> moves;
            for (const int article : lists.groupOfEdges()) {
                moves.push_back(static_cast<float>(std::ranges::count(explained, article)));
            }
            const Tensor words = ragged::gather(table, lists);
            const Tensor moving = words * tensorOf(moves, {lists.size(), 1}, table.device());
            fields.push_back({field, lists.flat(), words - moving, moving});
        }
    }
    return fields;
}

PathPoint pointAt(double alpha, const Model& model, const Pass& pass, const std::vector<FieldWords>& fields,
                  Probe& probe) {
    const at::AutoGradMode withGradients(true);
    Embedded embedded;
    std::vector<Tensor> leaves;
    for (const FieldWords& words : fields) {
        leaves.push_back(words.fixed.add(words.moving, alpha).requires_grad_());
        embedded[words.field] = {leaves.back(), words.lists};
    }
    const Tensor scores = model.score(pass, model.encode(pass.inputs, embedded, probe), probe);
    const Tensor advantage = scores.size(0) > 1 ? scores[0] - scores.slice(0, 1).mean() : scores[0] * 0;
    const std::vector<Tensor> slopes = gradients(advantage, leaves);

    PathPoint point{advantage.item<double>()};
    for (std::size_t i = 0; i < fields.size(); ++i) {
        std::ranges::copy(valuesOf((slopes[i] * fields[i].moving).sum(1)), std::back_inserter(point.slopes));
    }
    return point;
}

} // namespace

WordEffects integratedGradients(Recommender& recommender, const Question& question, const Progress& progress) {
    Scorer& scorer = recommender.scorer();
    const Case held = heldCase(recommender, question);
    const Scorer::Intervened intervened(scorer, held.conditions.interventions);
    Inputs inputs;
    const Query query = scorer.query(inputs, held.history, held.candidates, held.conditions);
    std::vector<int> explained{query.candidates.front()};
    for (const int click : query.history) {
        if (std::ranges::count(explained, click) == 0) {
            explained.push_back(click);
        }
    }
    const std::vector<FieldWords> fields = splitWords(scorer.model().embed(inputs), explained);
    const Pass pass{inputs, {&query, 1}};
    Intervener probe(pass, intervened.edits());
    const PathIntegral integral = integratePath([&](double alpha) {
        progress.check();
        return pointAt(alpha, scorer.model(), pass, fields, probe);
    });

    const auto wordsOf = [&](int article) {
        ArticleWords words{inputs[article].read()};
        auto first = integral.effects.begin();
        for (const FieldWords& field : fields) {
            words.effects[field.field].assign(first + field.lists.offsets()[article],
                                              first + field.lists.offsets()[article + 1]);
            first += field.lists.size();
        }
        return words;
    };
    WordEffects effects{Method::IntegratedGradients, wordsOf(explained.front()), {}, integral.error, integral.steps,
                        integral.converged};
    std::ranges::transform(std::span(explained).subspan(1), std::back_inserter(effects.clicks), wordsOf);
    return effects;
}

} // namespace newsglass
