#include "core/nn/intervener.h"
#include "core/runtime/scorer.h"
#include "core/runtime/trained_recommender.h"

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

/// One forward pass, run again and again with the explained articles' words at other lengths.
class ScaledPass {
public:
    ScaledPass(Scorer& scorer, const Case& compared)
        : model_(scorer.model()),
          intervened_(scorer, compared.conditions.interventions),
          query_(scorer.query(inputs_, compared.history, compared.candidates, compared.conditions)) {
        explained_.push_back(query_.candidates.front());
        for (const int click : query_.history) {
            if (std::ranges::count(explained_, click) == 0) {
                explained_.push_back(click);
            }
        }
        fields_ = splitWords(model_.embed(inputs_), explained_);
    }

    std::vector<ReadArticle> articles() const {
        std::vector<ReadArticle> read(explained_.size());
        std::ranges::transform(explained_, read.begin(), [&](int article) { return inputs_[article].read(); });
        return read;
    }

    PathPoint at(double alpha) {
        const at::AutoGradMode withGradients(true);
        Embedded embedded;
        std::vector<Tensor> leaves;
        for (const FieldWords& words : fields_) {
            leaves.push_back(words.fixed.add(words.moving, alpha).requires_grad_());
            embedded[words.field] = {leaves.back(), words.lists};
        }
        const Tensor scores = model_.score(pass_, model_.encode(inputs_, embedded, probe_), probe_);
        const Tensor advantage = scores.size(0) > 1 ? scores[0] - scores.slice(0, 1).mean() : scores[0] * 0;
        std::vector<std::vector<float>> byField;
        for (const Tensor& slopes : gradients(advantage, leaves)) {
            byField.push_back(valuesOf((slopes * fields_[byField.size()].moving).sum(1)));
        }
        PathPoint point{advantage.item<double>()};
        for (const int article : explained_) {
            for (std::size_t field = 0; field < fields_.size(); ++field) {
                const auto& offsets = fields_[field].lists.offsets();
                point.slopes.insert(point.slopes.end(), byField[field].begin() + offsets[article],
                                    byField[field].begin() + offsets[article + 1]);
            }
        }
        return point;
    }

private:
    const Model& model_;
    Scorer::Intervened intervened_;
    Inputs inputs_;
    Query query_;
    Pass pass_{inputs_, {&query_, 1}};
    Intervener probe_{pass_, intervened_.edits()};
    std::vector<int> explained_;
    std::vector<FieldWords> fields_;
};

} // namespace

WordPath TrainedRecommender::wordPath(const Case& compared) {
    const auto pass = std::make_shared<ScaledPass>(*scorer_, compared);
    return {pass->articles(), [pass](double alpha) { return pass->at(alpha); }};
}

} // namespace newsglass
