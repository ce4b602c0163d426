#pragma once

#include "datasets/log_plan.h"

#include <QObject>

class QComboBox;
class QLayout;

namespace newsglass::ui {

/// Makes the cards that show a plan, and keeps the corrections that the user makes on them.
class PlanCards : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    const LogOptions& corrections() const { return corrections_; }
    void clear() { corrections_ = {}; }

    /// A card of a table's use, its labels' meanings and its columns' roles.
    QWidget* makeTableCard(const LogPlan& plan, std::size_t table);
    /// A card of the files that are in no table, each with a box to skip it; null if there are none.
    QWidget* makeFilesCard(const LogPlan& plan, const QString& problem);

signals:
    void corrected();

private:
    QComboBox* makeUseBox(const TablePlan& table, const TableChoice& planned);
    QLayout* makeLabels(const TablePlan& table);
    QComboBox* makeRoleBox(const TablePlan& table, const TablePlan::Column& column, const TableChoice& planned);
    /// The table's corrections, which begin as what was planned for it.
    TableChoice& choiceFor(const TableChoice& planned);

    LogOptions corrections_;
};

} // namespace newsglass::ui
