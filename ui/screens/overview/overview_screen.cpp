#include "ui/screens/overview/overview_screen.h"

#include "core/runtime/run_data.h"
#include "ui/export/export_button.h"
#include "ui/screens/overview/board_grid.h"
#include "ui/screens/overview/choice_bar.h"
#include "ui/screens/overview/cohort_panel.h"
#include "ui/screens/overview/editorial_page.h"
#include "ui/screens/overview/question_bar.h"
#include "ui/views/shared/reading_note.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "viz/canvas/text.h"

#include <QShowEvent>
#include <QStackedWidget>

namespace newsglass::ui {
namespace {

QString howToRead() {
    return OverviewScreen::tr(
        "<p>Every page is about the impressions that <b>Split</b> and <b>Filter</b> keep. Click any number for the "
        "impressions behind it, and one of those to open it in Explore. No slice has fewer than ten readers.</p>"
        "<p><b>AUC</b> is the chance that a clicked candidate outscores an unclicked one, so its bars start at 0.5. "
        "Whiskers are 95% intervals that resample readers. To tell two runs apart, go by the <b>paired "
        "difference</b>, and not by whether their whiskers overlap. It is <b>clear</b> only on 30 readers or more, and "
        "once each run has a second seed and the gap is wider than seeds differ by.</p>"
        "<p>The <b>baselines</b> learn nothing: the category’s share of the history, the likeness of titles, and the "
        "article’s click rate in training.</p>"
        "<p>A run <b>recommends</b> its first three candidates. <b>Coverage</b> is the share of the articles on offer "
        "that it ever does. <b>Gini</b> is 0 when all get as much and near 1 when a few get it all. <b>Diversity</b> "
        "is "
        "the chance that two articles of a list differ in category.</p>"
        "<p><b>Drivers</b> come from running the model again on a seeded sample. They describe the named run, not the "
        "system that served the log.</p>");
}

} // namespace

OverviewScreen::OverviewScreen(OpenWorkspace& openWorkspace, Exploration& exploration)
    : openWorkspace_(openWorkspace),
      exploration_(exploration),
      loader_(new OverviewLoader(openWorkspace, this)),
      sentence_(new viz::Label(viz::Type::Sentence)),
      subLine_(new viz::Label(viz::Type::Row, &viz::Theme::secondary)),
      export_(exportButton(openWorkspace.records(), [this] { return exportable(); })),
      bar_(new ChoiceBar(openWorkspace, *loader_)),
      questions_(new QuestionBar),
      trouble_(problemLabel()),
      goOn_(button(tr("Go on"))),
      body_(new QStackedWidget),
      notice_(new Notice),
      grid_(new BoardGrid),
      cohort_(new CohortPanel(exploration)) {
    layOut();
    connect(&openWorkspace, &OpenWorkspace::datasetChanged, loader_, &OverviewLoader::forget);
    for (const auto change :
         {&OpenWorkspace::datasetChanged, &OpenWorkspace::runsChanged, &OpenWorkspace::otherSystemChanged}) {
        connect(&openWorkspace, change, this, &OverviewScreen::refresh);
    }
    connect(loader_, &OverviewLoader::changed, this, &OverviewScreen::refresh);
    connect(loader_, &OverviewLoader::progressed, this, &OverviewScreen::activityChanged);
    connect(loader_, &OverviewLoader::outdated, this, [this] {
        cohort_->dismiss();
        unexplained_.clear();
    });
    connect(goOn_, &QPushButton::clicked, this, [this] {
        unexplained_.clear();
        loader_->resume();
        refresh();
    });
    connect(bar_, &ChoiceBar::edited, this, &OverviewScreen::edit);
    connect(questions_, &QuestionBar::edited, this, &OverviewScreen::edit);
    connect(grid_, &BoardGrid::chosen, cohort_, &CohortPanel::open);
    // The default follows Explore, where a listed impression may open under another model.
    connect(grid_, &BoardGrid::chosen, this, [this] { choice_.focus = resolved().focus; });
    connect(cohort_, &CohortPanel::dismissed, grid_, &BoardGrid::unpick);
    connect(cohort_, &CohortPanel::opened, this, [this] { emit screenWanted(Screen::Explore); });
    connect(cohort_, &CohortPanel::sliceWanted, this, [this](const overview::Slice& slice) {
        edit([&](OverviewChoice& choice) {
            std::erase_if(choice.slice, [&](const overview::Condition& condition) {
                return std::ranges::count(slice, condition.facet, &overview::Condition::facet) > 0;
            });
            choice.slice.insert(choice.slice.end(), slice.begin(), slice.end());
        });
    });
    connect(cohort_, &CohortPanel::articleWanted, this, [this](const std::string& article) {
        edit([&](OverviewChoice& choice) {
            choice.part = OverviewChoice::Part::Article;
            choice.article = article;
        });
    });
}

void OverviewScreen::layOut() {
    auto* trouble = row(8);
    trouble->addWidget(trouble_, 1);
    trouble->addWidget(goOn_);
    goOn_->hide();

    body_->addWidget(notice_);
    body_->addWidget(grid_);
    body_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    cohort_->setMinimumWidth(320);
    cohort_->setMaximumWidth(520);
    auto* lower = row(viz::metric::cardGap);
    lower->addWidget(body_, 3);
    lower->addWidget(cohort_, 1);

    // The controls come first, so that they stay under the pointer when the sentence changes its height.
    auto* layout = column(0, {16, 12, 16, 12});
    layout->addWidget(bar_);
    layout->addWidget(questions_);
    layout->addSpacing(10);
    layout->addLayout(screenHeading(
        sentence_, [this] { return choice_.isEditorial() ? howToReadQuestions() : howToRead(); }, export_));
    layout->addWidget(subLine_);
    layout->addLayout(trouble);
    layout->addSpacing(10);
    layout->addLayout(lower, 1);
    setLayout(layout);
}

OverviewChoice OverviewScreen::state() const {
    return choice_;
}

void OverviewScreen::restore(const OverviewChoice& state) {
    choice_ = state;
    cohort_->dismiss();
    refresh();
}

void OverviewScreen::edit(const std::function<void(OverviewChoice&)>& change) {
    const std::string split = choice_.split;
    const std::string article = choice_.article;
    change(choice_);
    if (choice_.article != article) {
        choice_.headline.clear();
        choice_.category.clear();
    }
    // Choosing a run that trained on the chosen split moves on to one that it has not seen.
    const auto hasSeenSplit = [&](const Run& run) { return run.data.trainsOn(split); };
    if (choice_.split == split && std::ranges::any_of(runsAmong({choice_.focus, choice_.rival}), hasSeenSplit)) {
        choice_.split.clear();
    }
    for (std::string* key : {&choice_.focus, &choice_.rival}) {
        if (const auto runs = runsAmong({*key}); !runs.empty() && runs.front().data.trainsOn(choice_.split)) {
            key->clear();
        }
    }
    cohort_->dismiss();
    unexplained_.clear();
    refresh();
}

void OverviewScreen::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (!event->spontaneous()) {
        setFocus();
        loader_->readFilters();
        refresh();
    }
}

