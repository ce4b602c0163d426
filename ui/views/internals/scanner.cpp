#include "ui/views/internals/scanner.h"

#include "ui/widgets/wording.h"

namespace newsglass::ui {
namespace {

ScanResult scan(const ScanRequest& request, JobContext& job) {
    const double passes = request.counterpart ? 2 : 1;
    const auto pass = [&](Recommender& recommender, const std::vector<Intervention>& interventions, int before) {
        const auto report = [&](std::string_view stage, double fraction) {
            job.progress.report(stage, (before + fraction) / passes);
        };
        return scanRun(recommender, job.client.workspace(), request.split, request.sample, interventions,
                       {report, job.progress.stop});
    };
    ScanResult result{pass(job.client.recommender(request.run), request.interventions, 0)};
    if (const auto& other = request.counterpart) {
        result.other = pass(job.client.counterpart(other->run, other->kind == Counterpart::Kind::Untrained), {}, 1);
    }
    return result;
}

} // namespace

bool ScanRequest::isLike(const ScanRequest& other) const {
    const auto keyOf = [](const ScanRequest& of) {
        const auto against =
            of.counterpart ? std::optional(std::pair(of.counterpart->kind, of.counterpart->run.id)) : std::nullopt;
        return std::tuple(of.run.id, of.interventions, against, of.split, of.sample);
    };
    return keyOf(*this) == keyOf(other);
}

void Scanner::want(const ScanRequest& request) {
    if (state_ == State::Idle || !request.isLike(request_) ||
        (state_ == State::Done && request.run.bestEpoch != request_.run.bestEpoch)) {
        start(request);
    }
}

void Scanner::start(const ScanRequest& request) {
    request_ = request;
    fraction_.reset();
    Job job;
    job.work = [this, request](JobContext& context) -> Delivery {
        return [this, result = scan(request, context)] {
            result_ = result;
            setState(State::Done);
        };
    };
    job.failed = [this](const QString& message) {
        failure_ = message;
        setState(State::Failed);
    };
    job.progressed = [this](const QString& /*stage*/, double fraction) {
        fraction_ = fraction;
        emit progressed();
    };
    worker_.retire(this);
    worker_.add(this, std::move(job));
    setState(State::Running);
}

void Scanner::cancel() {
    if (state_ == State::Running) {
        worker_.retire(this);
        setState(State::Cancelled);
    }
}

std::optional<Activity> Scanner::activity() {
    if (state_ != State::Running) {
        return {};
    }
    return Activity{tr("Scanning %1").arg(runTitle(request_.run)), fraction_, [this] { cancel(); }};
}

void Scanner::setState(State state) {
    state_ = state;
    emit changed();
}

} // namespace newsglass::ui
