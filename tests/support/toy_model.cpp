#include "support/toy_model.h"

#include "core/models/word_input.h"

#include <numbers>

namespace newsglass::toy {
namespace {

class Toy : public TwoTowerModel {
public:
    explicit Toy(const ModelContext& context)
        : fading_(std::numbers::ln2 / context.settings[halfLife]),
          words_(context, {{Field::Title, context.settings[setting::titleWords]}}),
          title_(context.scope / "title", words_.width(), context.settings[setting::poolWidth]) {}

    PreparedRef prepare(const ArticleRef& article) const override {
        return std::make_shared<Prepared>(words_.prepare(article));
    }

    Embedded embed(const Inputs& inputs) const override { return words_.embed(inputs); }

    Encoded encode(const Inputs& /*inputs*/, const Embedded& embedded, Probe& probe) const override {
        return {title_(embedded[Field::Title], probe, titlePool)}; // [articles, word width]
    }

    Tensor readers(const Pass& pass, const Encoded& encoded, Probe& probe) const override {
        std::vector<int> ages;
        for (const Query& query : pass.queries) {
            for (int age = static_cast<int>(query.history.size()); age > 0; --age) {
                ages.push_back(age);
            }
        }
        const Edges clicks = pass.histories();
        const Tensor logits = tensorOf(ages, encoded.articles.device()).unsqueeze(1) * -fading_; // [clicks, 1]
        const Tensor weights = probe.attention(recency, logits, clicks.flat());
        return ragged::weightedSum(weights, encoded.articles, clicks); // [queries, word width]
    }

    std::vector<float> clickAttention(const Trace& trace) const override { return trace[recency].weights(0); }

private:
    double fading_;
    WordInput words_;
    Pool title_;
};

} // namespace

const ModelInfo& info() {
    static const ModelInfo info{
        .key = "toy",
        .name = "Toy",
        .summary = "The mean of the reader's headlines, of which the older fade",
        .settings = {&halfLife},
        .make = makeModel<Toy>,
    };
    return info;
}

} // namespace newsglass::toy