std::vector<Run> OverviewScreen::runsAmong(const std::vector<std::string>& keys) const {
    std::vector<Run> runs = openWorkspace_.runs();
    std::erase_if(runs, [&](const Run& run) { return std::ranges::count(keys, std::to_string(run.id)) == 0; });
    return runs;
}

OverviewChoice OverviewScreen::resolved() const {
    OverviewChoice choice = choice_;
    const DatasetSummary& dataset = *openWorkspace_.dataset();
    const Run* explored = openWorkspace_.activeRun(exploration_.model());
    if (std::ranges::count(dataset.splits, choice.split, &SplitSummary::name) == 0) {
        std::vector<Run> compared = runsAmong({choice.focus, choice.rival});
        if (choice.focus.empty() && explored) {
            compared.push_back(*explored);
        }
        choice.split = defaultSplit(dataset, compared.empty() ? openWorkspace_.runs() : compared);
    }
    const auto all =
        overview::recommenderIdsOf(openWorkspace_.recommenders(), openWorkspace_.otherSystem(), choice.split);
    const auto known = [&](const std::string& key) {
        return std::ranges::count(all, key, &overview::RecommenderId::key) > 0;
    };
    if (!known(choice.focus)) {
        choice.focus = explored && known(explored->key()) ? explored->key() : all.front().key;
    }
    if (!known(choice.rival) || choice.rival == choice.focus) {
        // The strongest baseline of those measured so far.
        choice.rival = std::ranges::max(all, {}, [&](const overview::RecommenderId& each) {
                           const overview::SplitResults* results = loader_->survey().find(each.key);
                           return std::pair(each.origin == Origin::Baseline && each.key != choice.focus,
                                            results ? results->auc : 0);
                       }).key;
    }
    return choice;
}

void OverviewScreen::showAbsence() {
    page_.reset();
    sentence_->setText(tr("How do the runs do across the whole audience?"));
    subLine_->setText({});
    export_->setEnabled(false);
    body_->setCurrentWidget(notice_);
    if (!openWorkspace_.dataset()) {
        notice_->say(tr("There is nothing to survey yet."), tr("Add data"),
                     [this] { emit screenWanted(Screen::Data); });
    } else if (const std::optional<Activity> running = loader_->activity()) {
        notice_->sayBusy(tr("%1. The results are kept in the workspace, so this is done once.").arg(running->title));
    } else {
        notice_->say(tr("The chosen run has not been scored."));
    }
}

void OverviewScreen::showTrouble() {
    const QString message = !loader_->failure().isEmpty() ? loader_->failure()
                            : loader_->isStopped()        ? tr("Scoring was stopped, so some rows are missing.")
                                                          : unexplained_;
    setProblem(*trouble_, message);
    goOn_->setVisible(!message.isEmpty());
}

Exportable OverviewScreen::exportable() {
    const PageBasis& basis = *page_->basis;
    QStringList subject{tr("Overview of %1 on the %2 split")
                            .arg(viz::fromUtf8(basis.focus->recommenderId.title()), viz::fromUtf8(basis.log().split))};
    for (const overview::Condition& condition : basis.choice.slice) {
        subject.append(viz::fromUtf8(basis.log().describe(condition)));
    }
    Credits credits = creditsFor(*openWorkspace_.dataset(), subject.join(" · "));
    credits.ofTables = true;
    return {*this, credits, "overview-" + basis.choice.partKey()};
}

} // namespace newsglass::ui
