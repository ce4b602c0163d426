#include "ui/screens/data/import_card.h"

#include "core/text/language/hub.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>

namespace newsglass::ui {
namespace {

/// What a language model is used for, in the order of its list box.
enum ModelUse { Unused, WordsAndGraph, GraphOnly };

std::filesystem::path typedPath(const QLineEdit& field) {
    const auto text = field.text().trimmed();
    return toPath(text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text);
}

} // namespace

ImportCard::ImportCard(OpenWorkspace& openWorkspace, FileJobs& files, PlanPane& plan)
    : Card(tr("Import a click log")),
      openWorkspace_(openWorkspace),
      files_(files),
      plan_(plan),
      modelUse_(new QComboBox),
      sources_(paragraph()),
      problem_(problemLabel()),
      stage_(ui::caption()),
      progress_(progressBar(tr("Import"))),
      import_(button({}, Look::Primary)),
      add_(button(tr("Add to this one"))),
      cancel_(button(tr("Cancel"))) {
    body()->addWidget(paragraph(tr("MIND, EB-NeRD, or your own tables of articles and events in CSV, TSV, JSON "
                                   "or Parquet. Choose a folder or an archive, or drop it on this screen.")));
    addHeading(tr("Click log"));
    log_ = addPathField(tr("Click log"), tr("A folder, a zip or a table"), FileKind::Log);
    addHeading(tr("Word vectors"));
    vectors_ = addPathField(tr("Word vectors"), tr("Optional, in GloVe's text format"), FileKind::Vectors);
    addLanguageChoice();
    sources_->setFont(viz::font(viz::Type::Caption));
    stage_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    add_->setToolTip(tr("Adds what this workspace does not have yet, as a new split"));

    auto* actions = row(8, {0, 4, 0, 6});
    actions->addWidget(import_);
    actions->addWidget(add_);
    actions->addWidget(cancel_);
    actions->addStretch();
    body()->addWidget(sources_);
    body()->addSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{problem_, stage_, progress_}) {
        body()->addWidget(part);
    }
    body()->addLayout(actions);

    connect(import_, &QPushButton::clicked, this, &ImportCard::import);
    connect(add_, &QPushButton::clicked, this, [this] {
        if (requireLog()) {
            plan_.stopChecking();
            files_.addLog(typedPath(*log_), plan_.options());
        }
    });
    connect(log_, &QLineEdit::textChanged, this, [this] { emit logChanged(typedPath(*log_)); });
    connect(&files, &FileJobs::finished, this, [this](FileJobs::Kind kind) {
        if (kind == FileJobs::Kind::Import) {
            log_->clear();
        }
    });
    auto* outcome = paragraph(); // Of the latest addition.
    outcome->hide();
    body()->addWidget(outcome);
    connect(log_, &QLineEdit::textChanged, outcome, &QWidget::hide);
    connect(&files, &FileJobs::added, this, [this, outcome](const QString& text) {
        log_->clear();
        outcome->setText(text);
        outcome->show();
    });
    connect(cancel_, &QPushButton::clicked, this, [this] { files_.activity()->cancel(); });
    connect(&files, &FileJobs::failed, this, [this](FileJobs::Kind kind, const QString& message) {
        if (kind == FileJobs::Kind::Import || kind == FileJobs::Kind::Add) {
            setProblem(*problem_, tr("Nothing was imported. %1").arg(message));
            plan_.replan();
        }
    });
    connect(&files, &FileJobs::changed, this, &ImportCard::refresh);
    connect(&openWorkspace, &OpenWorkspace::datasetChanged, this, &ImportCard::refresh);
    refresh();
}

void ImportCard::take(const QStringList& paths) {
    int logs = 0;
    for (const QString& path : paths) {
        if (const QFileInfo dropped(path);
            dropped.isFile() && path.contains(QRegularExpression(R"(\.(txt|vec)(\.(gz|bz2|xz|zst))?$)"))) {
            vectors_->setText(path);
        } else if (QFileInfo::exists(path + "/model.safetensors")) {
            model_->setText(path);
            modelUse_->setCurrentIndex(std::max<int>(modelUse_->currentIndex(), WordsAndGraph));
        } else {
            log_->setText(++logs == 1 ? path : dropped.path());
        }
    }
}

void ImportCard::addHeading(const QString& name, QWidget* beside) {
    auto* line = row(8, {0, 6, 0, 0});
    line->addWidget(new viz::Label(viz::Type::Control, &viz::Theme::ink, name));
    if (beside != nullptr) {
        line->addWidget(beside, 1);
    }
    body()->addLayout(line);
}

