#include "core/models/deepvt/deepvt.h"

#include "core/models/deepvt/convolution.h"
#include "core/models/deepvt/deepvt_picture.h"
#include "core/models/word_input.h"

namespace newsglass::deepvt {
namespace {

constexpr int views = DeepVtPicture::views.size();
constexpr int operators = DeepVtPicture::operators.size();

/// A text view: embedding → CNN → Pool. No view ends in a ReLU: with both sides of the dot product never negative, the
/// likeness of any two articles drowns in what all have in common, and the model barely learns.
class TextView {
public:
    TextView(const ModelContext& context, const Scope& scope, int in, const Tap& tap)
        : noise_(context.noise),
          tap_(tap),
          width_(context.settings[setting::width]),
          kernel_((scope / "kernel").glorot({window, width_, in}, window * in, width_)),
          bias_((scope / "bias").zeros({width_})),
          pool_(scope / "pool", width_, context.settings[setting::poolWidth]) {}

    Tensor operator()(const Sequences& words, Probe& probe) const {
        const Tensor terms =
            dense(words.table, kernel_.flatten(0, 1)).view({-1, width_}); // [distinct words × window, width]
        const Tensor convolved = ragged::sum(terms, words.lists.window(window, window / 2)) + bias_;
        return pool_({noise_.dropout(convolved), words.lists.flat()}, probe, tap_); // [articles, width]
    }

private:
    static constexpr int window = 3;

    Noise& noise_;
    const Tap& tap_;
    int width_;
    Tensor kernel_; ///< [offset, out, in]
    Tensor bias_;
    Pool pool_;
};

/// A label's view: embedding → dense.
struct LabelView {
    LabelView(const ModelContext& context, const Scope& scope, int labels)
        : embedding(scope / "embedding", labels, context.settings[setting::labelWidth]),
          layer(scope / "dense", context.settings[setting::labelWidth], context.settings[setting::width]) {}

    Tensor operator()(const std::vector<int>& labels) const { return layer(embedding(labels)); }

    Embedding embedding;
    Linear layer;
};

/// The pairs of views within each click, where either order counts as the same.
struct ViewPairs {
    explicit ViewPairs(int rows) {
        Edges::Builder once;
        Edges::Builder places;
        std::vector<int> firstOf;
        for (int row = 0; row < rows; ++row) {
            const int firstView = row - row % views;
            firstOf.push_back(once.size());
            once.addRange(firstView, row + 1);
            once.endGroup();
            for (int other = firstView; other < firstView + views; ++other) {
                const auto [low, high] = std::minmax(row % views, other % views);
                places.add(firstOf[firstView] + high * (high + 1) / 2 + low);
            }
            places.endGroup();
        }
        distinct = once.build(rows);
        ofLooks = places.build(distinct.size());
    }

    Edges distinct;
    Edges ofLooks; ///< For each view and each that it looks at, the edge of `distinct`.
};

/// Attention among a step's four views under three similarities, then Pool over the three.
class MultiOperatorAttention {
public:
    MultiOperatorAttention(const Scope& scope, int width, int hidden, const std::string& used)
        : w1_(scope / "w1", width, hidden, Bias::Without),
          w2_(scope / "w2", width, hidden, Bias::Without),
          q1_(scope / "q1", hidden, 1, Bias::Without),
          w3_(scope / "w3", width, width, Bias::Without),
          w4_(scope / "w4", width, hidden, Bias::Without),
          q2_(scope / "q2", hidden, 1, Bias::Without),
          pool_(scope / "pool", width, hidden) {
        if (used != "all") {
            std::vector<float> mask(operators, -INFINITY);
            mask[choiceOf(used, DeepVtPicture::operators)] = 0;
            operatorMask_ = tensorOf(mask, {operators, 1}, scope.device());
        }
    }

