#pragma once

#include "core/api/what_if.h"
#include "core/explain/question.h"
#include "ui/jobs/worker.h"
#include "ui/state/selection.h"
#include "ui/views/view_option.h"
#include "viz/canvas/category_marks.h"

#include <QWidget>

#include <functional>
#include <memory>

class QHBoxLayout;
class QStackedWidget;
class QTimer;

namespace newsglass::viz {
class Label;
}

namespace newsglass::ui {

class Guide;
class InterventionStrip;
class Notice;
struct Bookmark;

/// What a model's tab is to draw.
struct Shown {
    Case scored;               ///< The case after any edits, with its history cut to this run's window.
    std::size_t candidate = 0; ///< A place in `scored.candidates`.
    int rank = 0;              ///< The candidate's rank under this run, from 1.
    int candidates = 0;        ///< The number of candidates that are ranked.
    Run run;
    std::shared_ptr<const viz::CategoryMarks> marks;
    Time time;                    ///< The impression's time.
    std::vector<Time> clickTimes; ///< The times of `scored.history`, or empty where the log has none.
    std::uint64_t seed = 0;       ///< The impression's seed.
    WhatIf whatIf;                ///< The edits that made `scored`.
    std::vector<int> ranks;       ///< The rank of each of `scored.candidates`.
    Case logged;                  ///< The case before any edit, with its whole history.
    std::string rival;            ///< The id of the pinned rival, if any.

    const Article& article() const { return *scored.candidates.at(candidate); }
    /// The question about the candidate, against the rival if that is another of the candidates.
    Question question() const;
};

using Edit = std::function<void(WhatIf& edits, const Case& logged)>;

/// What a view is given by whoever shows it. The workers are those of OpenWorkspace.
struct ViewContext {
    Selection& selection;
    Worker& interaction;
    Worker& explaining;
    Worker& records;
    /// Changes the present edits as one named step to undo. Without it, a view's edits do nothing.
    std::function<void(const QString& step, const Edit& change)> edit;
};

/// A model's tab: an opening sentence, a row of controls and a picture, or else a notice of why there is none.
///
/// A subclass lays out `controls()` and `content()`, and implements `refresh()` as one call of `request()`.
class ModelView : public QWidget {
    Q_OBJECT
public:
    /// Shows the picture for `shown`. Only the open tab is asked to.
    void present(Shown shown);
    /// Shows why there is no picture. With an `action`, a button of that name calls `act`.
    void explainAbsence(const QString& reason, const QString& action = {}, std::function<void()> act = {});
    /// Says that a picture is on its way. A former one stays for a moment, so that a quick change does not flicker.
    void expectPicture();

    /// Shows, below the picture, what the model's main idea is worth. Without a text there is no such line.
    void setVerdict(const QString& text);

    /// The "How to read this" note. It is rich text, so it holds none of the user's.
    virtual QString howToRead() const = 0;
    /// Lists the view's options, each after those that it depends on. It is asked only once a picture has been drawn.
    virtual std::vector<ViewOption> options() = 0;
    /// Sets options. It skips the keys that the view does not offer now.
    void choose(const std::vector<ViewChoice>& choices);

    /// Whether the picture for the latest request is on show.
    bool isDrawn() const { return state_ == State::Drawn; }
    bool isLoading() const { return state_ == State::Loading; }
    /// The opening sentence, or the notice that stands in for the picture.
    QString sentence() const;

signals:
    void stateChanged();
    /// Emitted when whatever was requested so far is no longer wanted.
    void withdrawn();

protected:
    ModelView(ViewContext context, QWidget* parent);

    /// Called when `shown()` has changed, or a failed picture is to be tried again.
    virtual void refresh() = 0;

    /// Calls `compute(const Shown&, JobContext&)` on the worker, then `draw(picture)` here with what it returned,
    /// unless a newer request has come. `compute` must capture values only, never `this`. What it throws is shown as a
    /// failure. Call this also when a control of the view needs the model run again.
    template <class Compute, class Draw>
    void request(Compute compute, Draw draw) {
        expectPicture();
        context_.interaction.ask(
            this, [compute = std::move(compute), shown = shown_](JobContext& job) { return compute(shown, job); },
            [this, draw = std::move(draw)](auto picture) { showPicture([&] { draw(std::move(picture)); }); },
            [this](const QString& message) { explainFailure(message); });
    }

    /// Shows a result of a view that runs its own jobs, after `expectPicture`. `explainFailure` shows a failed one.
    void showPicture(const std::function<void()>& draw);
    virtual void explainFailure(const QString& message);
    /// Makes a notice stand in for `content()` alone, under this sentence, for controls that lead out of it.
    void keepControlsOnShow(const QString& sentence);

    /// Makes an edit as one step to undo. The view is presented again once the ranking has followed.
    void edit(const QString& step, const Edit& change) const;
    /// Applies an intervention, or lifts it if it holds. `label` names it as a command: "Ban “ferry”".
    /// A strip under the picture says what it did to the score and the rank.
    void toggle(const Intervention& intervention, const QString& label) const;

    /// What to draw. Outside `refresh` and `draw` it can be ahead of the picture on show, so keep a copy with that.
    const Shown& shown() const { return shown_; }
    Selection& selection() const { return context_.selection; }

    /// Sets the opening sentence and the line below it, both plain text. The run's name is added beside them.
    void setSentence(const QString& sentence, const QString& subLine);
    QHBoxLayout& controls() const { return *controls_; }
    /// The widget for the picture. It has no layout yet, and no margins of its own.
    QWidget& content() const { return *content_; }

private:
    enum class State { Absent, Loading, Drawn };

    void measureInterventions();
    void showNotice();
    void setState(State state);

    ViewContext context_;
    Shown shown_;
    State state_ = State::Absent;

    QStackedWidget* pages_;
    Notice* notice_;
    QWidget* picture_; ///< The page that the notice stands in for.
    viz::Label* sentence_;
    viz::Label* subLine_;
    viz::Label* runName_;
    viz::Label* verdict_;
    QHBoxLayout* controls_;
    QWidget* content_;
    InterventionStrip* strip_;
    QTimer* patience_;
    QString noticeSentence_;
};

} // namespace newsglass::ui
