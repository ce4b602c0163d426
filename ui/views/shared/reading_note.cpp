#include "ui/views/shared/reading_note.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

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

} // namespace newsglass::ui
