#include "core/train/orders.h"

#include "core/runtime/preparation.h"
#include "core/train/training.h"
#include "core/train/vocabulary.h"

#include <nlohmann/json.hpp>

namespace newsglass {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Override, key, value)

namespace {

struct Order {
    std::string model;
    Preset preset = Preset::Quick;
    std::uint64_t seed = 0;
    std::vector<Override> settings;
    std::vector<std::string> splits;
    int epoch = 0;
    bool first = false;
    std::uint64_t data = 0; ///< The training set's fingerprint.
    bool imitatesServed = false;
    int taken = 0;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Order, model, preset, seed, settings, splits, epoch, first, data, imitatesServed,
                                   taken)

void requireSameData(const ProcessGroup& processes, bool same) {
    if (!processes.all(same)) {
        throw Error("The training processes have different data. Give each host a copy of the same workspace.");
    }
}

void shareCheckpoint(const ProcessGroup& processes, const Fitter& fitter) {
    for (const auto& [name, tensor] : fitter.checkpoint()) {
        processes.share(tensor);
    }
}

/// A hash of the data and of the model's shapes, which follow from its words and labels.
std::uint64_t fingerprint(const TrainingSet& data, const Fitter& fitter) {
    std::uint64_t mark = data.fingerprint();
    for (const auto& [name, tensor] : fitter.checkpoint()) {
        mark = Random(mark, tensor.numel()).next();
    }
    return mark;
}

} // namespace

void orderEpoch(const ProcessGroup& processes, const Run& run, const TrainingSet& data, const Fitter& fitter,
                bool first, int taken) {
    const Order order{run.model,
                      run.preset,
                      run.seed,
                      run.settings,
                      run.data.trainOn,
                      run.epochs + 1,
                      first,
                      first ? fingerprint(data, fitter) : 0,
                      run.data.imitatesServed,
                      taken};
    processes.share(nlohmann::json(order).dump());
    if (first) {
        requireSameData(processes, true);
        shareCheckpoint(processes, fitter);
    }
}

void dismiss(const ProcessGroup& processes) {
    processes.share(std::string());
}

void followTraining(Workspace& workspace, const ProcessGroup& processes, Device device, const std::stop_token& stop) {
    std::optional<TrainingSet> data;
    std::optional<Fitter> fitter;
    for (std::string text; !(text = processes.share(std::string())).empty();) {
        const auto order = nlohmann::json::parse(text).get<Order>();
        if (order.first) {
            const Run run{.model = order.model, .preset = order.preset, .seed = order.seed, .settings = order.settings};
            prepareTraining(workspace, {run.model, run.preset, run.seed, run.settings}, device, {});
            fitter.reset();
            data.emplace(workspace, RunData{.trainOn = order.splits, .imitatesServed = order.imitatesServed});
            fitter.emplace(run, *data,
                           withLanguageModel(startingCorpus(workspace, order.splits, *data), workspace, run), device,
                           &processes);
            requireSameData(processes, fingerprint(*data, *fitter) == order.data);
            shareCheckpoint(processes, *fitter);
        }
        fitter.value().runEpoch(
            order.epoch,
            [&](const Fitter::Step&) {
                Progress{{}, stop}.check();
                return true;
            },
            order.taken);
    }
}

} // namespace newsglass
