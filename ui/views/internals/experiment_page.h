#pragma once

#include "ui/views/model_view.h"

#include <QStackedWidget>

namespace newsglass::ui {

class Notice;

/// A page of Internals that runs the model many times, and shows a notice until it has a picture.
class ExperimentPage : public QStackedWidget {
    Q_OBJECT

public:
    /// Starts on a case, and drops the work on any former one.
    void present(const Shown& shown);
    /// Stops working, as the page is no longer on show.
    virtual void rest() { worker_.retire(this); }

    const QString& sentence() const { return sentence_; }
    const QString& subLine() const { return subLine_; }

signals:
    void changed();
    void editWanted(const QString& step, const newsglass::ui::Edit& change);

protected:
    explicit ExperimentPage(Worker& worker);

    virtual void start() = 0;

    /// Calls `compute(const Shown&, JobContext&)` on the worker, and then `draw` with its result, as ModelView does.
    template <class Compute, class Draw>
    void request(const QString& doing, Compute compute, Draw draw) {
        sayBusy(doing);
        worker_.ask(
            this, [compute = std::move(compute), shown = shown_](JobContext& job) { return compute(shown, job); },
            std::move(draw), [this](const QString& message) { explainFailure(message); });
    }

    void sayBusy(const QString& doing);
    void explainFailure(const QString& message);
    /// Shows a notice in place of the picture. With an `action`, a button of that name calls `act`.
    void explainAbsence(const QString& sentence, const QString& reason, const QString& action = {},
                        std::function<void()> act = {});
    void showPicture(const QString& sentence, const QString& subLine);

    Worker& worker() const { return worker_; }
    const Shown& shown() const { return shown_; }
    /// The widget for the picture, which has no layout yet.
    QWidget& picture() const { return *picture_; }

private:
    void say(QWidget* page, const QString& sentence, const QString& subLine);

    Worker& worker_;
    Shown shown_;
    Notice* notice_;
    QWidget* picture_;
    QString sentence_;
    QString subLine_;
};

} // namespace newsglass::ui
