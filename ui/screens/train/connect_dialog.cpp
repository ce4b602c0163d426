#include "ui/screens/train/connect_dialog.h"

#include "core/recommend/connected/connected.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/widgets/segmented_control.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QSpinBox>

namespace newsglass::ui {

using Kind = connected::Connection::Kind;

ConnectDialog::ConnectDialog(OpenWorkspace& openWorkspace, QWidget* parent)
    : QDialog(parent),
      openWorkspace_(openWorkspace),
      form_(new QWidget),
      name_(new QLineEdit("mine")),
      kind_(
          new viz::SegmentedControl(tr("Kind of model"), {tr("Python function"), tr("Program"), tr("HTTP endpoint")})),
      target_(new QLineEdit),
      browse_(button(tr("Choose…"))),
      extraName_(paragraph()),
      extra_(new QLineEdit),
      history_(new QSpinBox),
      destination_(paragraph()),
      problem_(problemLabel()),
      verdicts_(paragraph()),
      progress_(progressBar(tr("Checking the model"))),
      connect_(button(tr("Connect and check"), Look::Primary)),
      explore_(button(tr("Explore it"), Look::Primary)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Connect a model of your own"));
    resize(680, 600);
    form_->setLayout(makeForm());
    verdicts_->setAccessibleName(tr("Checks"));
    problem_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* said = new QWidget;
    auto* lines = column(10);
    for (QLabel* label : {destination_, problem_, verdicts_}) {
        lines->addWidget(label);
    }
    lines->addStretch();
    said->setLayout(lines);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(said);

    auto* close = button(tr("Close"));
    auto* buttons = row(8);
    buttons->addWidget(progress_, 1);
    buttons->addStretch();
    for (QPushButton* each : {close, connect_, explore_}) {
        buttons->addWidget(each);
    }
    connect_->setDefault(true);
    auto* layout = column(14, {20, 18, 20, 16});
    layout->addWidget(form_);
    layout->addWidget(scroller, 1);
    layout->addLayout(buttons);
    setLayout(layout);

    for (QLineEdit* field : {name_, target_, extra_}) {
        connect(field, &QLineEdit::textChanged, this, &ConnectDialog::describe);
    }
    connect(history_, &QSpinBox::valueChanged, this, &ConnectDialog::describe);
    connect(kind_, &viz::SegmentedControl::chosen, this, [this] {
        extra_->clear();
        describe();
    });
    connect(browse_, &QPushButton::clicked, this, [this] {
        askForFile(this, FileKind::Python, tr("The file with your function"), {},
                   [this](const std::filesystem::path& file) { target_->setText(fromPath(file) + ":score"); });
    });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(connect_, &QPushButton::clicked, this, &ConnectDialog::check);
    connect(explore_, &QPushButton::clicked, this, [this] {
        emit exploreWanted(name_->text().trimmed().toStdString());
        accept();
    });
    progress_->hide();
    describe();
    target_->setFocus();
}

QLayout* ConnectDialog::makeForm() {
    history_->setRange(1, connected::Connection().history);
    history_->setValue(history_->maximum());
    history_->setToolTip(viz::plainTooltip(
        tr("If the model reads only the latest clicks, say how many: explanations are then faster.")));
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(8);
    grid->setColumnStretch(1, 1);
    const auto addRow = [grid](int line, QLabel* label, QWidget* control, Qt::Alignment alignment = {}) {
        label->setWordWrap(false);
        control->setAccessibleName(control->accessibleName().isEmpty() ? label->text() : control->accessibleName());
        grid->addWidget(label, line, 0);
        grid->addWidget(control, line, 1, alignment);
    };
    addRow(0, paragraph(tr("It is a")), kind_, Qt::AlignLeft);
    addRow(1, paragraph(tr("Where")), target_);
    grid->addWidget(browse_, 1, 2);
    addRow(2, extraName_, extra_);
    addRow(3, paragraph(tr("Clicks it reads")), history_, Qt::AlignLeft);
    addRow(4, paragraph(tr("Call it")), name_, Qt::AlignLeft);
    return grid;
}

Kind ConnectDialog::kind() const {
    return static_cast<Kind>(kind_->current());
}

connected::Connection ConnectDialog::connection() const {
    connected::Connection wanted{
        .kind = kind(), .target = target_->text().trimmed().toStdString(), .history = history_->value()};
    (kind() == Kind::Python ? wanted.interpreter
     : kind() == Kind::Url  ? wanted.tokenVariable
                            : wanted.folder) = extra_->text().trimmed().toStdString();
    return completed(std::move(wanted));
}

void ConnectDialog::describe() {
    struct Words {
        QString example;
        QString extra;
        QString extraExample;
    };
    const std::array all{
        Words{"my.py:score", tr("Interpreter"), "python3"},
        Words{tr("A shell command that speaks JSON Lines"), tr("Start it in"), tr("The present folder")},
        Words{"http://localhost:8080/v2/models/ranker/infer", tr("Token from"),
              tr("The name of an environment variable, if it needs a bearer token")}};
    const Words& words = all.at(kind_->current());
    target_->setPlaceholderText(words.example);
    extraName_->setText(words.extra);
    extra_->setAccessibleName(words.extra);
    extra_->setPlaceholderText(words.extraExample);
    browse_->setVisible(kind() == Kind::Python);
    explore_->hide();
    connect_->show();
    verdicts_->clear();
    setProblem(*problem_, {});
    try {
        const bool replaces = openWorkspace_.connectedModel(name_->text().trimmed().toStdString()) != nullptr;
        destination_->setText(
            viz::fromUtf8(destinationOf(connection())) + tr(" Nothing is sent before you press the button.") +
            (replaces ? tr(" It takes the place of the model of that name, whose stored results go.") : QString()));
        connect_->setText(replaces ? tr("Replace and check") : tr("Connect and check"));
        connect_->setEnabled(true);
    } catch (const Error& incomplete) {
        destination_->setText(viz::fromUtf8(incomplete.what()));
        connect_->setEnabled(false);
    }
}

void ConnectDialog::check() {
    describe();
    if (!connect_->isEnabled()) {
        return;
    }
    Job job = jobOf(
        [name = name_->text().trimmed().toStdString(), wanted = connection()](JobContext& context) {
            const Workspace& workspace = context.client.workspace();
            return connected::recordOf(workspace, connected::connect(workspace, name, wanted, context.progress)).traits;
        },
        [this](const connected::Traits& traits) { showVerdicts(traits); },
        [this](const QString& message) {
            setBusy(false);
            setProblem(*problem_, message);
        });
    job.progressed = [this](const QString& /*stage*/, double fraction) { setProgress(*progress_, fraction); };
    openWorkspace_.explaining().add(this, std::move(job));
    setBusy(true);
}

void ConnectDialog::showVerdicts(const connected::Traits& traits) {
    setBusy(false);
    openWorkspace_.refresh();
    QStringList failed;
    QStringList others;
    for (const connected::Verdict& verdict : traits.verdicts) {
        const QString text = viz::fromUtf8(verdict.text).section('\n', 0, 0);
        verdict.passed == false ? failed << text : others << (verdict.passed ? "✓  " : "–  ") + text;
    }
    others << QString();
    for (const connected::Verdict& ability : traits.abilities()) {
        others << viz::fromUtf8(ability.text);
    }
    destination_->setText(failed.isEmpty() ? tr("It is connected, and no check failed.")
                                           : tr("It is connected, but you should know this:"));
    setProblem(*problem_, failed.join("\n\n"));
    verdicts_->setText(others.join('\n'));
    connect_->hide();
    explore_->show();
    explore_->setFocus();
}

void ConnectDialog::setBusy(bool busy) {
    form_->setEnabled(!busy);
    connect_->setEnabled(!busy);
    setProgress(*progress_, {});
    progress_->setVisible(busy);
}

} // namespace newsglass::ui
