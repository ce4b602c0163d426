// What a training step of each model asks of the pretend GPU, at the paper's sizes and a batch of 64.

#include "core/train/unsaved_training.h"
#include "pretend/usage.h"

using namespace newsglass;

int main(int argc, char** argv) try {
    constexpr int steps = 2;
    // Without prepareProcess, whose heap would keep all the copies that the pretend GPU makes.
    const Device device = chooseDevice("auto");
    if (argc < 2) {
        throw UsageError("Usage: on_pretend_gpu bench_step WORKSPACE [MODEL]");
    }
    Workspace workspace = Workspace::open(argv[1]);
    std::printf("%-8s%10s%16s%12s\n", "Model", "Peak MB", "Operator calls", "Host reads");
    for (const ModelInfo* model : allModels()) {
        if (argc > 2 && model->key != argv[2]) {
            continue;
        }
        const TrainRequest request{std::string(model->key), Preset::Paper, 1, {{"batch", "64"}}};
        UnsavedTraining training(workspace, request, device);
        pretend::Usage usage;
        int done = 0;
        // The first step also makes the optimiser's state, and is not counted.
        training.fitter.runEpoch(1, [&](const Fitter::Step& /*step*/) {
            ++done;
            if (done == 1 || done > steps) {
                usage = pretend::takeUsage();
            }
            return done <= steps;
        });
        std::printf("%-8s%10zu%16ld%12ld\n", request.model.c_str(), usage.peakBytes >> 20, usage.operators / steps,
                    usage.hostReads / steps);
        std::ignore = std::fflush(stdout);
    }
    return 0;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
