#include "ui/screens/data/erase_card.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "viz/widgets/card.h"

#include <QLineEdit>

namespace newsglass::ui {

QWidget* makeEraseCard(FileJobs& files) {
    auto* card = new viz::Card(FileJobs::tr("Erase a reader"));
    auto* reader = new QLineEdit;
    reader->setAccessibleName(FileJobs::tr("Reader to erase"));
    reader->setPlaceholderText(FileJobs::tr("Their id"));
    auto* erase = button(FileJobs::tr("Erase…"));
    erase->setEnabled(false);
    auto* problem = problemLabel();
    auto* line = row(8, {0, 0, 0, 6});
    line->addWidget(reader, 1);
    line->addWidget(erase);
    card->body()->addLayout(line);
    card->addContent(problem, 0);

    QObject::connect(reader, &QLineEdit::textChanged, card, [=](const QString& text) {
        erase->setEnabled(!text.trimmed().isEmpty());
        setProblem(*problem, {});
    });
    QObject::connect(reader, &QLineEdit::returnPressed, erase, &QPushButton::click);
    QObject::connect(erase, &QPushButton::clicked, card, [=, &files] {
        const QString id = reader->text().trimmed();
        files.planErasure(id.toStdString(), [card = QPointer(card), id, &files](const QString& losses) {
            if (card) {
                askFirst(card, FileJobs::tr("Erase reader %1? This cannot be undone.\n\n%2").arg(id, losses.trimmed()),
                         FileJobs::tr("Erase for good"), [&files, id] { files.eraseReader(id.toStdString()); });
            }
        });
    });
    QObject::connect(&files, &FileJobs::failed, card, [problem](FileJobs::Kind kind, const QString& message) {
        if (kind == FileJobs::Kind::Erase) {
            setProblem(*problem, message);
        }
    });
    return card;
}

} // namespace newsglass::ui
