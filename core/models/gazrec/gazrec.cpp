#include "core/models/gazrec/gazrec.h"

#include "core/models/deepvt/deepvt.h"
#include "core/models/fum/fum.h"
#include "core/models/gazrec/cases_report.h"
#include "core/models/gazrec/gazrec_store.h"
#include "core/models/gazrec/tower.h"
#include "core/nn/tap_keeper.h"
#include "datasets/error.h"

#include <algorithm>

namespace newsglass::gazrec {
namespace {

constexpr const char* recommenderName = "recommender";
/// Under article_gate=auto, the share of the loss in which cold articles take the generator.
constexpr double routedShare = 0.2;

/// The readers of a pass, or its candidates.
struct Side {
    Tensor condition;
    Tensor encoded;
    std::vector<int> clicks; ///< For each row.
};

/// What a tower learns from: one side of all the parts of a batch, without gradients.
struct Lessons {
    void add(const Side& part, const Tensor& routedPart) {
        const auto append = [](Tensor& all, const Tensor& more) {
            all = all.defined() ? at::cat({all, more.detach()}) : more.detach();
        };
        append(side.condition, part.condition);
        append(side.encoded, part.encoded);
        append(routed, routedPart);
        side.clicks.insert(side.clicks.end(), part.clicks.begin(), part.clicks.end());
    }

    Side side;
    Tensor routed;
};

std::unique_ptr<TwoTowerModel> makeBackbone(const ModelContext& context) {
    const ModelContext inner{context.scope / recommenderName, context.settings, context.corpus, context.noise};
    return std::unique_ptr<TwoTowerModel>(
        static_cast<TwoTowerModel*>(modelInfo(context.settings[backbone]).make(inner).release()));
}

/// The share of all training clicks that each category has.
std::vector<float> populationLiking(const TrainingCorpus& corpus) {
    std::vector<float> liking(corpus.categories().size());
    for (const auto& [article, clicks] : corpus.articles()) {
        liking[corpus.categories().find(article->category)] += static_cast<float>(clicks);
    }
    return liking;
}

Tensor gateTensor(const std::vector<float>& generated, const Tensor& like) {
    return tensorOf(generated, {std::ssize(generated), 1}, like.device());
}

bool takesGenerator(Gate gate, int clicks, const std::string& setting) {
    return gate == Gate::Automatic ? clicks == 0 && setting != "off" : gate == Gate::Generator;
}

class Gazrec : public Model {
public:
    explicit Gazrec(const ModelContext& context)
        : settings_(context.settings),
          corpus_(context.corpus),
          noise_(context.noise),
          trainsReaderGate_(settings_[readerGate] != "off"),
          trainsArticleGate_(settings_[articleGate] != "off"),
          validatesArticleGate_(settings_[articleGate] == setting::automatic),
          population_(populationLiking(corpus_)),
          backbone_(makeBackbone(context)),
          readerTower_(context, "reader", corpus_.categories().size()),
          articleTower_(context, "article", corpus_.lexicon().vectors().width) {
        if (settings_[scorer] == "mlp") {
            const Scope scope = context.scope / recommenderName / "scorer";
            mlp_.emplace_back(scope / "hidden", 3 * settings_[setting::width], settings_[towerWidth]);
            mlp_.emplace_back(scope / "out", settings_[towerWidth], 1, Bias::Without);
        }
    }

    PreparedRef prepare(const ArticleRef& article) const override { return backbone_->prepare(article); }
    Embedded embed(const Inputs& inputs) const override { return backbone_->embed(inputs); }
    Encoded encode(const Inputs& inputs, const Embedded& embedded, Probe& probe) const override {
        return backbone_->encode(inputs, embedded, probe);
    }
    std::vector<float> clickAttention(const Trace& trace) const override { return backbone_->clickAttention(trace); }

