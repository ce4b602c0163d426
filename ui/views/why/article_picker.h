#pragma once

#include "datasets/dataset.h"
#include "ui/widgets/controls.h"
#include "viz/canvas/category_marks.h"

class QLineEdit;
class QStandardItemModel;

namespace newsglass::ui {

class RowView;

/// A popup with a search field above a list of headlines. Whoever opens it does the searching.
class ArticlePicker : public Panel {
    Q_OBJECT
public:
    struct Choice {
        ArticleRef article;
        QString note; ///< A note after the headline, such as its rank.
    };

    /// The most choices that are worth listing.
    static constexpr int limit = 100;

    /// The picker deletes itself on closing.
    ArticlePicker(const QString& prompt, std::shared_ptr<const viz::CategoryMarks> marks, QWidget* opener);

    /// Shows the picker under its opener, and asks for the first choices.
    void open();
    void setChoices(const std::vector<Choice>& choices);
    /// Shows a message in place of any choices.
    void say(const QString& text);

signals:
    void searched(const std::string& text);
    void chosen(const std::string& article);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void choose(int row);

    std::shared_ptr<const viz::CategoryMarks> marks_;
    QLineEdit* field_;
    QStandardItemModel* choices_;
    RowView* list_;
    viz::Label* note_;
    bool searching_ = false;
    bool chooseOnArrival_ = false; ///< Whether Enter was pressed ahead of the results.
};

} // namespace newsglass::ui