    /// Attends among each click's views. The input and the result are [clicks × views, width], and `viewMask` has a
    /// row for each of theirs.
    Tensor operator()(const Tensor& u, const Tensor& viewMask, Probe& probe) const {
        const int rows = static_cast<int>(u.size(0));
        const Edges looks = Edges::blocks(rows / views, views).within();
        const Tensor additive = q1_(ragged::tanhInPlace(ragged::spread(w1_(u), looks) + ragged::gather(w2_(u), looks)));
        const Tensor bilinear = ragged::dot(u, w3_(u), looks);
        const ViewPairs pairs(rows);
        const Tensor product =
            ragged::gather(q2_(ragged::tanhInPlace(w4_(ragged::product(u, u, pairs.distinct)))), pairs.ofLooks);
        const Tensor weights = probe.attention(
            operatorAttention, at::cat({additive, bilinear, product}, 1) + ragged::gather(viewMask, looks),
            looks); // [looks, 3]
        // Each operator's mix of the views: [rows × operators, width].
        const auto mix = [&](const Tensor& table) {
            return ragged::weightedSum(weights, table.repeat({1, operators}), looks).view({-1, table.size(1)});
        };
        return pool_.fromMapped({mix(u), Edges::blocks(rows, operators)}, mix(pool_.map(u)), probe, operatorPool,
                                operatorMask_.defined() ? operatorMask_.repeat({rows, 1}) : Tensor());
    }

private:
    Linear w1_, w2_, q1_, w3_, w4_, q2_;
    Pool pool_;
    Tensor operatorMask_; ///< Undefined where all operators count.
};

class DeepVt : public TwoTowerModel {
public:
    explicit DeepVt(const ModelContext& context)
        : width_(context.settings[setting::width]),
          convolves_(context.settings[convolutions]),
          skipsMissing_(context.settings[skipMissing]),
          words_(context, {{Field::Title, context.settings[setting::titleWords]},
                           {Field::Abstract, context.settings[setting::abstractWords]}}),
          title_(context, context.scope / "title", words_.width(), titlePool),
          abstract_(context, context.scope / "abstract", words_.width(), abstractPool),
          category_(context, context.scope / "category", context.corpus.categories().size()),
          subcategory_(context, context.scope / "subcategory", context.corpus.subcategories().size()),
          shortTerm_(context.scope / "short_term", views, width_, context.settings[shortReach]),
          longTerm_(context.scope / "long_term", views, width_, context.settings[longReach]),
          operators_(context.scope / "operators", width_, context.settings[setting::poolWidth],
                     context.settings[operatorChoice]),
          viewPool_(context.scope / "view_pool", width_, context.settings[setting::poolWidth]),
          timePool_(context.scope / "time_pool", width_, context.settings[setting::poolWidth]),
          candidatePool_(context.scope / "candidate_pool", width_, context.settings[setting::poolWidth]) {}

    PreparedRef prepare(const ArticleRef& article) const override {
        return std::make_shared<Prepared>(words_.prepare(article));
    }

    Embedded embed(const Inputs& inputs) const override { return words_.embed(inputs); }

    Encoded encode(const Inputs& inputs, const Embedded& embedded, Probe& probe) const override {
        const Tensor joined = at::cat(
            {title_(embedded[Field::Title], probe), abstract_(embedded[Field::Abstract], probe),
             category_(inputs.labels(&Prepared::category)), subcategory_(inputs.labels(&Prepared::subcategory))},
            1);
        return {
            probe.tap(encodedViews, joined.view({-1, width_})).view({-1, views * width_})}; // [articles, views × width]
    }

    Tensor readers(const Pass& pass, const Encoded& encoded, Probe& probe) const override {
        const Edges histories = pass.histories();
        const Edges steps = histories.flat();
        const Tensor recent = probe.tap(
            shortTerm, convolves_
                           ? shortTerm_({encoded.articles, histories}, probe)
                           : ragged::gather(encoded.articles, histories).view({-1, width_})); // [clicks × views, width]
        const Tensor lasting =
            probe.tap(longTerm, convolves_ ? longTerm_({recent.view({-1, views * width_}), steps}, probe) : recent);
        const Tensor mask = rowsOf(viewMaskOf(pass, encoded), histories.sources()).view({-1, 1});
        const Tensor mixed = operators_(lasting, mask, probe);
        const Tensor clicks =
            viewPool_({mixed, Edges::blocks(steps.size(), views)}, probe, viewPool, mask); // [clicks, width]
        return timePool_({clicks, steps}, probe, timePool);
    }