    Tensor score(const Pass& pass, const Encoded& encoded, Probe& probe) const override {
        const Side reader = readers(pass, encoded, probe);
        const Side article = candidates(pass, encoded, probe);
        std::vector<int> readerDraws;
        std::vector<int> articleDraws;
        std::vector<float> coldReaders;
        std::vector<float> coldArticles;
        for (const Query& query : pass.queries) {
            const Conditions& conditions = query.conditions;
            coldReaders.push_back(
                takesGenerator(conditions.readerGate, reader.clicks[readerDraws.size()], settings_[readerGate]) ? 1
                                                                                                                : 0);
            readerDraws.push_back(conditions.draw);
            for (std::size_t i = 0; i < query.candidates.size(); ++i) {
                coldArticles.push_back(
                    takesGenerator(conditions.articleGate, article.clicks[articleDraws.size()], settings_[articleGate])
                        ? 1
                        : 0);
                articleDraws.push_back(conditions.draw);
            }
        }
        const Tensor madeReader = probe.tap(
            readerGenerated, readerTower_.generate(reader.condition, readerTower_.fixedNoise(readerDraws), probe));
        const Tensor madeArticle = probe.tap(
            articleGenerated, articleTower_.generate(article.condition, articleTower_.fixedNoise(articleDraws), probe));
        const Tensor u = reader.encoded.lerp(madeReader, probe.tap(readerRoute, gateTensor(coldReaders, madeReader)));
        const Tensor n =
            article.encoded.lerp(madeArticle, probe.tap(articleRoute, gateTensor(coldArticles, madeArticle)));
        return match(u, n, pass.candidates().flat(), probe);
    }

    bool isProduct() const override { return mlp_.empty(); }

    Tensor candidateVectors(const Pass& pass, const Encoded& encoded) const override {
        TapKeeper kept;
        score(pass, encoded, kept);
        return kept[articleEncoded].lerp(kept[articleGenerated], kept[articleRoute]);
    }

    Tensor readerVector(const Pass& pass, const Encoded& encoded) const override {
        TapKeeper kept;
        score(pass, encoded, kept);
        return kept[readerEncoded].lerp(kept[readerGenerated], kept[readerRoute])[0];
    }

