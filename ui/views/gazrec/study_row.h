#pragma once

#include "ui/views/gazrec/gazrec_study.h"

class QProgressBar;
class QPushButton;

namespace newsglass::ui {

/// A row on how far a part of the study has come, with a button that cancels it, resumes it or tries it again.
class StudyRow : public QWidget {
    Q_OBJECT

public:
    explicit StudyRow(GazrecStudy& study);

    /// Shows a part's progress. `doing` is such as "Mapping the vectors".
    void follow(GazrecStudy::Part part, const QString& doing);

private:
    void refresh();

    GazrecStudy& study_;
    GazrecStudy::Part part_ = GazrecStudy::Part::Maps;
    QString doing_;
    viz::Label* text_;
    QProgressBar* bar_;
    QPushButton* button_;
};

} // namespace newsglass::ui
