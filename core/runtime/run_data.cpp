#include "core/runtime/run_data.h"

#include "core/runtime/run_title.h"
#include "core/store/dataset_store.h"

namespace newsglass {
namespace {

/// The splits, labelled ones first, and within those the latest to end.
std::vector<SplitSummary> newestFirst(const DatasetSummary& dataset) {
    std::vector<SplitSummary> splits(dataset.splits.rbegin(), dataset.splits.rend());
    std::ranges::stable_sort(splits, std::greater(),
                             [](const SplitSummary& split) { return std::pair(split.labelled, split.last); });
    return splits;
}

bool hasSplit(const DatasetSummary& dataset, std::string_view name) {
    return std::ranges::count(dataset.splits, name, &SplitSummary::name) > 0;
}

std::string testSplitFor(const RunData& data, const DatasetSummary& dataset) {
    if (hasSplit(dataset, devSplit) && !data.trainsOn(devSplit)) {
        return std::string(devSplit);
    }
    for (const SplitSummary& split : newestFirst(dataset)) {
        if ((split.labelled || data.imitatesServed) && !data.trainsOn(split.name)) {
            return split.name;
        }
    }
    return {};
}

} // namespace

RunData completed(RunData wanted, const Workspace& workspace) {
    const DatasetSummary dataset = store::requireData(workspace);
    if (wanted.trainOn.empty()) {
        wanted.trainOn = {std::string(trainSplit)};
    }
    for (const std::string& name : wanted.trainOn) {
        if (!workspace.split(name).labelled && !wanted.imitatesServed) {
            throw Error("There is nothing to train on in the " + name + " split, which does not say what was clicked.");
        }
    }
    if (wanted.trainsOn(wanted.testOn)) {
        throw UsageError("A run cannot be tested on " + wanted.testOn + ", since it would train on that split too.");
    }
    RunData data{.testOn = wanted.testOn.empty() ? testSplitFor(wanted, dataset) : workspace.split(wanted.testOn).name,
                 .imitatesServed = wanted.imitatesServed};
    for (const SplitSummary& split : dataset.splits) {
        if (wanted.trainsOn(split.name)) {
            data.trainOn.push_back(split.name);
        }
    }
    return data;
}

RunData newestData(const DatasetSummary& dataset) {
    const auto wasAdded = [](const SplitSummary& split) {
        return split.labelled && split.name != trainSplit && split.name != devSplit && split.name != testSplit;
    };
    if (std::ranges::none_of(dataset.splits, wasAdded) && hasSplit(dataset, trainSplit)) {
        RunData data{.trainOn = {std::string(trainSplit)}};
        data.testOn = testSplitFor(data, dataset);
        return data;
    }
    const bool several = std::ranges::count(dataset.splits, true, &SplitSummary::labelled) > 1;
    RunData data{.testOn = several ? newestFirst(dataset).front().name : ""};
    for (const SplitSummary& split : dataset.splits) {
        if (split.labelled && split.name != data.testOn) {
            data.trainOn.push_back(split.name);
        }
    }
    return data;
}

std::string defaultSplit(const DatasetSummary& dataset, std::span<const Run> runs) {
    std::vector<Run> latestFirst(runs.begin(), runs.end());
    std::ranges::sort(latestFirst, std::greater(), &Run::id);
    std::vector<std::string> names(runs.size());
    std::ranges::transform(latestFirst, names.begin(), [](const Run& run) { return run.data.testOn; });
    names.emplace_back(devSplit);
    std::ranges::transform(newestFirst(dataset), std::back_inserter(names), &SplitSummary::name);
    // Erasing a reader can take a whole split away.
    std::erase_if(names, [&](const std::string& name) { return !hasSplit(dataset, name); });
    const auto unseen = std::ranges::find_if(names, [&](const std::string& name) {
        return std::ranges::none_of(runs, [&](const Run& run) { return run.data.trainsOn(name); });
    });
    return unseen != names.end() ? *unseen : names.empty() ? std::string(devSplit) : names.front();
}

std::string defaultSplit(const Workspace& workspace, const Run& run) {
    return defaultSplit(store::requireData(workspace), std::span(&run, 1));
}

std::string defaultSplit(const Workspace& workspace) {
    std::vector<Run> runs = workspace.runs();
    std::erase_if(runs, [](const Run& run) { return !run.active; });
    return defaultSplit(store::requireData(workspace), runs);
}

void requireUnseen(const Workspace& workspace, const Run& run, std::string_view split) {
    if (run.data.trainsOn(split)) {
        const std::string other = defaultSplit(workspace, run);
        throw Error(titleOf(run) + " trained on the " + std::string(split) +
                    " split, so results on it would flatter the run. " +
                    (run.data.trainsOn(other) ? "It has seen every split; add a later log to measure it on."
                                              : "It has not seen " + other + "."));
    }
}

bool areSeedsOfOneSetup(const Run& one, const Run& other) {
    const auto isWhole = [](const Run& run) {
        return run.state == RunState::Finished && run.origin == Origin::Trained;
    };
    return isWhole(one) && isWhole(other) && one.model == other.model && one.data.trainOn == other.data.trainOn &&
           one.data.imitatesServed == other.data.imitatesServed &&
           std::ranges::is_permutation(one.settings, other.settings);
}

std::vector<Run> otherSeedsOf(const Run& run, std::span<const Run> runs) {
    constexpr std::size_t most = 4;
    std::vector<Run> others;
    for (const Run& other : runs) {
        if (others.size() < most && areSeedsOfOneSetup(run, other) && other.seed != run.seed &&
            std::ranges::count(others, other.seed, &Run::seed) == 0) {
            others.push_back(other);
        }
    }
    return others;
}

std::vector<TrainRequest> moreSeedsOf(const Run& run, std::span<const Run> runs, std::size_t count) {
    std::vector<TrainRequest> requests;
    for (std::uint64_t seed = 1; requests.size() < count; ++seed) {
        if (std::ranges::none_of(
                runs, [&](const Run& other) { return other.seed == seed && areSeedsOfOneSetup(run, other); })) {
            requests.push_back({run.model, run.preset, seed, changedSettings(run), run.data});
        }
    }
    return requests;
}

} // namespace newsglass
