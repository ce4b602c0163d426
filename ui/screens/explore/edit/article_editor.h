#pragma once

#include "ui/screens/explore/exploration.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace newsglass::ui {

/// A form for an article's words and labels. Accepting it makes one step to undo.
class ArticleEditor : public QDialog {
    Q_OBJECT
public:
    /// Opens the editor over `opener`, which has the focus afterwards, and does not wait. So does `write`.
    static void edit(Exploration& exploration, const Article& article, QWidget& opener);
    static void write(Exploration& exploration, QWidget& opener);

private:
    /// An `article` without an id is a new one.
    ArticleEditor(Exploration& exploration, Article article, QWidget& opener);

    QLayout* makeForm();
    void findSubcategories();
    void offerSubcategories();
    Article typed() const;

    Exploration& exploration_;
    Article article_;
    QLineEdit* headline_;
    QComboBox* category_;
    QComboBox* subcategory_;
    QPlainTextEdit* abstract_;
    QPlainTextEdit* body_;
    QLineEdit* entities_;
    std::map<std::string, std::set<std::string>> subcategories_; ///< The subcategories to offer, by category.
};

} // namespace newsglass::ui