    Losses trainStep(std::span<const Batch> parts, Optimiser& optimiser) const override {
        Probe idle;
        const int sampleSize = parts.front().sampleSize;
        const auto loss = [&](const Tensor& u, const Tensor& n, const Edges& pairs) {
            return nceLoss(match(u, n, pairs, idle).view({-1, sampleSize}));
        };
        Lessons reader;
        Lessons article;
        Edges::Builder allPairs;
        const auto routedLoss = [&](const Batch& part) {
            const Pass pass = part.pass();
            const Encoded encoded = encode(part.inputs, embed(part.inputs), idle);
            const Side ofReaders = readers(pass, encoded, idle);
            Side ofArticles = candidates(pass, encoded, idle);
            // The corpus counts the very click that is being learned, which a real candidate's warmth never does.
            for (std::size_t row = 0; row < ofArticles.clicks.size(); row += sampleSize) {
                ofArticles.clicks[row] = std::max(ofArticles.clicks[row] - 1, 0);
            }
            // The gates send each sample down one of the four cases, so its mean loss is L_WW + L_CW + L_WC + L_CC.
            const Tensor u = trainsReaderGate_ ? routeForTraining(ofReaders, readerTower_) : ofReaders.encoded;
            const Tensor n = trainsArticleGate_ ? routeForTraining(ofArticles, articleTower_) : ofArticles.encoded;
            reader.add(ofReaders, u);
            article.add(ofArticles, n);
            for (const Query& query : part.queries) {
                allPairs.addRange(allPairs.size(), allPairs.size() + static_cast<int>(query.candidates.size()));
                allPairs.endGroup();
            }
            const Edges pairs = pass.candidates().flat();
            // Most clicks are on cold articles. While validation may yet shut their gate, the encoder must learn them
            // too.
            return validatesArticleGate_ ? loss(u, ofArticles.encoded, pairs).lerp(loss(u, n, pairs), routedShare)
                                         : loss(u, n, pairs);
        };
        Losses losses{stepOver(parts, routedLoss, optimiser, {std::string(recommenderName) + "."})};

        // Each generator ranks against the other side as it was routed, so that the cold-cold case trains both.
        const Edges pairs = allPairs.build(static_cast<int>(article.side.clicks.size()));
        if (const std::vector<int> warm = warmRows(reader.side); optimiser.allAgree(!warm.empty())) {
            const auto ranking = [&](const Tensor& generated) { return loss(generated, article.routed, pairs); };
            losses.others.emplace_back(
                readerDistanceSeries,
                readerTower_.train(reader.side.encoded, reader.side.condition, warm, ranking, optimiser));
        }
        if (const std::vector<int> warm = warmRows(article.side); optimiser.allAgree(!warm.empty())) {
            const auto ranking = [&](const Tensor& generated) { return loss(reader.routed, generated, pairs); };
            losses.others.emplace_back(
                articleDistanceSeries,
                articleTower_.train(article.side.encoded, article.side.condition, warm, ranking, optimiser));
        }
        return losses;
    }

private:
    /// a = r / ‖r‖, with r from declared interests, else from the history, else the population's.
    std::vector<float> likingOf(const Pass& pass, const Query& query) const {
        std::vector<float> liking(population_.size());
        for (const Interest& interest : query.conditions.interests) {
            liking[corpus_.categories().find(interest.category)] += interest.liking;
        }
        if (query.conditions.interests.empty()) {
            for (const int click : query.history) {
                ++liking[pass.inputs[click].category];
            }
        }
        if (std::ranges::all_of(liking, [](float value) { return value == 0; })) {
            liking = population_;
        }
        scaleTo(liking);
        return liking;
    }

    // On both sides tanh keeps the real vectors within the generators' range.
    Side readers(const Pass& pass, const Encoded& encoded, Probe& probe) const {
        Side side{.encoded = probe.tap(readerEncoded,
                                       probe.activate(Nonlinearity::Tanh,
                                                      backbone_->readers(pass, encoded, probe)))}; // [queries, width]
        std::vector<float> conditions;
        for (const Query& query : pass.queries) {
            std::ranges::copy(likingOf(pass, query), std::back_inserter(conditions));
            side.clicks.push_back(static_cast<int>(query.history.size()));
        }
        side.condition =
            probe.tap(readerCondition,
                      tensorOf(conditions, {std::ssize(side.clicks), std::ssize(population_)}, side.encoded.device()));
        return side;
    }

    Side candidates(const Pass& pass, const Encoded& encoded, Probe& probe) const {
        const Edges pairs = pass.candidates();
        Side side{.encoded =
                      probe.tap(articleEncoded, probe.activate(Nonlinearity::Tanh,
                                                               ragged::gather(backbone_->articles(pass, encoded, probe),
                                                                              pairs)))}; // [pairs, width]
        std::vector<float> conditions;
        std::vector<std::vector<float>> means(pass.inputs.size()); // An explainer's pairs repeat a few articles.
        for (const int row : pairs.sources()) {
            if (means[row].empty()) {
                means[row] = corpus_.lexicon().mean(pass.inputs[row].words[Field::Title], /*byRarity=*/false);
            }
            conditions.insert(conditions.end(), means[row].begin(), means[row].end());
            side.clicks.push_back(corpus_.clicksOn(pass.inputs[row].article->id));
        }
        side.condition =
            probe.tap(articleCondition,
                      tensorOf(conditions, {pairs.size(), corpus_.lexicon().vectors().width}, side.encoded.device()));
        return side;
    }

