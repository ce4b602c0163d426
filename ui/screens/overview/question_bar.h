#pragma once

#include "ui/screens/overview/page.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLineEdit;
class QMenu;
class QPushButton;
class QSlider;

namespace newsglass::ui {

/// The controls of the editor's pages: the length of a list, and what each question tries.
class QuestionBar : public QWidget {
    Q_OBJECT

public:
    QuestionBar();

    /// Sets the controls to what a page shows. Emits nothing.
    void reflect(std::shared_ptr<const Page> page);
    /// Adds a rule to the user's own, in place of any about the same thing.
    static void addRule(OverviewChoice& choice, const Rule& rule);

signals:
    /// Emitted with what the user did, to be applied to the choice as it stands.
    void edited(const std::function<void(OverviewChoice&)>& edit);

private:
    void fillRuleMenu(QMenu& menu);
    void showRules();
    void showPeriods();

    std::shared_ptr<const Page> page_;
    QComboBox* top_;
    QLineEdit* headline_;
    QComboBox* category_;
    QPushButton* addRule_;
    QHBoxLayout* chips_;
    QSlider* amount_;
    QComboBox* from_;
    QComboBox* to_;
    QComboBox* earlier_;
};

} // namespace newsglass::ui
