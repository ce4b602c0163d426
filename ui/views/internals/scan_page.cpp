#include "ui/views/internals/scan_page.h"

#include "core/runtime/run_data.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/widgets/card.h"

#include <QComboBox>

namespace newsglass::ui {
namespace {

enum Page { NoticePage, WaitingPage, ResultsPage };

} // namespace

ScanPage::ScanPage(Scanner& scanner, const DatasetSummary& dataset, const Run& run)
    : scanner_(scanner),
      samples_(new QComboBox),
      notice_(new Notice),
      progress_(progressBar(tr("Scan"))),
      findingsCard_(new viz::Card),
      findings_(new viz::EntryList(tr("Findings"), viz::EntryList::Details::Always)),
      entropyCard_(new viz::Card(tr("Mean entropy of each head"))),
      entropies_(new viz::DotStrips(tr("Mean entropy of each head"))),
      checksCard_(new viz::Card(tr("The model’s own checks"), tr("By layer; what is shaded is past the threshold"))),
      checks_(new viz::DotStrips(tr("The model’s own checks"))) {
    samples_->setAccessibleName(tr("Sample"));
    std::vector<SplitSummary> splits = dataset.splits;
    const std::string first = defaultSplit(dataset, std::span(&run, 1));
    std::ranges::sort(splits, {},
                      [&](const SplitSummary& split) { return std::pair(split.name != first, split.name); });
    for (const SplitSummary& split : splits) {
        for (const int size : {50, 200, 1000}) {
            const auto taken = std::min<std::int64_t>(size, split.impressions);
            choices_.emplace_back(split.name, size);
            samples_->addItem(viz::counted(taken, viz::fromUtf8(split.name) + " impression"));
            if (taken == split.impressions) {
                break;
            }
        }
    }
    addWidget(notice_);
    addWidget(makeWaiting());
    addWidget(makeResults());

    connect(samples_, &QComboBox::activated, this, &ScanPage::sampleChosen);
    connect(findings_, &viz::Canvas::picked, this, [this](int spot) {
        findings_->setPicked(spot);
        emit headWanted(drawing_.findingPlaces.at(spot));
    });
    connect(entropies_, &viz::Canvas::picked, this,
            [this](int spot) { emit headWanted(drawing_.entropies.places.at(spot)); });
    connect(checks_, &viz::Canvas::picked, this,
            [this](int spot) { emit headWanted(drawing_.checks.places.at(spot)); });
    connect(&scanner, &Scanner::changed, this, &ScanPage::refresh);
    connect(&scanner, &Scanner::progressed, this, [this] { setProgress(*progress_, scanner_.fraction()); });
}

QWidget* ScanPage::makeWaiting() {
    auto* cancel = button(tr("Cancel the scan"));
    connect(cancel, &QPushButton::clicked, &scanner_, &Scanner::cancel);
    progress_->setFixedWidth(280);
    auto* layout = column(14);
    layout->addStretch(2);
    layout->addWidget(
        new viz::Label(viz::Type::Text, &viz::Theme::secondary, tr("The scan goes on if you look at something else.")),
        0, Qt::AlignHCenter);
    layout->addWidget(progress_, 0, Qt::AlignHCenter);
    layout->addWidget(cancel, 0, Qt::AlignHCenter);
    layout->addStretch(3);
    auto* page = new QWidget;
    page->setLayout(layout);
    return page;
}

QWidget* ScanPage::makeResults() {
    findings_->setEmptyText(tr("Nothing passes a threshold. Pick any dot to see its head."));
    entropies_->setEmptyText(tr("No row of this sample has two items to choose between. Choose another sample."));
    findingsCard_->addCanvas(findings_);
    findingsCard_->setMaximumWidth(460);
    entropyCard_->addCanvas(entropies_);
    checksCard_->addCanvas(checks_);
    auto* layout = row(viz::metric::cardGap);
    auto* measures = column(viz::metric::cardGap);
    measures->addWidget(entropyCard_, 1);
    measures->addWidget(checksCard_, 1);
    layout->addWidget(findingsCard_, 37);
    layout->addLayout(measures, 63);
    auto* page = new QWidget;
    page->setLayout(layout);
    return page;
}

ViewOption ScanPage::sampleOption() {
    QStringList keys;
    for (const auto& [split, size] : choices_) {
        keys << viz::fromUtf8(split) + ':' + QString::number(size);
    }
    return optionOf("sample", *samples_, keys);
}

ScanRequest ScanPage::completed(ScanRequest request) const {
    std::tie(request.split, request.sample) = choices_.at(samples_->currentIndex());
    return request;
}

void ScanPage::refresh() {
    const auto again = [this] { scanner_.start(ScanRequest(scanner_.request())); };
    if (scanner_.state() == Scanner::State::Done) {
        const ScanRequest& request = scanner_.request();
        drawing_ = ScanDrawing(request, scanner_.result());
        findingsCard_->setTitle(viz::counted(std::ssize(drawing_.findings), "finding"));
        findingsCard_->setCaption(drawing_.findings.empty() ? QString()
                                                            : tr("Pick one to see its head in this impression"));
        entropyCard_->setCaption(
            request.counterpart
                ? tr("Filled: %1. Hollow: %2. Strong dots are flagged")
                      .arg(runTitle(request.run), request.counterpart->title())
                : tr("1 is even and 0 is one item; the axis is stretched at both ends. Strong dots are flagged"));
        findings_->setPicked(-1);
        findings_->setEntries(drawing_.findings);
        entropies_->setRows(drawing_.entropies.rows);
        checks_->setRows(drawing_.checks.rows);
        checksCard_->setHidden(drawing_.checks.rows.empty());
        setCurrentIndex(ResultsPage);
    } else if (scanner_.state() == Scanner::State::Running) {
        setProgress(*progress_, scanner_.fraction());
        setCurrentIndex(WaitingPage);
    } else {
        notice_->say(scanner_.state() == Scanner::State::Failed ? tr("The scan failed. %1").arg(scanner_.failure())
                                                                : tr("The scan was cancelled."),
                     tr("Scan again"), again);
        setCurrentIndex(NoticePage);
    }
    emit changed();
}

QString ScanPage::sentence() const {
    if (scanner_.state() == Scanner::State::Done) {
        return drawing_.sentence;
    }
    const QString text = scanner_.state() == Scanner::State::Running ? tr("Scanning %1’s heads over %2…")
                                                                     : tr("%1’s heads have not been scanned over %2.");
    return text.arg(modelName(scanner_.request().run.model), samples_->currentText());
}

QString ScanPage::subLine() const {
    const auto applied = std::ssize(scanner_.request().interventions);
    return (applied > 0 ? tr("With %1. ").arg(viz::counted(applied, "intervention")) : QString()) +
           tr("Uniform: entropy %1 or more. Collapsed: %2 or less. Duplicate: within %3 of another head.")
               .arg(viz::shortNumber(threshold::uniform), viz::shortNumber(threshold::collapsed),
                    viz::shortNumber(threshold::duplicate));
}

} // namespace newsglass::ui
