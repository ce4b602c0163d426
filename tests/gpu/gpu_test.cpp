// Holds a GPU's results to the CPU's, for every model.
#include "core/explain/clicks.h"
#include "core/nn/tensor.h"
#include "core/runtime/trained_recommender.h"
#include "core/train/training.h"
#include "small_demo.h"

#include <algorithm>
#include <iostream>

using namespace newsglass;

namespace {

class Comparison {
public:
    Comparison(Workspace& workspace, Device device) : workspace_(workspace), device_(device) {}

    int failures() const { return failures_; }

    void check(const ModelInfo& model) {
        const RunId reference = train(model, {}, "fp32");
        Question question{.shown = workspace_.caseOf(longestHistory())};
        question.shown.history = historyWithout(question.shown.history, 6);
        TrainedRecommender onCpu = TrainedRecommender::load(workspace_, reference);
        const std::vector<float> scores = onCpu.score(question.shown);
        const std::vector<float> words = effectsOn(onCpu, question, Method::IntegratedGradients);
        const std::vector<float> parts = effectsOn(onCpu, question, Method::Contribution);
        const std::vector<float> shapley = effectsOn(onCpu, question, Method::Shapley);

        TrainedRecommender moved = TrainedRecommender::load(workspace_, reference, device_);
        expect(model, "scores", scores, moved.score(question.shown), 1e-3);
        expect(model, "the same scores again", moved.score(question.shown),
               moved.scoreOnce({&question.shown, 1}, {}).front(), 0);
        expect(model, "traced scores", moved.scoreContent({&question.shown, 1}, {}).front(),
               moved.trace({&question.shown, 1}).scores, 1e-3);
        expect(model, "word gradients", words, effectsOn(moved, question, Method::IntegratedGradients), 1e-2);
        expect(model, "contributions", parts, effectsOn(moved, question, Method::Contribution), 1e-2);
        expect(model, "Shapley values", shapley, effectsOn(moved, question, Method::Shapley), 1e-2);
        expect(model, "losses", lossesOf(reference), lossesOf(train(model, device_, "fp32")), 1e-2);
        expect(model, "losses in bf16", lossesOf(reference), lossesOf(train(model, device_, "bf16")), 5e-2);
    }

private:
    /// Wide enough for bf16 to be used. A GPU draws other dropout masks, so there are none.
    RunId train(const ModelInfo& model, Device device, const std::string& precision) {
        Training training = Training::start(workspace_,
                                            {.model = std::string(model.key),
                                             .overrides = {{"epochs", "1"},
                                                           {"width", "128"},
                                                           {"pool_width", "128"},
                                                           {"history", "6"},
                                                           {"batch", "8"},
                                                           {"learning_rate", "0.0002"},
                                                           {"dropout", "0"},
                                                           {"word_updates", "lazy"},
                                                           {"precision", precision}}},
                                            device);
        training.advance();
        return training.run();
    }

    StoredImpression longestHistory() const {
        StoredImpression longest;
        workspace_.forEachImpression(devSplit, [&](const StoredImpression& impression) {
            longest = impression.history.size() > longest.history.size() ? impression : longest;
        });
        return longest;
    }

    std::vector<float> lossesOf(RunId run) const {
        std::vector<float> losses;
        for (const CurvePoint& point : workspace_.curve(run)) {
            if (point.series == lossSeries) {
                losses.push_back(static_cast<float>(point.value));
            }
        }
        return losses;
    }

    static std::vector<float> effectsOn(TrainedRecommender& recommender, const Question& question, Method method) {
        std::vector<float> effects;
        for (const auto& click : clickEffects(recommender, question, method).clicks) {
            effects.push_back(static_cast<float>(click.effect));
        }
        return effects;
    }

    /// `tolerance` is relative to a value where that is above 1.
    void expect(const ModelInfo& model, std::string_view what, const std::vector<float>& wanted,
                const std::vector<float>& found, double tolerance) {
        const bool close = !wanted.empty() && std::ranges::equal(wanted, found, [&](float a, float b) {
            return std::abs(a - b) <= tolerance * std::max(1.0F, std::abs(a));
        });
        failures_ += close ? 0 : 1;
        std::cout << (close ? "PASS " : "FAIL ") << model.name << ": " << what << '\n';
    }

    Workspace& workspace_;
    Device device_;
    int failures_ = 0;
};

int compareAll(Device device) {
    const test::SmallDemo demo;
    Workspace workspace = demo.open();
    Comparison comparison(workspace, device);
    for (const ModelInfo* model : allModels()) {
        comparison.check(*model);
    }
    std::cout << (comparison.failures() == 0 ? "All agree on " : "Some differ on ") << deviceName(device) << '\n';
    return comparison.failures() == 0 ? 0 : 1;
}

} // namespace

int main(int argc, char** argv) try {
    prepareProcess();
    const Device device = chooseDevice("auto");
    if (device.gpu < 0) {
        constexpr int skipped = 77;
        std::cout << "Skipped: no GPU can be used.\n";
        return skipped;
    }
    if (argc > 1 && std::string_view(argv[1]) == "mix-devices") {
        const std::array values{1.0F, 2.0F};
        std::ignore = tensorOf(values, {2}, torchDevice(device))
                          .index_select(0, tensorOf(values, {2}, at::kCPU).sub(1).to(at::kLong));
    }
    return compareAll(device);
} catch (const std::exception& failure) {
    std::cout << "FAIL " << failure.what() << '\n';
    return 1;
}
