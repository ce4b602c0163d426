#include "ui/views/deepvt/effect_meter.h"

#include "core/models/deepvt/deepvt.h"

namespace newsglass::ui::deepvt {
namespace {

constexpr std::array taps{&newsglass::deepvt::encodedViews, &newsglass::deepvt::shortTerm,
                          &newsglass::deepvt::longTerm};

} // namespace

EffectMeter::EffectMeter(const ViewContext& context, QObject* parent) : QObject(parent), submit_(context.submit) {}

void EffectMeter::ask(const Run& run, Question question) {
    run_ = run;
    question_ = std::move(question);
    effects_ = {};
    advance();
}

void EffectMeter::drop() {
    question_.reset();
    advance();
}

void EffectMeter::setWanted(bool wanted) {
    if (wanted != std::exchange(wanted_, wanted)) {
        advance();
    }
}

void EffectMeter::advance() {
    failure_.clear();
    const std::size_t stage = effects_.size();
    const bool wasRunning = std::exchange(running_, wanted_ && question_ && stage < taps.size());
    ModelJob job{.run = run_};
    if (running_) {
        job.work = [this, question = *question_, stage](TrainedRecommender& deepVt, const Workspace& /*workspace*/,
                                                        const Progress& progress) -> ModelJob::Delivery {
            return [this, effects = cellEffects(deepVt, question, *taps.at(stage), progress)] {
                running_ = false;
                effects_.push_back(effects);
                emit measured();
                advance();
            };
        };
        job.failed = [this](const QString& message) {
            running_ = false;
            failure_ = message;
            emit measured();
        };
    } else if (wasRunning) {
        // Only another job retires the former one.
        job.work = [](const auto&... /*unused*/) -> ModelJob::Delivery { return [] {}; };
    }
    if (job.work) {
        submit_(this, std::move(job));
    }
}

} // namespace newsglass::ui::deepvt
