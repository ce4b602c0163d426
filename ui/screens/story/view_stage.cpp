#include "ui/screens/story/view_stage.h"

#include "ui/export/panel_figure.h"
#include "ui/export/view_contents.h"
#include "ui/screens/story/facts.h"
#include "ui/widgets/wording.h"
#include "viz/widgets/card.h"
#include "viz/widgets/label.h"

#include <QScrollBar>

namespace newsglass::ui {

ViewStage::ViewStage(const Bookmark& bookmark, OpenWorkspace& openWorkspace, TrainQueue& queue)
    : Stage(bookmark, openWorkspace), tabs_(new ModelTabs(*exploration(), queue)) {
    tabs_->hideBar();
    tabs_->choose(bookmark.view.choices);
    layout()->addWidget(tabs_);
    connect(tabs_, &ModelTabs::trainScreenWanted, this, &Stage::trainScreenWanted);
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &ViewStage::tidy);
    timer->start(50);
}

void ViewStage::dropControls() {
    dropsControls_ = true;
    tidy();
}

bool ViewStage::isDrawnWhole() const {
    return isRanked() && !tabs_->isBusy() && !tabs_->view().isLoading() && !exploration()->scanner().activity();
}

bool ViewStage::isSettled() const {
    return isDrawnWhole() && (searched_ || !tabs_->view().isDrawn());
}

void ViewStage::tidy() {
    const ModelView& view = tabs_->view();
    if (!view.isDrawn()) {
        return;
    }
    if (!searched_ && isDrawnWhole()) {
        searched_ = true;
        QStringList titles;
        for (viz::Card* card : panelsOf(view)) {
            titles << card->title();
            if (card->title() == bookmark().panel) {
                panel_ = card;
            }
        }
        setPanels(titles);
    }
    for (QWidget* part : panel_ || dropsControls_ ? view.findChildren<QWidget*>() : QList<QWidget*>()) {
        if (panel_ && qobject_cast<viz::Card*>(part) && !part->isAncestorOf(panel_) && !panel_->isAncestorOf(part)) {
            part->hide();
        } else if (dropsControls_ && part->isVisibleTo(&view) && part->window() == window() && isControl(*part) &&
                   !qobject_cast<QScrollBar*>(part)) {
            // Not hidden, as a view goes by which of its controls are on show.
            part->setFixedSize(0, 0);
            part->setFocusPolicy(Qt::NoFocus);
        }
    }
}

QString ViewStage::failure() const {
    const ModelView& view = tabs_->view();
    return view.isDrawn() ? QString() : view.sentence();
}

Report::Page ViewStage::page() {
    const Run run = exploration()->ranker().current(exploration()->model())->run;
    const Exportable subject = tabs_->exportable();
    Report::Page page = blankPage();
    page.brief.facts = {{Stage::tr("Result"), standing()},
                        dataFact(*exploration()->openWorkspace().dataset()),
                        runFact(run),
                        methodFact(exploration()->tab())};
    page.audited = run;
    page.brief.answer = tabs_->view().sentence();
    if (auto* card = qobject_cast<viz::Card*>(panel_)) {
        page.sheet = capturePanel(*card, subject.credits, PaperWidth::Page);
        page.brief.footnote = subject.credits.subject + " · " + subject.credits.source;
        page.narrow = capturePanel(*card, subject.credits, PaperWidth::Column).figure;
    } else {
        page.sheet = captureSheet(subject.view, subject.credits);
        page.repeatsAnswer = true;
    }
    QStringList drawn;
    for (const Figure::Step& step : page.sheet.figure.steps) {
        if (const auto* text = std::get_if<Figure::Text>(&step.drawn)) {
            drawn << text->text;
        }
    }
    page.brief.explainTerms(drawn);
    return page;
}

} // namespace newsglass::ui
