#include "ui/widgets/dialogs.h"

#include "ui/widgets/wording.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

namespace newsglass::ui {
namespace {

QMessageBox* plainBox(QWidget* parent, const QString& text, QMessageBox::StandardButton button) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, "Newsglass", {}, button, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->button(button)->setIcon({});
    box->setEscapeButton(button); // Beside a second button, Qt would not let the box be closed.
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setText(text);
    return box;
}

} // namespace

void askForFile(QWidget* parent, FileKind kind, const QString& title, const std::filesystem::path& suggestion,
                std::function<void(const std::filesystem::path&)> chosen) {
    auto* dialog = new QFileDialog(parent, title, fromPath(suggestion));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const auto workspaces = QObject::tr("Newsglass workspaces (*.newsglass)");
    const auto anyFile = QObject::tr("All files (*)");
    switch (kind) {
    case FileKind::Workspace:
        dialog->setFileMode(QFileDialog::ExistingFile);
        dialog->setNameFilters({workspaces, anyFile});
        break;
    case FileKind::NewWorkspace:
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setNameFilter(workspaces);
        dialog->setDefaultSuffix("newsglass");
        // A workspace is never replaced, so the dialog must not offer to.
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        break;
    case FileKind::Export: {
        const QString suffix = fromPath(suggestion.extension()).mid(1);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setNameFilter(QObject::tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
        dialog->setDefaultSuffix(suffix);
        break;
    }
    case FileKind::Folder:
        dialog->setFileMode(QFileDialog::Directory);
        break;
    case FileKind::Log:
        dialog->setFileMode(QFileDialog::ExistingFile);
        dialog->setNameFilters({QObject::tr("Tables and archives (*.csv *.tsv *.jsonl *.ndjson *.json *.parquet "
                                            "*.feather *.zip *.tar *.tgz *.7z *.gz *.bz2 *.xz *.zst)"),
                                anyFile});
        break;
    case FileKind::Vectors:
        dialog->setFileMode(QFileDialog::ExistingFile);
        dialog->setNameFilters({QObject::tr("Word vectors (*.txt *.vec)"), anyFile});
        break;
    case FileKind::Weights:
        dialog->setFileMode(QFileDialog::ExistingFile);
        dialog->setNameFilters({QObject::tr("Weights (*.safetensors)"), anyFile});
        break;
    case FileKind::Python:
        dialog->setFileMode(QFileDialog::ExistingFile);
        dialog->setNameFilters({QObject::tr("Python (*.py)"), anyFile});
        break;
    case FileKind::Predictions:
        dialog->setFileMode(QFileDialog::ExistingFile);
        dialog->setNameFilters({QObject::tr("Predictions (*.txt)"), anyFile});
        break;
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=, chosen = std::move(chosen)](const QString& file) {
        if (kind == FileKind::NewWorkspace && QFileInfo::exists(file)) {
            showProblem(parent, QObject::tr("%1 already exists. Choose a new name.").arg(file));
        } else {
            chosen(toPath(file));
        }
    });
    dialog->open();
}

void showProblem(QWidget* parent, const QString& message) {
    // One fault, such as a full disk, may fail many jobs.
    if (std::ranges::none_of(parent->window()->findChildren<QMessageBox*>(),
                             [&](const QMessageBox* box) { return box->isVisible() && box->text() == message; })) {
        plainBox(parent, message, QMessageBox::Ok)->open();
    }
}

void showReceipt(QWidget* parent, const QString& receipt) {
    QMessageBox* box = plainBox(parent, receipt, QMessageBox::Ok);
    QObject::connect(box->addButton(QObject::tr("Copy and close"), QMessageBox::ActionRole), &QPushButton::clicked,
                     parent, [receipt] { QGuiApplication::clipboard()->setText(receipt); });
    box->open();
}

void askFirst(QWidget* parent, const QString& question, const QString& action, std::function<void()> confirmed) {
    QMessageBox* box = plainBox(parent, question, QMessageBox::Cancel);
    QObject::connect(box->addButton(action, QMessageBox::DestructiveRole), &QPushButton::clicked, parent,
                     std::move(confirmed));
    box->setDefaultButton(QMessageBox::Cancel);
    box->open();
}

void askForName(QWidget* parent, const QString& title, const QString& suggestion,
                std::function<void(const QString&)> named) {
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(title);
    dialog->setTextValue(suggestion);
    auto* field = dialog->findChild<QLineEdit*>();
    field->setAccessibleName(QObject::tr("Name"));
    field->setMaxLength(80);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, [named = std::move(named)](const QString& text) {
        if (!text.simplified().isEmpty()) {
            named(text.simplified());
        }
    });
    dialog->open();
}

void showWritten(QWidget* parent, const std::filesystem::path& file, std::function<void()> open) {
    QMessageBox* box = plainBox(parent, QObject::tr("Wrote %1.").arg(fromPath(file)), QMessageBox::Ok);
    QObject::connect(box->addButton(QObject::tr("Open it"), QMessageBox::ActionRole), &QPushButton::clicked, parent,
                     std::move(open));
    box->open();
}

} // namespace newsglass::ui
