#include "ui/screens/audit/audit_screen.h"

#include "core/recommend/baselines.h"
#include "ui/export/export_button.h"
#include "ui/screens/audit/audit_report.h"
#include "ui/screens/audit/verdict_list.h"
#include "ui/views/shared/reading_note.h"
#include "ui/views/shared/view_controls.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/widgets/card.h"

#include <QShowEvent>
#include <QSpinBox>

namespace newsglass::ui {
namespace {

using State = AuditQueue::Entry::State;

QString howToRead() {
    return AuditScreen::tr(
        "<p>An explanation is faithful if the clicks that it puts first really move the result. For each "
        "impression’s first candidate, the audit takes clicks away in each method’s order and runs the model "
        "again.</p>"
        "<p><b>Deletion</b> removes the top 10, 20 … 100% of the clicks; the mean fall in advantage is the "
        "<b>comprehensiveness</b>. <b>Insertion</b> keeps only those; the mean fall is then the <b>sufficiency</b>, "
        "which is below zero when they do better without the rest.</p>"
        "<p>A method tells you something only if its <b>lead over a random order</b> has an interval clear of zero. "
        "Violet is attention: where the model looked. It is tested like the others, not taken for a cause.</p>"
        "<p><b>Untrained weights</b> repeats the explanation with a fresh copy of the model. What the two share comes "
        "from the words and their initial vectors, not from training.</p>"
        "<p><b>Planted causes</b> are known only in the demo, whose simulated readers follow stories.</p>"
        "<p>Advantages are in each model’s own units, so compare methods within a model, not across models.</p>");
}

VerdictList::Row rowOf(std::string_view model, const OpenWorkspace& workspace, const AuditQueue::Entry* entry) {
    const Run* active = workspace.activeRun(model);
    VerdictList::Row row{.model = std::string(model)};
    if (!active) {
        row.text =
            workspace.connectedModel(model) ? AuditScreen::tr("Not started.") : AuditScreen::tr("Not trained yet.");
        return row;
    }
    row.detail = runTitle(*active).mid(modelName(model).size()).trimmed();
    if (!entry) {
        row.text = AuditScreen::tr("Not audited yet.");
    } else if (entry->result) {
        row.text = viz::fromUtf8(verdictOf(*entry->result));
        row.isVerdict = true;
    } else if (entry->state == State::Running) {
        row.text = entry->note + "…";
        row.progress = entry->fraction;
    } else if (entry->state == State::Failed) {
        row.text = AuditScreen::tr("The audit failed. %1").arg(entry->note);
    } else {
        row.text = entry->state == State::Waiting ? AuditScreen::tr("Waiting its turn.")
                                                  : AuditScreen::tr("It has changed since it was audited.");
    }
    return row;
}

} // namespace

AuditScreen::AuditScreen(OpenWorkspace& openWorkspace, AuditQueue& queue)
    : openWorkspace_(openWorkspace),
      queue_(queue),
      nothingToAudit_(new Notice),
      sentence_(new viz::Label(viz::Type::Sentence)),
      subLine_(new viz::Label(viz::Type::Row, &viz::Theme::secondary)),
      sample_(new QSpinBox),
      run_(button({}, Look::Primary)),
      export_(exportButton(openWorkspace.records(), [this] { return exportable(); })),
      verdicts_(new VerdictList),
      evidence_(new QStackedWidget),
      noEvidence_(new Notice),
      report_(new AuditReport) {
    addWidget(nothingToAudit_);
    addWidget(makePage());

    connect(run_, &QPushButton::clicked, this, [this] {
        if (queue_.activity()) {
            queue_.cancel();
        } else {
            picked_ = chosenModels().front();
            queue_.start(chosenModels(), sample_->value());
        }
    });
    connect(verdicts_, &viz::Canvas::picked, this, [this](int row) {
        picked_ = verdicts_->rows().at(row).model;
        refresh();
    });
    connect(&openWorkspace, &OpenWorkspace::modelsChanged, this, &AuditScreen::makeChips);
    connect(&queue, &AuditQueue::changed, this, &AuditScreen::refresh);
    connect(&queue, &AuditQueue::progressed, this, &AuditScreen::showVerdicts);
    connect(&openWorkspace, &OpenWorkspace::datasetChanged, this, &AuditScreen::refresh);
    refresh();
}

void AuditScreen::showEvent(QShowEvent* event) {
    QStackedWidget::showEvent(event);
    if (!event->spontaneous()) {
        // Or the first button would get a focus ring.
        setFocus();
    }
}

void AuditScreen::makeChips() {
    for (const auto& [model, chip] : std::exchange(chips_, {})) {
        delete chip;
    }
    for (const std::string& model : openWorkspace_.models()) {
        auto* chip = chips_.emplace_back(model, button(viz::withoutShortcut(modelName(model)), Look::Chip)).second;
        chip->setAccessibleName(tr("Audit %1").arg(modelName(model)));
        // It is ticked once its model is trained.
        chip->setEnabled(false);
        connect(chip, &QPushButton::clicked, this, &AuditScreen::refresh);
        chipRow_->layout()->addWidget(chip);
    }
    if (std::ranges::count(openWorkspace_.models(), picked_) == 0) {
        picked_.clear();
    }
}

QLayout* AuditScreen::makeControls() {
    chipRow_->setLayout(row(6));
    makeChips();
    sample_->setAccessibleName(tr("Impressions to audit"));
    sample_->setRange(fewestCases, 10'000);
    sample_->setSingleStep(10);
    sample_->setValue(50);
    run_->setMinimumWidth(140);

    auto* controls = row(8);
    controls->addWidget(labelled(tr("Models"), chipRow_));
    controls->addWidget(labelled(tr("Impressions"), sample_));
    controls->addWidget(run_);
    controls->addStretch();
    return controls;
}

QWidget* AuditScreen::makePage() {
    auto* card = new viz::Card(tr("Verdicts"), tr("Choose one to see its evidence"));
    card->addCanvas(verdicts_);
    card->setMaximumWidth(520);
    evidence_->addWidget(noEvidence_);
    evidence_->addWidget(report_);
    evidence_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* body = row(viz::metric::cardGap);
    body->addWidget(card, 29);
    body->addWidget(evidence_, 71);

    auto* layout = column(0, {16, 12, 16, 12});
    layout->addLayout(screenHeading(sentence_, howToRead, export_));
    layout->addWidget(subLine_);
    layout->addSpacing(10);
    layout->addLayout(makeControls());
    layout->addSpacing(12);
    layout->addLayout(body, 1);
    auto* page = new QWidget;
    page->setLayout(layout);
    return page;
}

std::vector<std::string> AuditScreen::chosenModels() const {
    std::vector<std::string> models;
    for (const auto& [model, chip] : chips_) {
        if (chip->isChecked()) {
            models.push_back(model);
        }
    }
    return models;
}

void AuditScreen::refresh() {
    emit evidenceChanged();
    bool anyTrained = false;
    for (const auto& [model, chip] : chips_) {
        const bool usable = openWorkspace_.activeRun(model) != nullptr;
        const bool trained = usable && !isBaseline(model);
        if (usable != chip->isEnabled()) {
            chip->setEnabled(usable);
            chip->setChecked(trained);
        }
        if (trained && picked_.empty()) {
            picked_ = model;
        }
        anyTrained = anyTrained || trained;
    }
    setCurrentIndex(anyTrained ? 1 : 0);
    if (!openWorkspace_.dataset()) {
        nothingToAudit_->say(tr("There is nothing to audit yet."), tr("Add data"),
                             [this] { emit screenWanted(Screen::Data); });
    } else if (!anyTrained && std::ranges::any_of(openWorkspace_.models(), isConnectedName)) {
        nothingToAudit_->say(tr("A connected model is audited once you have started it, in Explore."),
                             tr("Go to Explore"), [this] { emit screenWanted(Screen::Explore); });
    } else if (!anyTrained) {
        nothingToAudit_->say(tr("An audit tests a trained model’s explanations, and no model is trained yet."),
                             tr("Train models"), [this] { emit screenWanted(Screen::Train); });
    } else {
        const bool busy = queue_.activity().has_value();
        run_->setText(busy ? tr("Cancel the audit") : tr("Run the audit"));
        run_->setEnabled(busy || !chosenModels().empty());
        showSentence();
        showVerdicts();
        showEvidence();
    }
}

void AuditScreen::showSentence() {
    std::vector<const Audit*> audits;
    for (const std::string& model : openWorkspace_.models()) {
        if (const auto* entry = queue_.entry(model);
            entry && entry->result && entry->result->impressions >= fewestCases) {
            audits.push_back(&*entry->result);
        }
    }
    const auto passing = [&](Method method) {
        QStringList names;
        for (const Audit* audit : audits) {
            if (const MethodAudit* tested = audit->find(method); tested && tested->overRandom.low > 0) {
                names.append(viz::fromUtf8(audit->model));
            }
        }
        if (names.size() == std::ssize(audits) && names.size() > 2) {
            return tr("for all %1 audited models").arg(names.size());
        }
        return names.isEmpty() ? tr("for no audited model") : tr("for %1").arg(viz::listed(names));
    };
    const QString shapley = passing(Method::Shapley);
    if (const QString attention = passing(Method::Attention); audits.empty()) {
        sentence_->setText(tr("Can the explanations be trusted on this data?"));
    } else if (std::ranges::none_of(audits, [](const Audit* audit) { return audit->find(Method::Attention); })) {
        sentence_->setText(tr("Shapley values clearly beat a random order %1.").arg(shapley));
    } else if (attention == shapley) {
        sentence_->setText(tr("Shapley values and attention clearly beat a random order %1.").arg(shapley));
    } else {
        sentence_->setText(
            tr("Shapley values clearly beat a random order %1; attention does so %2.").arg(shapley, attention));
    }
    subLine_->setText(tr("The audit takes clicks away in each method’s order and re-runs the model, on impressions "
                         "spread evenly over the %1 split.")
                          .arg(viz::fromUtf8(queue_.split())));
}

void AuditScreen::showVerdicts() {
    std::vector<VerdictList::Row> rows;
    for (const std::string& model : openWorkspace_.models()) {
        if (const auto* entry = queue_.entry(model); entry || !isBaseline(model)) {
            rows.push_back(rowOf(model, openWorkspace_, entry));
        }
    }
    verdicts_->setRows(std::move(rows), picked_);
}

const AuditQueue::Entry* AuditScreen::evidence() const {
    const auto* entry = queue_.entry(picked_);
    return entry && entry->result ? entry : nullptr;
}

void AuditScreen::showEvidence() {
    const auto* entry = queue_.entry(picked_);
    const QString name = modelName(picked_);
    export_->setEnabled(entry && entry->result);
    evidence_->setCurrentIndex(entry && entry->result ? 1 : 0);
    if (entry && entry->result) {
        report_->draw(*entry->result, entry->run);
    } else if (!openWorkspace_.activeRun(picked_) && openWorkspace_.connectedModel(picked_)) {
        noEvidence_->say(tr("%1 is audited once you have started it: click its column in Explore.").arg(name),
                         tr("Go to Explore"), [this] { emit screenWanted(Screen::Explore); });
    } else if (!openWorkspace_.activeRun(picked_)) {
        noEvidence_->say(tr("%1 is not trained yet.").arg(name), tr("Train models"),
                         [this] { emit screenWanted(Screen::Train); });
    } else if (entry && entry->isOpen()) {
        noEvidence_->sayBusy(tr("The evidence for %1 appears here when its audit ends. Explore and Train stay free "
                                "meanwhile.")
                                 .arg(name));
    } else {
        const QString reason =
            !entry
                ? tr("%1 is not audited yet. That takes from a tenth of a second to a few seconds for each impression.")
                      .arg(name)
            : entry->state == State::Failed ? tr("%1 could not be audited. %2").arg(name, entry->note)
                                            : tr("%1 has changed, so its audit was dropped.").arg(name);
        noEvidence_->say(reason, queue_.activity() ? QString() : tr("Audit %1 alone").arg(name),
                         [this] { queue_.start({picked_}, sample_->value()); });
    }
}

Exportable AuditScreen::exportable() const {
    const AuditQueue::Entry& entry = *queue_.entry(picked_);
    const QString subject = tr("Audit of %1 on %2 of the %3 split")
                                .arg(runTitle(entry.run), viz::counted(entry.result->impressions, "impression"),
                                     viz::fromUtf8(entry.split));
    return {*currentWidget(), creditsFor(*openWorkspace_.dataset(), subject), "audit-" + picked_};
}

} // namespace newsglass::ui
