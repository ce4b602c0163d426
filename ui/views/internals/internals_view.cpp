#include "ui/views/internals/internals_view.h"

#include "core/recommend/baselines.h"
#include "ui/state/open_workspace.h"
#include "ui/views/internals/counterpart_chooser.h"
#include "ui/views/internals/flow_page.h"
#include "ui/views/internals/head_wording.h"
#include "ui/views/internals/map_page.h"
#include "ui/views/internals/patch_page.h"
#include "ui/views/internals/scan_page.h"
#include "ui/views/internals/tap_page.h"
#include "ui/views/internals/tensor_export.h"
#include "ui/views/internals/worth_page.h"
#include "ui/views/shared/view_controls.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/widgets/segmented_control.h"

namespace newsglass::ui {

InternalsView::InternalsView(const ViewContext& context, QWidget* parent)
    : ModelView(context, parent),
      interaction_(context.interaction),
      explaining_(context.explaining),
      pageChooser_(new viz::SegmentedControl(tr("Page"), {tr("Pass"), tr("Flow"), tr("Patch"), tr("Worth")})),
      taps_(new TapPage(selection())),
      pages_(new QStackedWidget),
      articles_(taps_->articleChooser()) {
    articles_->setMaximumWidth(460);
    controls().addWidget(pageChooser_);
    controls().addWidget(articles_, 100);
    controls().addStretch(1);
    articles_->hide();
    pages_->addWidget(taps_);
    content().setLayout(row(0));
    content().layout()->addWidget(pages_);
    keepControlsOnShow(tr("What passes through a model, by layer and head."));

    connect(pageChooser_, &viz::SegmentedControl::chosen, this,
            [this](int page) { showPage(static_cast<Page>(page)); });
    connect(taps_, &TapPage::changed, this, &InternalsView::describe);
    connect(taps_, &TapPage::toggleWanted, this, [this](const Intervention& intervention, const QString& label) {
        if (isDrawn()) {
            toggle(intervention, label);
        }
    });
    connect(this, &ModelView::stateChanged, this, &InternalsView::describe);
}

void InternalsView::attach(OpenWorkspace& openWorkspace, Scanner& scanner) {
    openWorkspace_ = &openWorkspace;
    scanner_ = &scanner;
    pageChooser_->setSegments(pageChooser_->segments() + QStringList{tr("Scan"), tr("Map")});
    models_ = new QComboBox;
    models_->setAccessibleName(tr("Model to look into"));
    models_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    counterparts_ = new CounterpartChooser;
    comparison_ = new viz::SegmentedControl(tr("Comparison"), {tr("Both"), tr("Difference")});
    auto* save = button(tr("Export tensors"));
    setLeadingIcon(*save, "export");
    save->setToolTip(viz::plainTooltip(tr("Every tap of this pass with its labels, as a safetensors file")));
    taps_->addBelowTaps(save);

    against_ = labelled(tr("Against"), counterparts_);
    controls().insertWidget(0, models_);
    controls().insertWidget(2, against_);
    controls().insertWidget(3, comparison_);
    // They come before everything that the constructor made.
    setTabOrder(articles_, models_);
    QWidget* former = models_;
    for (QWidget* control : std::initializer_list<QWidget*>{pageChooser_, counterparts_, comparison_, articles_}) {
        setTabOrder(std::exchange(former, control), control);
    }
    comparison_->hide();

    connect(models_, &QComboBox::activated, this,
            [this] { emit modelChosen(models_->currentData().toString().toStdString()); });
    connect(counterparts_, &QComboBox::activated, this, &InternalsView::refresh);
    connect(comparison_, &viz::SegmentedControl::chosen, this, [this](int way) { taps_->setDifference(way == 1); });
    connect(save, &QPushButton::clicked, this,
            [this] { exportTensors(this, openWorkspace_->files(), {seen_, &seen_->own.trace}, drawn_.run.model); });
    connect(&openWorkspace, &OpenWorkspace::runsChanged, this, [this] {
        if (seen_) {
            counterparts_->offer(shown().run, openWorkspace_->runs());
        }
    });
    describe();
}

void InternalsView::setModel(std::string_view model) {
    std::vector<std::string> models = openWorkspace_->models();
    std::erase_if(models, isBaseline);
    offerModels(*models_, models, model);
}

QString InternalsView::howToRead() const {
    return tr("<p>A <b>tap</b> is a tensor that the model shows as it runs. Pick one to see each of its layers and "
              "heads, and pick one of those to read it. Violet is attention: each row looks at the columns. Grey is "
              "the size of an activation; a dash marks a negative one. Where cells share a pixel, the largest "
              "shows.</p>"
              "<p><b>Entropy</b> is 1 for a head that looks evenly and 0 for one that looks at a single item, as a "
              "mean over all rows with two items or more. A head is flagged <b>uniform</b> from %1, <b>collapsed</b> "
              "up to %2, and a <b>duplicate</b> within %3 of another. One pass can mislead; <b>Scan</b> measures "
              "many.</p>"
              "<p><b>Zero</b> and <b>Flatten</b> re-run the model with the head changed, and the ranking follows.</p>"
              "<p><b>Flow</b> follows contributions, which are attention times the value that it carries, from the "
              "history’s words to the score. They predict what taking a part out would do if all attention stayed as "
              "it is; "
              "the rest of the real change is <b>re-routing</b>.</p>"
              "<p><b>Patch</b> puts one head or tap of the logged case into the edited one. 1 undoes the edit.</p>"
              "<p><b>Worth</b> takes each part out of the run, and measures it on held-out impressions.</p>"
              "<p><b>Against</b> sets another run beside this one, or subtracts it. Runs with different seeds number "
              "their heads and channels differently, so expect those to differ.</p>")
        .arg(viz::shortNumber(threshold::uniform), viz::shortNumber(threshold::collapsed),
             viz::shortNumber(threshold::duplicate));
}

std::vector<ViewOption> InternalsView::options() {
    std::vector<ViewOption> all;
    if (openWorkspace_) {
        all = {counterparts_->option(), optionOf("comparison", *comparison_, {"both", "difference"})};
    }
    const QStringList pages{"pass", "flow", "patch", "worth", "scan", "map"};
    all.push_back(optionOf("page", *pageChooser_, pages.first(pageChooser_->segments().size())));
    if (scan_) {
        all.push_back(scan_->sampleOption());
    }
    all.insert(all.end(), {taps_->tapOption(), taps_->headOption(), taps_->articleOption()});
    return all;
}

void InternalsView::refresh() {
    std::optional<Counterpart> counterpart;
    if (openWorkspace_) {
        counterparts_->offer(shown().run, openWorkspace_->runs());
        counterpart = counterparts_->counterpart();
    }
    const auto look = [counterpart, asked = shown()](JobContext& job) -> std::shared_ptr<const Inspections> {
        Recommender& recommender = job.client.recommender(asked.run);
        if (!recommender.has(Ability::Taps)) {
            return nullptr;
        }
        Inspections seen{inspect(recommender, asked.scored, asked.candidate)};
        if (counterpart) {
            job.progress.check();
            Case plain = asked.scored;
            plain.conditions.interventions.clear();
            const bool untrained = counterpart->kind == Counterpart::Kind::Untrained;
            seen.other = inspect(job.client.counterpart(counterpart->run, untrained), plain, asked.candidate);
            seen.otherTitle = counterpart->title();
        }
        return std::make_shared<const Inspections>(std::move(seen));
    };
    const auto show = [this](const std::shared_ptr<const Inspections>& seen) {
        if (seen) {
            showPicture([&] { draw(seen); });
        } else {
            explainAbsence(tr("%1 hands over neither attention nor vectors, so it has no internals to look into.")
                               .arg(modelName(shown().run.model)));
        }
    };
    expectPicture();
    interaction_.ask(this, look, show, [this](const QString& message) { explainFailure(message); });
}

void InternalsView::explainFailure(const QString& message) {
    if (openWorkspace_) {
        counterparts_->setCurrentIndex(0); // It may be the counterpart that fails, and Try again then does without.
    }
    ModelView::explainFailure(message);
}

void InternalsView::draw(std::shared_ptr<const Inspections> seen) {
    seen_ = std::move(seen);
    drawn_ = shown();
    taps_->present(seen_, drawn_);
    if (isScanning()) {
        scanner_->want(scanRequest());
    } else if (isMapping()) {
        map_->present(drawn_);
    } else if (experiment() != nullptr) {
        experiment()->present(drawn_);
    }
}

void InternalsView::showEvent(QShowEvent* /*event*/) {
    if (std::exchange(away_, false) && experiment() != nullptr) {
        experiment()->present(drawn_);
    }
}

void InternalsView::hideEvent(QHideEvent* event) {
    away_ = !event->spontaneous();
    if (away_ && experiment() != nullptr) {
        experiment()->rest();
    }
}

ExperimentPage* InternalsView::experiment() const {
    return qobject_cast<ExperimentPage*>(pages_->currentWidget());
}

ExperimentPage* InternalsView::makeExperiment(Page page) {
    ExperimentPage* made = nullptr;
    if (page == Page::Flow) {
        made = new FlowPage(selection(), explaining_);
    } else if (page == Page::Patch) {
        made = new PatchPage(selection(), explaining_);
    } else {
        made = new WorthPage(openWorkspace_ ? openWorkspace_->auditing() : explaining_);
    }
    pages_->addWidget(made);
    connect(made, &ExperimentPage::changed, this, &InternalsView::describe);
    connect(made, &ExperimentPage::editWanted, this, &InternalsView::edit);
    return made;
}

bool InternalsView::isScanning() const {
    return pages_->currentWidget() == scan_;
}

bool InternalsView::isMapping() const {
    return pages_->currentWidget() == map_;
}

void InternalsView::showPage(Page page) {
    if (experiment() != nullptr) {
        experiment()->rest();
    }
    const bool scanning = page == Page::Scan;
    const bool experimenting = page > Page::Pass && page < Page::Scan;
    if (experimenting && !experiments_.contains(page)) {
        experiments_[page] = makeExperiment(page);
    }
    if (page == Page::Map && !map_) {
        map_ = new MapPage(selection(), openWorkspace_->explaining());
        pages_->addWidget(map_);
        connect(map_, &MapPage::changed, this, &InternalsView::describe);
    }
    if (scanning && !scan_) {
        scan_ = new ScanPage(*scanner_, *openWorkspace_->dataset(), shown().run);
        pages_->addWidget(scan_);
        controls().insertWidget(controls().indexOf(articles_), scan_->sampleChooser());
        setTabOrder(counterparts_, scan_->sampleChooser());
        connect(scan_, &ScanPage::changed, this, &InternalsView::describe);
        connect(scan_, &ScanPage::sampleChosen, this, [this] { scanner_->want(scanRequest()); });
        connect(scan_, &ScanPage::headWanted, this, [this](const HeadPlace& place) {
            taps_->showHead(place);
            // From here one key leads back to the findings.
            pageChooser_->setFocus();
            showPage(Page::Pass);
        });
    }
    pageChooser_->setCurrent(static_cast<int>(page));
    if (experimenting) {
        pages_->setCurrentWidget(experiments_[page]);
        experiment()->present(drawn_);
    } else if (scanning) {
        pages_->setCurrentWidget(scan_);
        scanner_->want(scanRequest());
    } else if (page == Page::Map) {
        pages_->setCurrentWidget(map_);
        map_->present(drawn_);
    } else {
        pages_->setCurrentWidget(taps_);
    }
    describe();
}

ScanRequest InternalsView::scanRequest() const {
    ScanRequest request{.run = drawn_.run, .counterpart = counterparts_->counterpart()};
    std::ranges::copy_if(drawn_.scored.conditions.interventions, std::back_inserter(request.interventions),
                         [this](const Intervention& each) { return each.model == drawn_.run.model; });
    return scan_->completed(std::move(request));
}

QString InternalsView::scanVerdict() const {
    if (!scan_ || scanner_->state() != Scanner::State::Done || !scanRequest().isLike(scanner_->request())) {
        return {};
    }
    const Scan& scan = scanner_->result().own;
    const HeadHealth* head = scan.find(taps_->head().tap, taps_->head().layer, taps_->head().head);
    if (!head || head->rows == 0) {
        return {};
    }
    const std::vector<Finding> findings = scan.findings();
    const Finding* finding = findingOn(*head, findings);
    return tr(" In the scan: entropy %1%2.")
        .arg(viz::number(head->entropy, 3), finding ? ", " + flawName(finding->flaw).toLower() : QString());
}

void InternalsView::describe() {
    // While a new picture is on its way the former one stays, and so do its controls.
    const bool usable = seen_ && (isDrawn() || isLoading());
    articles_->setVisible(usable && pages_->currentWidget() == taps_ && taps_->hasPages());
    pageChooser_->setEnabled(usable);
    if (openWorkspace_) {
        against_->setHidden(isMapping() || experiment() != nullptr);
        counterparts_->setEnabled(usable && counterparts_->count() > 1);
        comparison_->setVisible(usable && pages_->currentWidget() == taps_ && seen_->other);
    }
    if (scan_) {
        scan_->sampleChooser()->setVisible(usable && isScanning());
    }
    if (isDrawn() && experiment() != nullptr) {
        setSentence(experiment()->sentence(), experiment()->subLine());
    } else if (isDrawn() && isMapping()) {
        setSentence(map_->sentence(), map_->subLine());
    } else if (isDrawn()) {
        setSentence(isScanning() ? scan_->sentence() : taps_->sentence(),
                    isScanning() ? scan_->subLine() : taps_->subLine() + scanVerdict());
    }
}

} // namespace newsglass::ui
