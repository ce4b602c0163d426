#include "ui/screens/explore/reader_panel.h"

#include "ui/screens/explore/history_panel.h"
#include "ui/screens/explore/hit_list.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/notice.h"
#include "viz/canvas/text.h"

#include <QAction>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStackedWidget>

namespace newsglass::ui {
namespace {

enum Page { HistoryPage, ResultsPage };

/// The runs that the filters go by: the sorting model's, then up to two more, as among six some two always agree.
/// Only a finished run has its results on record, so without the sorting model's there are none.
std::vector<RunId> comparedRuns(const Exploration& exploration) {
    std::vector<RunId> runs;
    for (const std::string& model : exploration.openWorkspace().models()) {
        const Run* run = exploration.openWorkspace().activeRun(model);
        const bool sorts = model == exploration.sortModel();
        if (run && run->state == RunState::Finished && run->isOwn()) {
            runs.insert(sorts ? runs.begin() : runs.end(), run->id);
        } else if (sorts) {
            return {};
        }
    }
    runs.resize(std::min<std::size_t>(runs.size(), 3));
    return runs;
}

} // namespace

ReaderPanel::ReaderPanel(Exploration& exploration)
    : exploration_(exploration),
      field_(new QLineEdit),
      pages_(new QStackedWidget),
      count_(caption()),
      hits_(new HitList),
      notice_(new Notice) {
    field_->setAccessibleName(tr("Search"));
    field_->setPlaceholderText(tr("Search readers, impressions, headlines or dates"));
    field_->setClearButtonEnabled(true);
    field_->installEventFilter(this);
    auto* find = field_->addAction(icon("search"), QLineEdit::LeadingPosition);
    find->setText(tr("List impressions"));
    find->setShortcut(QKeySequence::Find);
    find->setToolTip(tr("List impressions (%1)").arg(find->shortcut().toString(QKeySequence::NativeText)));

    pages_->addWidget(new HistoryPanel(exploration));
    pages_->addWidget(makeResults());

    auto* query = column(8, {8, 0, 8, 0});
    query->addWidget(field_);
    query->addLayout(makeFilters());
    auto* layout = column(10, {8, 12, 8, 4});
    layout->addLayout(query);
    layout->addWidget(pages_, 1);
    setLayout(layout);

    connect(find, &QAction::triggered, this, [this] {
        field_->setFocus();
        field_->selectAll();
        search();
    });
    connect(field_, &QLineEdit::textChanged, this, &ReaderPanel::search);
    connect(field_, &QLineEdit::returnPressed, this, [this] {
        if (pages_->currentIndex() == HistoryPage) {
            search();
        } else if (searching_) {
            chooseWhenFound_ = true;
        } else {
            hits_->chooseCurrent();
        }
    });
    connect(hits_, &HitList::moreWanted, this, [this] {
        if (next_) {
            fetch(*next_, [this](store::SearchPage page) {
                next_ = page.next;
                hits_->appendHits(std::move(page.hits), next_.has_value());
                showCount();
            });
        }
    });
    connect(hits_, &HitList::previewed, this, &ReaderPanel::select);
    connect(hits_, &HitList::chosen, this, [this](const ImpressionHit& hit) {
        select(hit);
        showHistory();
    });
    connect(&exploration, &Exploration::changed, this, &ReaderPanel::offerFilters);
    offerFilters();
}

QLayout* ReaderPanel::makeFilters() {
    auto* chips = row(4);
    const auto chip = [&](const QString& text, const QString& meaning) {
        auto* result = button(text, Look::Chip);
        result->setToolTip(viz::plainTooltip(meaning));
        result->setAccessibleDescription(meaning);
        connect(result, &QPushButton::clicked, this, &ReaderPanel::search);
        chips->addWidget(result);
        return result;
    };
    wrong_ =
        chip(tr("Model was wrong"), tr("The model that sorts the ranking put no clicked article in its top three."));
    disagree_ = chip(tr("Models disagree"), tr("The sorting model and two others each put a different article first."));
    coldReader_ = chip(tr("Cold reader"), tr("The reader has no history."));
    coldArticle_ = chip(tr("Cold article"), tr("A clicked article has no click in the training data."));
    hasBody_ = chip(tr("Has body"), tr("A candidate has body text."));
    chips->addStretch();
    return chips;
}

QWidget* ReaderPanel::makeResults() {
    auto* back = button(tr("Back to the history"), Look::Small);
    connect(back, &QPushButton::clicked, this, &ReaderPanel::showHistory);
    auto* heading = row(8, {8, 0, 8, 0});
    heading->addStrut(22);
    heading->addWidget(new viz::Label(viz::Type::CardTitle, &viz::Theme::ink, tr("Impressions")));
    heading->addWidget(count_, 1);
    heading->addWidget(back);

    auto* layout = column(2);
    layout->addLayout(heading);
    layout->addWidget(hits_, 1);
    layout->addWidget(notice_, 1);
    auto* page = new QWidget;
    page->setLayout(layout);
    notice_->hide();
    return page;
}

void ReaderPanel::offerFilters() {
    const auto trained = comparedRuns(exploration_).size();
    for (const auto& [chip, needed] : {std::pair(wrong_, 1U), {disagree_, 2U}}) {
        const auto lacking = trained >= needed ? QString() : tr("\nIt is offered once training has finished.");
        chip->setEnabled(lacking.isEmpty());
        chip->setChecked(chip->isChecked() && chip->isEnabled());
        chip->setToolTip(viz::plainTooltip(chip->accessibleDescription() + lacking));
    }
    // It tells nothing apart where every article has a body, or none.
    const auto& dataset = exploration_.openWorkspace().dataset();
    hasBody_->setVisible(dataset && dataset->withBody > 0 && dataset->withBody < dataset->articles);
}

ImpressionSearch ReaderPanel::wanted() const {
    ImpressionSearch search{.text = field_->text().trimmed().toStdString(),
                            .coldReader = coldReader_->isChecked(),
                            .coldArticle = coldArticle_->isChecked(),
                            .hasBody = hasBody_->isChecked()};
    const auto runs = comparedRuns(exploration_);
    if (wrong_->isChecked() && !runs.empty()) {
        search.wrongUnder = runs.front();
    }
    if (disagree_->isChecked()) {
        search.disagreeUnder = runs;
    }
    return search;
}

void ReaderPanel::search() {
    pages_->setCurrentIndex(ResultsPage);
    count_->setText(tr("Searching…"));
    searching_ = true;
    chooseWhenFound_ = false;
    query_ = wanted();
    next_.reset();
    fetch({}, [this](store::SearchPage page) { showHits(std::move(page)); });
}

void ReaderPanel::fetch(store::SearchCursor from, const std::function<void(store::SearchPage)>& show) {
    exploration_.openWorkspace().records().ask(
        this,
        [query = query_, from](JobContext& job) { return store::searchFrom(job.client.workspace(), query, from); },
        show,
        [this](const QString& message) {
            showHits({});
            notice_->say(message, tr("Try again"), [this] { search(); });
        });
}

void ReaderPanel::showCount() {
    const int found = hits_->model()->rowCount();
    count_->setText(next_ ? tr("The first %1, held-out ones first").arg(viz::grouped(found))
                          : viz::counted(found, "match", "matches"));
}

void ReaderPanel::showHits(store::SearchPage page) {
    const auto found = std::ssize(page.hits);
    searching_ = false;
    next_ = page.next;
    notice_->say(tr("No impression matches."), tr("Clear the search"), [this] {
        for (auto* chip : {wrong_, disagree_, coldReader_, coldArticle_, hasBody_}) {
            chip->setChecked(false);
        }
        field_->clear();
        field_->setFocus();
        search();
    });
    notice_->setVisible(found == 0);
    hits_->setVisible(found > 0);
    hits_->setHits(std::move(page.hits), exploration_.selection().place().impression, next_.has_value());
    showCount();
    if (std::exchange(chooseWhenFound_, false)) {
        hits_->chooseCurrent();
    }
}

void ReaderPanel::select(const ImpressionHit& hit) {
    // A hit names its headline but not its article, and it is that article which the user has just picked.
    exploration_.openWorkspace().records().ask(
        hits_,
        [hit](JobContext& job) {
            const Workspace& workspace = job.client.workspace();
            const auto candidates = workspace.articles(workspace.impression(hit.key).candidates);
            const auto found = std::ranges::find(candidates, hit.headline, &Article::title);
            return found == candidates.end() ? std::string() : (*found)->id;
        },
        [this, key = hit.key](std::string article) {
            exploration_.selection().selectImpression(key, std::move(article));
        });
}

void ReaderPanel::showHistory() {
    pages_->setCurrentIndex(HistoryPage);
}

bool ReaderPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress && pages_->currentIndex() == HistoryPage) {
        search();
    } else if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Down) {
        if (pages_->currentIndex() == HistoryPage) {
            search();
        } else {
            hits_->setFocus(Qt::TabFocusReason);
            QCoreApplication::sendEvent(hits_, event);
        }
        return true;
    }
    return Panel::eventFilter(watched, event);
}

void ReaderPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        showHistory();
    } else {
        Panel::keyPressEvent(event);
    }
}

} // namespace newsglass::ui
