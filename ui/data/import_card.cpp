#include "ui/data/import_card.h"

#include "ui/wording.h"

#include <QDir>
#include <QLineEdit>

namespace newsglass::ui {
namespace {

std::filesystem::path typedPath(const QLineEdit& field) {
    const auto text = field.text().trimmed();
    return toPath(text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text);
}

} // namespace

ImportCard::ImportCard(Workbench& workbench, FileJobs& files)
    : Card(tr("Import a click log")),
      workbench_(workbench),
      files_(files),
      destination_(paragraph()),
      problem_(problemLabel()),
      stage_(ui::caption()),
      progress_(progressBar(tr("Import"))),
      import_(button({}, Look::Primary)),
      cancel_(button(tr("Cancel"))) {
    body()->addWidget(
        paragraph(tr("A folder in MIND's format holds news.tsv and behaviors.tsv, or a folder of them for "
                     "each split. Choose it below, or drop it on this screen.")));
    folder_ = addPathField(tr("MIND folder"), tr("Such as MINDsmall"), FileKind::Folder);
    vectors_ = addPathField(tr("Word vectors"), tr("Optional, in GloVe's text format"), FileKind::Vectors);
    auto* fallback = paragraph(tr("Without a file, vectors are computed from the articles."));
    fallback->setFont(viz::font(viz::Type::Caption));
    stage_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* actions = row(8, {0, 4, 0, 6});
    actions->addWidget(import_);
    actions->addWidget(cancel_);
    actions->addStretch();
    body()->addWidget(fallback);
    body()->addSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{destination_, problem_, stage_, progress_}) {
        body()->addWidget(part);
    }
    body()->addLayout(actions);

    connect(import_, &QPushButton::clicked, this, &ImportCard::import);
    connect(cancel_, &QPushButton::clicked, this, [this] { files_.activity()->cancel(); });
    connect(&files, &FileJobs::failed, this, [this](FileJobs::Kind kind, const QString& message) {
        if (kind == FileJobs::Kind::Import) {
            setProblem(*problem_, tr("Nothing was imported. %1").arg(message));
        }
    });
    connect(&files, &FileJobs::changed, this, &ImportCard::refresh);
    connect(&workbench, &Workbench::datasetChanged, this, &ImportCard::refresh);
    refresh();
}

void ImportCard::take(const QString& path) {
    const QFileInfo dropped(path);
    if (dropped.isDir()) {
        folder_->setText(path);
    } else if (dropped.suffix() == "tsv") {
        folder_->setText(dropped.path());
    } else {
        vectors_->setText(path);
    }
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
    body()->addSpacing(6);
    body()->addWidget(new viz::Label(viz::Type::Control, &viz::Theme::ink, name));
    body()->addLayout(line);

    connect(browse, &QPushButton::clicked, this, [=, this] {
        askForFile(this, kind, name, typedPath(*field),
                   [field](const std::filesystem::path& path) { field->setText(fromPath(path)); });
    });
    connect(field, &QLineEdit::textChanged, this, [this] { setProblem(*problem_, {}); });
    connect(field, &QLineEdit::returnPressed, import_, &QPushButton::click);
    return field;
}

void ImportCard::import() {
    const auto folder = typedPath(*folder_);
    if (folder.empty()) {
        setProblem(*problem_, tr("Choose a MIND folder first."));
        folder_->setFocus();
        return;
    }
    setProblem(*problem_, {});
    const auto start = [this, folder, vectors = typedPath(*vectors_)](const std::filesystem::path& file) {
        files_.importMind(file, folder, vectors.empty() ? std::nullopt : std::optional(vectors));
    };
    if (workbench_.dataset()) {
        const auto name = QDir(fromPath(folder)).dirName() + ".newsglass";
        askForFile(this, FileKind::NewWorkspace, tr("Name a workspace for this data"), toPath(name), start);
    } else {
        start(workbench_.file());
    }
}

void ImportCard::refresh() {
    const auto& activity = files_.activity();
    const bool full = workbench_.dataset().has_value();
    destination_->setText(tr("A workspace holds one dataset, so this one goes into a new file."));
    destination_->setVisible(full);
    import_->setText(full ? tr("Import into a new workspace…") : tr("Import"));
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
