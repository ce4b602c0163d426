// On the pretend GPU: a step for which the memory runs out is taken in parts, and is the same step.
#include "core/train/fitter.h"
#include "core/train/vocabulary.h"
#include "pretend/cards.h"
#include "pretend/usage.h"
#include "small_demo.h"

#include <iostream>

using namespace newsglass;

namespace {

struct Outcome {
    NamedArrays state;
    std::size_t parts = 0;
    std::size_t restingBytes = 0;
    std::size_t peakBytes = 0;
};

/// Takes one step on all the data, while all but `freeBytes` of the card is in other use.
Outcome stepWith(const Workspace& workspace, const ModelInfo& model, std::size_t freeBytes) {
    const Device device = chooseDevice("cuda");
    const auto taken = static_cast<std::int64_t>((pretend::cards().front().megabytes << 20) - freeBytes);
    const Tensor ballast = at::empty({taken}, at::TensorOptions(at::kByte).device(torchDevice(device)));
    // Parts draw other noise, so there is none.
    Run run{.model = std::string(model.key), .settings = {{"batch", "1000"}, {"dropout", "0"}, {"history", "20"}}};
    if (model.defaults(Preset::Quick).has("reader_gate")) {
        run.settings.insert(run.settings.end(), {{"reader_gate", "off"}, {"article_gate", "off"}});
    }
    const std::vector splits{std::string(trainSplit)};
    const TrainingSet data(workspace, {splits});
    Fitter fitter(run, data, startingCorpus(workspace, splits, data), device);
    pretend::takeUsage();
    const std::size_t resting = pretend::takeUsage().peakBytes - taken;
    fitter.runEpoch(1, [](const Fitter::Step& /*step*/) { return true; });
    return {arraysOf(fitter.checkpoint()), fitter.parts(), resting, pretend::takeUsage().peakBytes - taken};
}

/// The largest difference between the two steps' gradients, which Adam's means are a tenth of.
double gapOfGradients(const NamedArrays& one, const NamedArrays& other) {
    double gap = 0;
    double scale = 0;
    for (const auto& [name, array] : one) {
        for (std::size_t i = 0; name.starts_with("adam.mean.") && i < array.floats().size(); ++i) {
            gap = std::max<double>(gap, std::abs(array.floats()[i] - other.at(name).floats()[i]));
            scale = std::max<double>(scale, std::abs(array.floats()[i]));
        }
    }
    return gap / scale;
}

} // namespace

int main() try {
    const test::SmallDemo demo;
    const Workspace workspace = demo.open();
    bool same = true;
    for (const ModelInfo* model : allModels()) {
        const Outcome whole = stepWith(workspace, *model, pretend::cards().front().megabytes << 20);
        const Outcome split = stepWith(workspace, *model, (whole.restingBytes + 3 * whole.peakBytes) / 4);
        const double gap = gapOfGradients(whole.state, split.state);
        std::cout << model->name << ": " << split.parts << " parts, gap " << gap << '\n';
        same = same && whole.parts == 1 && split.parts > 1 && gap < 1e-3;
    }
    std::cout << (same ? "All the same step\n" : "FAIL\n");
    return same ? 0 : 1;
} catch (const std::exception& failure) {
    std::cout << "FAIL " << failure.what() << '\n';
    return 1;
}
