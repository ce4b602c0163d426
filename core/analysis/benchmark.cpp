#include "core/analysis/benchmark.h"

#include "core/explain/clicks.h"
#include "core/runtime/trained_recommender.h"
#include "core/train/unsaved_training.h"

#include <ATen/ops/mm.h>
#include <sys/resource.h>

#include <algorithm>

namespace newsglass {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int warmUpSteps = 3;
constexpr std::size_t askedImpressions = 20;

double secondsOf(const std::function<void()>& work) {
    const Clock::time_point start = Clock::now();
    work();
    return std::chrono::duration<double>(Clock::now() - start).count();
}

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(std::ceil(share * static_cast<double>(values.size()))) - 1);
}

/// The speed of a matrix product: the median of several rounds, warmed up and preallocated.
double gemmGflops(Device device) {
    constexpr int rows = 8192;
    constexpr int width = 400;
    constexpr int rounds = 15;
    const int products = device.gpu < 0 ? 2 : 200;
    Random random(1);
    const Tensor left = normalTensor(random, {rows, width}, torchDevice(device));
    const Tensor right = normalTensor(random, {width, width}, left.device());
    Tensor result = left.mm(right);
    std::vector<double> times(rounds);
    std::ranges::generate(times, [&] {
        return secondsOf([&] {
            for (int product = 0; product < products; ++product) {
                at::mm_out(result, left, right);
            }
            valuesOf(result[0]); // Waits for the device.
        });
    });
    return 2e-9 * products * rows * width * width / quantile(times, 0.5);
}

void timeTraining(Fitter& fitter, double seconds, Speed& speed, const Progress& progress) {
    Clock::time_point start;
    std::int64_t steps = 0;
    std::int64_t samples = 0;
    double elapsed = 0;
    for (int epoch = 1; elapsed < seconds; ++epoch) {
        fitter.runEpoch(epoch, [&](const Fitter::Step& step) {
            progress.report("Training", elapsed / seconds);
            if (++steps <= warmUpSteps) {
                valuesOf(step.losses.ranking);
                start = Clock::now();
                return true;
            }
            samples += step.samples;
            elapsed = std::chrono::duration<double>(Clock::now() - start).count();
            return elapsed < seconds;
        });
    }
    elapsed += secondsOf([&] { valuesOf(fitter.checkpoint().begin()->second.flatten().slice(0, 0, 1)); });
    speed.steps = steps - warmUpSteps;
    speed.samplesPerSecond = static_cast<double>(samples) / elapsed;
}

} // namespace

Speed measureSpeed(Workspace& workspace, const TrainRequest& request, Device device, double seconds,
                   bool separateClicks, const Progress& progress) {
    UnsavedTraining training(workspace, request, device, progress);
    auto& [run, data, fitter] = training;
    if (separateClicks) {
        data.separateClicks();
    }

    Speed speed{.bfloat16 = fitter.usesBfloat16()};
    const double before = gemmGflops(device);
    timeTraining(fitter, seconds, speed, progress);
    speed.gemmGflops = (before + gemmGflops(device)) / 2;

    TrainedRecommender recommender(run, fitter.scorer());
    std::vector<double> ranking;
    std::vector<double> explaining;
    for (const Case& asked : data.sample(askedImpressions)) {
        progress.report("Ranking and explaining", static_cast<double>(ranking.size()) / askedImpressions);
        const Question question = aboutFirstChoice(recommender, asked, 0);
        ranking.push_back(1000 * secondsOf([&] { recommender.score(asked); }));
        explaining.push_back(1000 * secondsOf([&] { leaveOneOutEffects(recommender, question); }));
    }
    speed.rankMilliseconds = quantile(ranking, 0.95);
    speed.explainMilliseconds = quantile(explaining, 0.95);

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    speed.peakMegabytes = static_cast<double>(usage.ru_maxrss) / 1024;
    return speed;
}

} // namespace newsglass
