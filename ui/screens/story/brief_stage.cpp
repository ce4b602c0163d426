#include "ui/screens/story/brief_stage.h"

#include "ui/export/view_contents.h"
#include "ui/screens/story/brief_view.h"
#include "ui/screens/story/briefs.h"
#include "ui/screens/story/caption.h"
#include "ui/state/edit_wording.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {

BriefStage::BriefStage(const Bookmark& bookmark, OpenWorkspace& openWorkspace)
    : Stage(bookmark, openWorkspace), openWorkspace_(openWorkspace) {
    if (bookmark.kind == Bookmark::Kind::Text) {
        brief_.emplace();
        layout()->setContentsMargins(64, 96, 64, 48);
        put(new Caption(bookmark, 28));
        return;
    }
    if (bookmark.kind == Bookmark::Kind::Audit) {
        adopt(auditBrief(bookmark));
        return;
    }
    auto* notice = new Notice;
    notice->sayBusy(tr("Working out the answer…"));
    put(notice);
    if (bookmark.kind == Bookmark::Kind::Overview) {
        make(openWorkspace.auditing(), overviewBriefWork(bookmark.view, openWorkspace));
    } else {
        connect(exploration(), &Exploration::changed, this, &BriefStage::followCase);
        connect(&exploration()->selection(), &Selection::candidateChanged, this, &BriefStage::followCase);
    }
}

void BriefStage::followCase() {
    Exploration& open = *exploration();
    const auto scene = open.scene();
    const Ranking* ranking = open.ranker().current(open.model());
    const auto candidate = scene ? scene->findCandidate(open.selection().candidate()) : std::nullopt;
    if (open.isLoading()) {
        return;
    }
    if (!open.failure().isEmpty() || (ranking && !ranking->failure.isEmpty())) {
        fail(open.failure().isEmpty() ? ranking->failure : open.failure());
    } else if (!open.runOf(open.model())) {
        fail(tr("%1 has no run.").arg(modelName(open.model())));
    } else if (ranking && candidate) {
        Shown shown = shownFor(*scene, *ranking, *candidate, openWorkspace_.marks());
        shown.rival = open.selection().rival();
        const WhyRequest asked = askedAbout(std::move(shown), scene, *ranking);
        if (!asked_ || !asked_->asksTheSame(asked) || asked_->shown.run.id != asked.shown.run.id) {
            asked_ = asked;
            make(openWorkspace_.explaining(),
                 [asked, scene](JobContext& job) { return answerBrief(asked, *scene, job); });
        }
    } else if (isRanked() && !candidate) {
        fail(tr("Its article is not among the candidates."));
    }
}

void BriefStage::make(Worker& worker, std::function<Brief(JobContext&)> work) {
    brief_.reset();
    failure_.clear();
    worker.ask(
        this, std::move(work), [this](Brief brief) { adopt(std::move(brief)); },
        [this](const QString& message) { fail(message); });
}

void BriefStage::adopt(Brief brief) {
    QStringList titles;
    std::ranges::transform(brief.exhibits, std::back_inserter(titles), &Brief::Exhibit::title);
    brief.narrowTo(bookmark().panel);
    if (asked_ &&
        (!asked_->shown.whatIf.empty() || std::ranges::count(bookmark().view.runs, asked_->shown.run.id) == 0)) {
        brief.facts.insert(brief.facts.begin(), {tr("Result"), standing()});
    }
    brief.explainTerms();
    if (openWorkspace_.dataset()->synthetic) {
        brief.facts.push_back({tr("Data"), tr("The articles and the readers are made up.")});
    }
    put(new BriefView(brief));
    brief_ = std::move(brief);
    failure_.clear();
    setPanels(titles);
}

void BriefStage::fail(const QString& message) {
    failure_ = message;
    auto* notice = new Notice;
    notice->say(message);
    put(notice);
}

void BriefStage::put(QWidget* content) {
    delete std::exchange(content_, content);
    layout()->addWidget(content);
    content->show();
}

Report::Page BriefStage::page() {
    Report::Page page = blankPage();
    page.isText = bookmark().kind == Bookmark::Kind::Text;
    if (page.isText) {
        return page;
    }
    const DatasetSummary& dataset = *openWorkspace_.dataset();
    const Credits credits = asked_ ? creditsFor(dataset, *exploration()->scene(), asked_->shown.candidate,
                                                asked_->shown.whatIf, &asked_->shown.run)
                                   : creditsFor(dataset, {});
    page.brief = *brief_;
    page.brief.footnote += tr(" Source: %1.").arg(asked_ ? credits.subject + " · " + credits.source : credits.source);
    page.sheet.parts = numbersOf(*content_);
    if (page.title.isEmpty()) {
        page.title = page.brief.question;
    }
    return page;
}

} // namespace newsglass::ui
