#include "ui/views/deepvt/effect_meter.h"

#include "core/models/deepvt/deepvt.h"

namespace newsglass::ui::deepvt {
namespace {

constexpr std::array taps{&newsglass::deepvt::encodedViews, &newsglass::deepvt::shortTerm,
                          &newsglass::deepvt::longTerm};

} // namespace

EffectMeter::EffectMeter(Worker& worker, QObject* parent)
    : QObject(parent), steps_(worker, this, [this] { return nextMap(); }) {
    connect(&steps_, &Steps::stepped, this, &EffectMeter::measured);
}

void EffectMeter::ask(const Run& run, Question question) {
    run_ = run;
    question_ = std::move(question);
    effects_ = {};
    restart();
}

void EffectMeter::drop() {
    question_.reset();
    restart();
}

void EffectMeter::setWanted(bool wanted) {
    if (wanted != std::exchange(wanted_, wanted)) {
        restart();
    }
}

void EffectMeter::restart() {
    failure_.clear();
    steps_.restart();
}

std::optional<Job> EffectMeter::nextMap() {
    if (!wanted_ || !question_ || !failure_.isEmpty() || effects_.size() == taps.size()) {
        return {};
    }
    return jobOf([run = run_, question = *question_, tap = taps.at(effects_.size())](
                     JobContext& job) { return cellEffects(job.client.trained(run), question, *tap, job.progress); },
                 [this](auto effects) { effects_.push_back(std::move(effects)); },
                 [this](const QString& message) { failure_ = message; });
}

} // namespace newsglass::ui::deepvt
