#include "ui/screens/data/data_screen.h"

#include "ui/screens/data/dataset_overview.h"
#include "ui/screens/data/erase_card.h"
#include "ui/screens/data/import_card.h"
#include "ui/screens/data/ledger_card.h"
#include "ui/screens/data/names_dialog.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/wording.h"

#include <QDropEvent>
#include <QMimeData>
#include <QScrollArea>
#include <QStackedWidget>

namespace newsglass::ui {
namespace {

QScrollArea* scrolling(QWidget* content, const QString& name) {
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(name);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(content);
    return scroller;
}

} // namespace

DataScreen::DataScreen(OpenWorkspace& openWorkspace, FileJobs& files)
    : openWorkspace_(openWorkspace),
      plan_(new PlanPane(openWorkspace)),
      import_(new ImportCard(openWorkspace, files, *plan_)),
      eraseCard_(makeEraseCard(files)),
      demo_(button(tr("Build the demo"))),
      notice_(new Notice),
      summary_(column(viz::metric::padding)) {
    setAcceptDrops(true);
    showActivity(false);
    summary_->addWidget(notice_);
    demoCard_ = makeDemoCard();

    auto* sources = new QWidget;
    auto* cards = column(viz::metric::cardGap);
    cards->addWidget(import_);
    cards->addWidget(makeLatestImportCard(openWorkspace, sources));
    cards->addWidget(demoCard_);
    cards->addWidget(eraseCard_);
    eraseCard_->hide();
    cards->addStretch();
    sources->setLayout(cards);
    auto* side = scrolling(sources, tr("Sources of data"));
    side->setFixedWidth(340);
    side->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    side->setFocusPolicy(Qt::NoFocus); // It follows the focus of its controls.
    auto* summary = new QWidget;
    summary->setLayout(summary_);
    auto* pages = new QStackedWidget;
    pages->addWidget(summary);
    pages->addWidget(plan_);
    auto* layout = row(viz::metric::padding, {16, 16, 16, 12});
    layout->addWidget(side);
    layout->addWidget(pages, 1);
    setLayout(layout);

    connect(import_, &ImportCard::logChanged, this, [this, pages](const std::filesystem::path& log) {
        plan_->setLog(log);
        pages->setCurrentIndex(log.empty() ? 0 : 1);
    });
    connect(demo_, &QPushButton::clicked, this, &DataScreen::demoWanted);
    connect(&files, &FileJobs::changed, this, [this, &files] { showActivity(files.activity().has_value()); });
    connect(&openWorkspace, &OpenWorkspace::datasetChanged, this, &DataScreen::showDataset);
    if (openWorkspace.dataset()) {
        showDataset();
    }
}

QWidget* DataScreen::makeDemoCard() {
    auto* card = new viz::Card(tr("Or try the demo"));
    card->addContent(paragraph(tr("A fictional newspaper with simulated readers. Every model is then trained on it in "
                                  "the background.")),
                     0);
    card->body()->addSpacing(4);
    card->body()->addWidget(demo_, 0, Qt::AlignLeft);
    card->body()->addSpacing(6);
    return card;
}

void DataScreen::showActivity(bool busy) {
    demo_->setEnabled(!busy);
    notice_->say(busy ? tr("A summary of the data will appear here.")
                      : tr("This workspace has no data yet. Import a click log, or build the demo."));
}

void DataScreen::showDataset() {
    const DatasetSummary& dataset = *openWorkspace_.dataset();
    notice_->hide();
    eraseCard_->show();
    demoCard_->setVisible(!dataset.synthetic);
    demo_->setText(tr("Open the demo"));

    auto* sentence = new viz::Label(viz::Type::Sentence, &viz::Theme::ink, datasetSentence(dataset));
    sentence->setObjectName("dataSentence");
    const auto origin = dataset.synthetic ? tr("Synthetic data: the articles and the readers are made up. Kept in %1")
                                          : tr("Kept in %1");
    auto* detail = new viz::Label(viz::Type::Row, &viz::Theme::secondary, origin.arg(fromPath(openWorkspace_.file())));
    auto* texts = column(4);
    for (auto* label : {sentence, detail}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        texts->addWidget(label);
    }
    auto* train = button(tr("Train models"), Look::Primary);
    auto* heading = row(8);
    heading->addLayout(texts, 1);
    heading->addWidget(train);

    auto* naming = button(tr("Name…"), Look::Small);
    naming->setToolTip(tr("Gives names to categories and other coded values"));
    connect(naming, &QPushButton::clicked, this, [this] { (new NamesDialog(openWorkspace_, this))->open(); });

    auto* layout = column(viz::metric::padding);
    layout->addLayout(heading);
    layout->addWidget(
        scrolling(makeDatasetOverview(dataset, *openWorkspace_.marks(), naming), tr("Summary of the data")), 1);
    delete std::exchange(shown_, new QWidget);
    shown_->setLayout(layout);
    summary_->addWidget(shown_, 1);

    const auto offerTraining = [this, train] { train->setVisible(openWorkspace_.runs().empty()); };
    connect(&openWorkspace_, &OpenWorkspace::runsChanged, train, offerTraining);
    connect(train, &QPushButton::clicked, this, &DataScreen::trainWanted);
    offerTraining();
}

void DataScreen::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile)) {
        event->acceptProposedAction();
    }
}

void DataScreen::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
    }
    import_->take(paths);
    event->acceptProposedAction();
}

} // namespace newsglass::ui
