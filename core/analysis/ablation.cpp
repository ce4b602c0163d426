#include "core/analysis/ablation.h"

#include "core/models/common_settings.h"
#include "core/runtime/run_data.h"
#include "core/store/blobs.h"
#include "core/store/dataset_store.h"
#include "core/store/sql.h"
#include "core/values/bounded_json.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace newsglass {

std::string_view kindName(Ablation::Kind kind) {
    return std::array{"idea", "tap", "head"}.at(static_cast<std::size_t>(kind));
}

Ablation ablationOf(const Idea& idea, std::string_view model) {
    Ablation ablation{Ablation::Kind::Idea, std::string(idea.name)};
    std::ranges::transform(idea.interventions, std::back_inserter(ablation.interventions),
                           [&](std::string_view text) { return parseIntervention(model, text); });
    return ablation;
}

std::vector<Ablation> ablationsOf(TrainedRecommender& recommender) {
    using Kind = Ablation::Kind;
    const std::string& model = recommender.run().model;
    std::vector<Ablation> all;
    std::ranges::transform(recommender.info().ideas, std::back_inserter(all),
                           [&](const Idea& idea) { return ablationOf(idea, model); });
    if (recommender.signalLayer() != nullptr) {
        all.push_back({Kind::Idea, "the signals", {intervene::set(model, setting::addsSignals.key, "off")}});
    }
    const std::size_t everyAttention = all.size();
    all.push_back({Kind::Idea, "all learned attention"});
    const std::span<const TapShape> taps = recommender.taps();
    for (const TapShape& shape : taps) {
        const Tap& tap = *shape.tap;
        const std::string name(tap.name);
        if (std::ranges::count(all, name, &Ablation::name) > 0 ||
            std::ranges::count(taps, &tap, [](const TapShape& each) { return each.tap->values; }) > 0) {
            continue;
        }
        if (tap.kind != TapKind::Attention) {
            all.push_back({Kind::Tap, name, {intervene::mean(model, name)}});
            continue;
        }
        all.push_back({Kind::Tap, name, {intervene::flattenHead(model, name, -1)}});
        all[everyAttention].interventions.push_back(all.back().interventions.front());
        for (int head = 0; shape.columns > 1 && head < shape.columns; ++head) {
            all.push_back({Kind::Head,
                           name + ", " + std::string(tap.columns) + " " + std::to_string(head + 1),
                           {tap.values ? intervene::mean(model, name, head) : intervene::zeroHead(model, name, head)}});
        }
    }
    return all;
}

Ablator::Ablator(const Workspace& workspace, Run run, std::string split, int sample)
    : run_(std::move(run)), split_(std::move(split)), sample_(sample) {
    workspace.split(split_);
    requireUnseen(workspace, run_, split_);
}

std::string Ablator::blobName(const Ablation& ablation) const {
    std::string name =
        "derived/ablation/" + std::to_string(run_.bestEpoch) + "/" + split_ + "/" + std::to_string(sample_);
    for (const Intervention& intervention : ablation.interventions) {
        name += "/" + intervention.text();
    }
    return name;
}

std::optional<Worth> Ablator::recall(const Workspace& workspace, const Ablation& ablation) const {
    const nlohmann::json stored =
        parseJson(stores_ ? store::readBlob(workspace.database(), run_.id, blobName(ablation)) : "");
    const LooseJson json(stored);
    const Worth worth{json["auc"].number(0),
                      {json["mean"].number(0), json["low"].number(0), json["high"].number(0)},
                      static_cast<int>(json["impressions"].integer(0)),
                      static_cast<int>(json["readers"].integer(0))};
    return worth.impressions > 0 ? std::optional(worth) : std::nullopt;
}

void Ablator::readSample(const Workspace& workspace) {
    std::map<std::string, std::int32_t> readers;
    for (const ImpressionKey key : workspace.sampleImpressions(split_, sample_)) {
        StoredImpression impression = workspace.impression(key);
        if (const auto clicks = std::ranges::count(impression.clicked, 1);
            clicks > 0 && clicks < std::ssize(impression.clicked)) {
            cases_.push_back(workspace.caseOf(impression));
            readers_.push_back(readers.try_emplace(impression.reader, readers.size()).first->second);
            clicked_.push_back(std::move(impression.clicked));
        }
    }
    if (cases_.empty()) {
        throw Error("No impression of this sample of " + split_ + " has both a clicked and an unclicked candidate.");
    }
}

std::vector<double> Ablator::aucsUnder(Recommender& recommender, const std::vector<Intervention>& interventions,
                                       const Progress& progress) {
    for (Case& each : cases_) {
        each.conditions.interventions = interventions;
    }
    std::vector<double> aucs;
    for (const std::vector<float>& scores : recommender.score(cases_, {{}, progress.stop})) {
        aucs.push_back(newsglass::measure(scores, clicked_[aucs.size()]).value().auc);
    }
    return aucs;
}

Worth Ablator::measure(const Workspace& workspace, Recommender& recommender, const Ablation& ablation,
                       const Progress& progress) {
    if (const std::optional<Worth> stored = recall(workspace, ablation)) {
        return *stored;
    }
    const std::string stamp = store::dataStamp(workspace);
    if (cases_.empty()) {
        readSample(workspace);
    }
    if (whole_.empty()) {
        whole_ = aucsUnder(recommender, {}, progress);
    }
    std::vector<double> changes = aucsUnder(recommender, ablation.interventions, progress);
    const double auc = std::accumulate(changes.begin(), changes.end(), 0.0) / static_cast<double>(changes.size());
    std::ranges::transform(changes, whole_, changes.begin(), std::minus());
    const Worth worth{auc, groupedMean(changes, readers_), static_cast<int>(changes.size()),
                      std::ranges::max(readers_) + 1};
    store::ifWritable([&] {
        sql::Transaction transaction(workspace.database());
        if (stores_ && recommender.run().bestEpoch == run_.bestEpoch && store::dataStamp(workspace) == stamp &&
            std::ranges::count(workspace.runs(), run_.id, &Run::id) > 0) {
            const nlohmann::json json{{"auc", auc},
                                      {"mean", worth.change.mean},
                                      {"low", worth.change.low},
                                      {"high", worth.change.high},
                                      {"impressions", worth.impressions},
                                      {"readers", worth.readers}};
            store::writeBlob(workspace.database(), run_.id, blobName(ablation), json.dump());
            transaction.commit();
        }
    });
    return worth;
}

} // namespace newsglass