    /// The score of each pair: [pairs].
    Tensor match(const Tensor& readers, const Tensor& candidates, const Edges& pairs, Probe& probe) const {
        if (mlp_.empty()) {
            return ragged::dot(readers, candidates, pairs).flatten();
        }
        const Tensor reader = ragged::spread(readers, pairs);
        const Tensor hidden = mlp_[0](at::cat({reader, candidates, reader * candidates}, 1));
        return mlp_[1](probe.activate(Nonlinearity::Relu, hidden)).flatten();
    }

    /// The vectors for a training step: cold rows, and a share of the warm ones, get a generated one.
    Tensor routeForTraining(const Side& side, const Tower& tower) const {
        std::vector<float> generated;
        for (const int clicks : side.clicks) {
            const bool hidden = clicks >= settings_[warmClicks] && noise_.random().uniform() < settings_[hideShare];
            generated.push_back(clicks == 0 || hidden ? 1 : 0);
        }
        const Tensor made = tower.sample(side.condition).detach();
        return side.encoded.lerp(made, gateTensor(generated, made));
    }

    std::vector<int> warmRows(const Side& side) const {
        std::vector<int> rows;
        for (int row = 0; row < std::ssize(side.clicks); ++row) {
            if (side.clicks[row] >= settings_[warmClicks]) {
                rows.push_back(row);
            }
        }
        return rows;
    }

    const Settings& settings_;
    const TrainingCorpus& corpus_;
    Noise& noise_;
    // As the run began: validation switches the gates that were left to it.
    bool trainsReaderGate_;
    bool trainsArticleGate_;
    bool validatesArticleGate_;
    std::vector<float> population_;
    std::unique_ptr<TwoTowerModel> backbone_;
    Tower readerTower_;
    Tower articleTower_;
    std::vector<Linear> mlp_; ///< Empty for the dot product.
};

InterventionPlan planAsCold(InterventionKind::Arguments given, std::span<const TapShape> /*taps*/) {
    constexpr std::array<std::string_view, 2> sides{"reader", "article"};
    const bool reader = choiceOf(given[0], sides) == 0;
    TapEdit open{.tap = reader ? &readerRoute : &articleRoute, .action = TapEdit::Action::Fill, .value = 1};
    if (given.size() > 1 && reader) {
        throw UsageError("as-cold:reader takes no article.");
    }
    if (given.size() > 1) {
        open.rows = [id = given[1]](const Seen& seen) { return seen.isOf(id); };
    }
    return {{open}};
}

constexpr InterventionKind asCold{"as-cold", "SIDE[,ARTICLE]",
                                  "The reader, or every article or one, gets the generator's vector", planAsCold};

} // namespace

Intervention readerAsCold() {
    return {std::string(info().key), std::string(asCold.key), {"reader"}};
}

Intervention articleAsCold(const std::string& article) {
    const std::string side = "article";
    return {std::string(info().key), std::string(asCold.key),
            article.empty() ? std::vector{side} : std::vector{side, article}};
}

const ModelInfo& info() {
    static const ModelInfo info{
        .key = "gazrec",
        .name = "GAZRec",
        .summary = "Generates vectors for readers and articles that have no clicks yet",
        .settings = {&backbone, &scorer, &readerGate, &articleGate, &warmClicks, &hideShare, &noiseWidth, &towerWidth,
                     &criticSteps, &penalty, &criticSigmoid,
                     // The backbones' own.
                     &setting::heads, &setting::labelWidth, &setting::abstractWords, &deepvt::shortReach,
                     &deepvt::longReach, &deepvt::convolutions, &deepvt::operatorChoice, &deepvt::skipMissing,
                     &fum::entityWords, &fum::markerWidth, &fum::paths},
        .make = makeModel<Gazrec>,
        .interventions = {&asCold, 1},
        .ideas = {{"the generators", {"set:reader_gate,off", "set:article_gate,off"}}},
        .laterSettings = {{"skip_missing", "off"}},
        .copyResults = store::copyGazrecMaps,
        .report = &casesReport,
    };
    return info;
}

} // namespace newsglass::gazrec
