#include "ui/screens/story/caption_editor.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/popover.h"
#include "viz/canvas/text.h"

#include <QFrame>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace newsglass::ui {

CaptionEditor::CaptionEditor(Story& story) : title_(new QLineEdit), note_(new QPlainTextEdit) {
    title_->setAccessibleName(tr("Title"));
    title_->setPlaceholderText(tr("Title"));
    title_->setMaxLength(200);
    note_->setAccessibleName(tr("Note"));
    note_->setPlaceholderText(tr("What should the audience see here?"));
    note_->setTabChangesFocus(true);
    note_->setFixedHeight(132);
    setLayout(column(6));
    layout()->addWidget(title_);
    layout()->addWidget(note_);
    setFocusProxy(note_);

    const auto save = [this, &story] { story.reword(id_, title_->text(), note_->toPlainText()); };
    connect(title_, &QLineEdit::textChanged, this, save);
    connect(note_, &QPlainTextEdit::textChanged, this, save);
}

void CaptionEditor::edit(const Bookmark& bookmark) {
    id_ = 0;
    title_->setText(bookmark.title);
    title_->setCursorPosition(0);
    note_->setPlainText(bookmark.note);
    id_ = bookmark.id;
}

void offerCaption(QWidget& anchor, Story& story, const Bookmark& bookmark, std::function<void()> showStory) {
    auto* popup = new Popover(CaptionEditor::tr("Caption"), anchor.parentWidget());
    auto* editor = new CaptionEditor(story);
    editor->edit(bookmark);
    auto* go = button(CaptionEditor::tr("Show the story"));
    auto* done = button(CaptionEditor::tr("Done"), Look::Primary);
    auto* buttons = row(8);
    buttons->addStretch();
    buttons->addWidget(go);
    buttons->addWidget(done);
    auto* layout = column(10, {14, 12, 14, 12});
    layout->addWidget(new viz::Label(
        viz::Type::CardTitle, &viz::Theme::ink,
        CaptionEditor::tr("Bookmarked, as the story’s %1 slide").arg(viz::ordinal(std::ssize(story.bookmarks())))));
    layout->addWidget(editor);
    layout->addLayout(buttons);
    popup->setLayout(layout);
    QObject::connect(done, &QPushButton::clicked, popup, &QWidget::close);
    QObject::connect(go, &QPushButton::clicked, popup, [popup, showStory = std::move(showStory)] {
        popup->close();
        showStory();
    });
    popup->setFixedWidth(380);
    popup->move(anchor.mapToGlobal(QPoint(anchor.width() - popup->width(), anchor.height() + 6)));
    popup->show();
    editor->setFocus();
}

} // namespace newsglass::ui