    Tensor articles(const Pass& pass, const Encoded& encoded, Probe& probe) const override {
        return probe.tap(articleVectors,
                         candidatePool_({encoded.articles.view({-1, width_}), Edges::blocks(pass.inputs.size(), views)},
                                        probe, candidatePool, viewMaskOf(pass, encoded).view({-1, 1})));
    }

    std::vector<float> clickAttention(const Trace& trace) const override { return trace[timePool].weights(0); }

private:
    /// [articles, views]: −∞ for a view that is to get no attention, else 0.
    Tensor viewMaskOf(const Pass& pass, const Encoded& encoded) const {
        constexpr int abstractView = 1;
        std::vector<float> mask(static_cast<std::size_t>(pass.inputs.size()) * views);
        for (int row = 0; row < pass.inputs.size(); ++row) {
            if (skipsMissing_ && pass.inputs[row].words[Field::Abstract].empty()) {
                mask[row * views + abstractView] = -INFINITY;
            }
        }
        return tensorOf(mask, {pass.inputs.size(), views}, encoded.articles.device());
    }

    int width_;
    bool convolves_;
    bool skipsMissing_;
    WordInput words_;
    TextView title_, abstract_;
    LabelView category_, subcategory_;
    SemiCausalConvolution shortTerm_, longTerm_;
    MultiOperatorAttention operators_;
    Pool viewPool_, timePool_, candidatePool_;
};

TapEdit::Pick pickPart(int part) {
    return [part](const Seen& seen) { return seen.item.part == part; };
}

InterventionPlan planMuteView(InterventionKind::Arguments given, std::span<const TapShape> /*taps*/) {
    const TapEdit::Pick view = pickPart(choiceOf(given[0], DeepVtPicture::views));
    return {{{.tap = &encodedViews, .rows = view},
             {.tap = &candidatePool, .action = TapEdit::Action::Cut, .members = view}}};
}

InterventionPlan planMuteOperator(InterventionKind::Arguments given, std::span<const TapShape> /*taps*/) {
    return {{{.tap = &operatorPool,
              .action = TapEdit::Action::Cut,
              .members = pickPart(choiceOf(given[0], DeepVtPicture::operators))}}};
}

constexpr std::array<InterventionKind, 2> mutes{{
    {"mute-view", "VIEW", "The title, abstract, category or subcategory view is zero in every article", planMuteView},
    {"mute-operator", "OPERATOR", "The additive, bilinear or product operator has no share in the mix",
     planMuteOperator},
}};

} // namespace

Intervention muteView(int view) {
    return {std::string(info().key), std::string(mutes[0].key), {lowerCase(DeepVtPicture::views.at(view))}};
}

Intervention muteOperator(int which) {
    return {std::string(info().key), std::string(mutes[1].key), {lowerCase(DeepVtPicture::operators.at(which))}};
}

std::vector<Item> listArticleViews(const Pass& pass) {
    return axis::split(axis::listArticles(pass), DeepVtPicture::views);
}

std::vector<Item> listClickViews(const Pass& pass) {
    return axis::split(axis::listClicks(pass), DeepVtPicture::views);
}

std::vector<Item> listOperatorResults(const Pass& pass) {
    return axis::split(listClickViews(pass), DeepVtPicture::operators);
}

const ModelInfo& info() {
    static const ModelInfo info{
        .key = "deepvt",
        .name = "DeepVT",
        .summary = "Keeps title, abstract, category and subcategory apart, and lets them interact over time",
        .settings = {&setting::labelWidth, &setting::abstractWords, &shortReach, &longReach, &convolutions,
                     &operatorChoice, &skipMissing},
        .quick = {{"learning_rate", "0.001"}, {"word_rate", "20"}},
        .make = makeModel<DeepVt>,
        .interventions = mutes,
        .ideas = {{"the attention among views", {"flatten-head:operator_attention", "flatten-head:operator_pool"}},
                  {"the attention over time", {"flatten-head:time_pool"}},
                  {"the title view", {"mute-view:title"}},
                  {"the abstract view", {"mute-view:abstract"}},
                  {"the category view", {"mute-view:category"}},
                  {"the subcategory view", {"mute-view:subcategory"}}},
        .laterSettings = {{"skip_missing", "off"}},
    };
    return info;
}

} // namespace newsglass::deepvt
