#pragma once

#include "ui/jobs/steps.h"
#include "ui/views/deepvt/deepvt_drawing.h"

namespace newsglass::ui::deepvt {

/// Measures the maps' effects after the picture is drawn, as a job for each map, so that other work gets a turn.
class EffectMeter : public QObject {
    Q_OBJECT

public:
    EffectMeter(Worker& worker, QObject* parent);

    /// Starts on a question, and forgets what was measured.
    void ask(const Run& run, Question question);
    /// Measures no more of this question, but keeps what there is.
    void drop();
    /// Pauses or resumes, so that no model runs unseen. What is missing, or failed, is taken up afterwards.
    void setWanted(bool wanted);

    const Effects& effects() const { return effects_; }
    const QString& failure() const { return failure_; }

signals:
    /// Emitted when a map has been measured, or has failed.
    void measured();

private:
    std::optional<Job> nextMap();
    void restart();

    Steps steps_;
    Run run_;
    std::optional<Question> question_;
    Effects effects_;
    QString failure_;
    bool wanted_ = false;
};

} // namespace newsglass::ui::deepvt
