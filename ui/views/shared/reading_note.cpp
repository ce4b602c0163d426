#include "ui/views/shared/reading_note.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "viz/widgets/label.h"

namespace newsglass::ui {
namespace {

void popUp(QPushButton& opener, const QString& note) {
    constexpr int width = 460;
    auto* text = new QLabel(note);
    text->setObjectName("readingNote");
    text->setTextFormat(Qt::RichText);
    text->setWordWrap(true);
    // A label alone would not close on Esc.
    auto* popup = new QWidget(opener.parentWidget(), Qt::Popup);
    popup->setAccessibleName(opener.text());
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setAttribute(Qt::WA_NoMouseReplay);
    popup->setLayout(column(0));
    popup->layout()->addWidget(text);
    popup->ensurePolished();
    popup->resize(width, text->heightForWidth(width));
    const QWidget& window = *opener.window();
    popup->move(window.mapToGlobal(QPoint(window.width() - width - 16, 0)).x(),
                opener.mapToGlobal(QPoint(0, opener.height() + 8)).y());
    popup->show();
}

} // namespace

QPushButton* readingNoteButton(std::function<QString()> note) {
    auto* opener = button(QObject::tr("How to read this"), Look::Quiet);
    setLeadingIcon(*opener, "info");
    opener->setShortcut(QKeySequence::HelpContents);
    QObject::connect(opener, &QPushButton::clicked, opener,
                     [opener, note = std::move(note)] { popUp(*opener, note()); });
    return opener;
}

QLayout* screenHeading(viz::Label* sentence, std::function<QString()> note, QPushButton* exporter) {
    sentence->setObjectName("sentence");
    sentence->setMaximumLines(2);
    auto* heading = row(4);
    heading->addWidget(sentence, 1);
    heading->addSpacing(12);
    heading->addWidget(readingNoteButton(std::move(note)), 0, Qt::AlignTop);
    heading->addWidget(exporter, 0, Qt::AlignTop);
    return heading;
}

} // namespace newsglass::ui
