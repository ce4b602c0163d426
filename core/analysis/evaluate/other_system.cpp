#include "core/analysis/evaluate/other_system.h"

#include "core/recommend/recorded_ranking.h"
#include "core/runtime/trained_recommender.h"
#include "core/store/outputs.h"
#include "datasets/mind/prediction_file.h"

#include <algorithm>

namespace newsglass {
namespace {

/// Ranks from served positions, which may start anywhere and leave gaps. Equal ones share a rank.
std::vector<std::int32_t> ranksByPosition(std::vector<std::int32_t> positions) {
    std::vector<std::int32_t> sorted = positions;
    std::ranges::sort(sorted);
    for (std::int32_t& position : positions) {
        position = static_cast<std::int32_t>(std::ranges::lower_bound(sorted, position) - sorted.begin()) + 1;
    }
    return positions;
}

} // namespace

void importPredictions(Workspace& workspace, const std::filesystem::path& file, const std::string& split,
                       const Progress& progress) {
    std::vector<ExpectedPrediction> expected;
    std::vector<store::OtherRanks> rankings;
    std::vector<std::vector<std::uint8_t>> clicks;
    workspace.forEachImpression(
        split,
        [&](StoredImpression impression) {
            progress.check();
            expected.push_back({std::move(impression.id), impression.candidates.size()});
            rankings.push_back({impression.key});
            clicks.push_back(std::move(impression.clicked));
        },
        ImpressionOrder::AsInFile);
    std::vector<std::vector<std::int32_t>> ranks = readPredictions(file, split, expected, progress);
    Evaluation evaluation;
    for (std::size_t i = 0; i < ranks.size(); ++i) {
        evaluation.add(RecordedRanking::scoresOfRanks(ranks[i]), clicks[i]);
        rankings[i].ranks = std::move(ranks[i]);
    }
    store::noteImported(workspace, file);
    store::setOtherSystem(workspace, {.file = file.filename().string(), .split = split, .metrics = evaluation.mean},
                          rankings);
}

void importServedPositions(Workspace& workspace, const Progress& progress) {
    OtherSystem system;
    std::vector<store::OtherRanks> rankings;
    for (const SplitSummary& split : workspace.summary().value_or(DatasetSummary()).splits) {
        Evaluation evaluation;
        const std::size_t before = rankings.size();
        workspace.forEachImpression(split.name, [&](StoredImpression impression) {
            progress.check();
            if (!impression.positions.empty()) {
                rankings.push_back({impression.key, ranksByPosition(std::move(impression.positions))});
                evaluation.add(RecordedRanking::scoresOfRanks(rankings.back().ranks), impression.clicked);
            }
        });
        // It is measured on dev, else on another held-out split, and on train only as a last resort.
        if (rankings.size() > before &&
            (system.split.empty() || system.split == trainSplit || split.name == devSplit)) {
            system = {.split = split.name, .metrics = evaluation.mean};
        }
    }
    if (rankings.empty()) {
        throw Error("The log gives no served positions. If it has a column of them, import it with "
                    "--map position=COLUMN.");
    }
    store::setOtherSystem(workspace, system, rankings);
}

Evaluation evaluateOther(const Workspace& workspace, std::string_view split, const Progress& progress) {
    RecordedRanking other(workspace);
    return evaluateSplit(workspace, split, other, {}, {{}, progress.stop});
}

Agreement measureAgreement(const Workspace& workspace, std::string_view split, Recommender& recommender,
                           const Progress& progress) {
    constexpr std::size_t most = 1000;
    const std::vector<ImpressionKey> keys = store::rankedByOther(workspace, split);
    const auto affordable = static_cast<std::size_t>(recommender.budget().value_or(Budget{0, most}).method);
    const std::size_t count = std::min({keys.size(), most, std::max<std::size_t>(affordable, 10)});
    std::vector<Case> cases;
    for (std::size_t i = 0; i < count; ++i) {
        progress.check();
        const ImpressionKey key = keys[i * keys.size() / count];
        cases.emplace_back(workspace.caseOf(workspace.impression(key))).conditions.impression = key;
    }
    const Scores theirs = RecordedRanking(workspace).score(cases, progress);
    const Scores ours = recommender.score(cases, progress);
    Agreement agreement;
    for (std::size_t i = 0; i < count; ++i) {
        agreement.add(theirs[i], ours[i]);
    }
    return agreement;
}

Agreement recordAgreement(Workspace& workspace, const OtherSystem& system, RunId run, Device device,
                          const Progress& progress) {
    const auto recommender = loadRecommender(workspace, workspace.run(run), device, {}, progress);
    const RunData& data = recommender->run().data;
    const Agreement agreement =
        measureAgreement(workspace, data.trainsOn(system.split) ? data.testOn : system.split, *recommender, progress);
    store::saveAgreement(workspace, system.id, {run, recommender->run().bestEpoch, agreement});
    return agreement;
}

} // namespace newsglass
