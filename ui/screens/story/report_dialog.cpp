#include "ui/screens/story/report_dialog.h"

#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QDialog>
#include <QPlainTextEdit>

namespace newsglass::ui {

void askAboutReport(QWidget* parent, bool mayBeTechnical, const std::function<void(const ReportChoice&)>& chosen) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("One-page report"));
    auto* note = new QPlainTextEdit;
    note->setAccessibleName(QObject::tr("Analyst’s note"));
    note->setPlaceholderText(QObject::tr("Your note, if any: what should the editor make of this?"));
    note->setTabChangesFocus(true);
    auto* technical = new QCheckBox(QObject::tr("The technical page: this tab as it stands"));

    auto* cancel = button(QObject::tr("Cancel"));
    QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    auto* buttons = row(8);
    buttons->addStretch();
    buttons->addWidget(cancel);
    for (const Format format : {Format::Html, Format::Pdf}) {
        auto* write = button(QObject::tr("Write %1…").arg(extensionOf(format).toUpper()),
                             format == Format::Pdf ? Look::Primary : Look::Plain);
        write->setDefault(format == Format::Pdf);
        buttons->addWidget(write);
        QObject::connect(write, &QPushButton::clicked, dialog, [=] {
            const ReportChoice choice{note->toPlainText().trimmed(), technical->isChecked(), format};
            dialog->accept();
            chosen(choice);
        });
    }
    auto* layout = column(10, {16, 14, 16, 14});
    layout->addWidget(paragraph(QObject::tr("A page for an editor: the question, the answer in plain words, your note, "
                                            "how sure it is and whose model it describes.")));
    layout->addWidget(note);
    layout->addWidget(technical);
    layout->addLayout(buttons);
    dialog->setLayout(layout);
    technical->setVisible(mayBeTechnical);
    dialog->resize(460, 270);
    dialog->open();
}

} // namespace newsglass::ui
