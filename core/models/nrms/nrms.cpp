#include "core/models/nrms/nrms.h"

#include "core/models/attentive_encoder.h"
#include "core/models/word_input.h"

namespace newsglass::nrms {
namespace {

class Nrms : public TwoTowerModel {
public:
    explicit Nrms(const ModelContext& context)
        : words_(context, {{Field::Title, context.settings[setting::titleWords]}}),
          title_(context, context.scope / "title", words_.width(), AttentiveEncoder::Between::Dropout, titleAttention,
                 titlePool),
          reader_(context, context.scope / "reader", context.settings[setting::width],
                  AttentiveEncoder::Between::Nothing, nrms::clickAttention, clickPool) {}

    PreparedRef prepare(const ArticleRef& article) const override {
        return std::make_shared<Prepared>(words_.prepare(article));
    }

    Embedded embed(const Inputs& inputs) const override { return words_.embed(inputs); }

    Encoded encode(const Inputs& /*inputs*/, const Embedded& embedded, Probe& probe) const override {
        return {probe.tap(articleVectors, title_(embedded[Field::Title], probe))}; // [articles, width]
    }

    Tensor readers(const Pass& pass, const Encoded& encoded, Probe& probe) const override {
        return reader_({encoded.articles, pass.histories()}, probe); // [queries, width]
    }

    std::vector<float> clickAttention(const Trace& trace) const override { return trace[clickPool].weights(0); }

private:
    WordInput words_;
    AttentiveEncoder title_;
    AttentiveEncoder reader_;
};

} // namespace

const ModelInfo& info() {
    static const ModelInfo info{
        .key = "nrms",
        .name = "NRMS",
        .summary = "The baseline: self-attention over a title's words, then over the reader's clicks",
        .settings = {&setting::heads},
        .make = makeModel<Nrms>,
        .ideas = {{"the attention over the history", {"flatten-head:click_attention", "flatten-head:click_pool"}}},
    };
    return info;
}

} // namespace newsglass::nrms