QLineEdit* ImportCard::addPathField(const QString& name, const QString& example, FileKind kind) {
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    field->setPlaceholderText(example);
    field->setAcceptDrops(false); // It would take a dropped file as the text of its URL.
    auto* browse = button(tr("Choose…"));
    browse->setAccessibleName(tr("Choose: %1").arg(name));
    auto* line = row(8);
    line->addWidget(field, 1);
    line->addWidget(browse);
    auto* both = new QWidget;
    both->setLayout(line);
    body()->addWidget(both);

    const auto ask = [=, this](FileKind wanted) {
        askForFile(this, wanted, name, typedPath(*field),
                   [field](const std::filesystem::path& path) { field->setText(fromPath(path)); });
    };
    if (kind == FileKind::Log) {
        QMenu* menu = addMenu(*browse);
        menu->addAction(tr("A folder…"), this, [ask] { ask(FileKind::Folder); });
        menu->addAction(tr("A zip or a table…"), this, [ask] { ask(FileKind::Log); });
    } else {
        connect(browse, &QPushButton::clicked, this, [=] { ask(kind); });
    }
    connect(field, &QLineEdit::textChanged, this, [this] { setProblem(*problem_, {}); });
    connect(field, &QLineEdit::returnPressed, import_, &QPushButton::click);
    return field;
}

void ImportCard::addLanguageChoice() {
    modelUse_->setAccessibleName(tr("Language model"));
    modelUse_->addItems({tr("None"), tr("For words and DIGAT"), tr("For DIGAT only")});
    addHeading(tr("Language model"), modelUse_);
    model_ = addPathField(tr("Name or folder of the model"), tr("A name or a folder"), FileKind::Folder);
    model_->setText(viz::fromUtf8(language::defaultModel));
    connect(modelUse_, &QComboBox::currentIndexChanged, this, &ImportCard::describeSources);
    for (QLineEdit* field : {vectors_, model_}) {
        connect(field, &QLineEdit::textChanged, this, &ImportCard::describeSources);
    }
    describeSources();
}

std::optional<LanguageChoice> ImportCard::languageChoice() const {
    if (modelUse_->currentIndex() == Unused) {
        return std::nullopt;
    }
    return LanguageChoice{typedPath(*model_), modelUse_->currentIndex() == WordsAndGraph};
}

void ImportCard::describeSources() {
    const auto choice = languageChoice();
    QString text = tr("Word vectors are computed from the articles.");
    if (!typedPath(*vectors_).empty()) {
        text = tr("Word vectors come from the file.");
    } else if (choice && choice->forWords) {
        text = tr("Word vectors come from the model.");
    }
    if (choice && !QFileInfo(fromPath(choice->source)).isDir()) {
        text += " " + tr("Importing fetches a named model from Hugging Face, once.");
    }
    sources_->setText(text);
    model_->parentWidget()->setVisible(choice.has_value());
}

bool ImportCard::requireLog() {
    const bool chosen = !typedPath(*log_).empty();
    setProblem(*problem_, chosen ? QString() : tr("Choose a click log first."));
    if (!chosen) {
        log_->setFocus();
    }
    return chosen;
}

void ImportCard::import() {
    if (!requireLog()) {
        return;
    }
    if (const auto choice = languageChoice(); choice && choice->source.empty()) {
        setProblem(*problem_, tr("Name a language model, or choose None."));
        model_->setFocus();
        return;
    }
    const auto log = typedPath(*log_);
    const auto start = [this, log, vectors = typedPath(*vectors_)](const std::filesystem::path& file) {
        plan_.stopChecking();
        files_.importLog(file, log, plan_.options(), vectors.empty() ? std::nullopt : std::optional(vectors),
                         languageChoice());
    };
    if (openWorkspace_.dataset()) {
        const auto name = QFileInfo(QDir(fromPath(log)).dirName()).baseName() + ".newsglass";
        askForFile(this, FileKind::NewWorkspace, tr("Name a workspace for this data"), toPath(name), start);
    } else {
        start(openWorkspace_.file());
    }
}

void ImportCard::refresh() {
    const auto& activity = files_.activity();
    const bool full = openWorkspace_.dataset().has_value();
    add_->setVisible(full && !activity);
    import_->setText(full ? tr("New workspace…") : tr("Import"));
    import_->setEnabled(!activity);
    cancel_->setVisible(activity && activity->cancel);
    stage_->setVisible(activity.has_value());
    progress_->setVisible(activity.has_value());
    if (activity) {
        stage_->setText(activity->title);
        setProgress(*progress_, activity->fraction);
    }
}

} // namespace newsglass::ui
