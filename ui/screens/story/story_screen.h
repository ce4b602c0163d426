#pragma once

#include "ui/screens/story/story_actions.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace newsglass::ui {

class BookmarkList;
class CaptionEditor;
class Notice;
class Stage;

/// The Story screen: the session's bookmarks in order, with the picked one's caption, beside its live view.
class StoryScreen : public QWidget {
    Q_OBJECT
public:
    StoryScreen(Story& story, TrainQueue& queue, StoryActions& actions);

signals:
    void screenWanted(Screen screen);
    void openWanted(const newsglass::ui::Bookmark& bookmark);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeToolbar();
    QWidget* makeColumn();
    QWidget* makeEmptyPage();
    void offerToRemove();
    void refresh();
    /// Shows the picked bookmark's view, which exists only while it is on show, so that it runs no model unseen.
    void showPicked();
    /// Makes the picked bookmark's view anew.
    void restage();
    /// Lists what the picked bookmark could show: the whole page, the plain answer, or one panel.
    void offerFramings();

    Story& story_;
    TrainQueue& queue_;
    StoryActions& actions_;
    QPushButton* sessions_;
    QStackedWidget* pages_;
    BookmarkList* list_;
    CaptionEditor* editor_;
    QComboBox* framing_;
    QStringList panels_; ///< The picked bookmark's, kept while it is framed in other ways.
    QPushButton* open_;
    QLabel* standing_;
    QBoxLayout* stageRoom_;
    Stage* stage_ = nullptr;
    store::BookmarkId staged_ = 0;
};

} // namespace newsglass::ui
