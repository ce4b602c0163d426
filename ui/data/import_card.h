#pragma once

#include "ui/data/file_jobs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "viz/card.h"

class QLineEdit;

namespace newsglass::ui {

/// Takes a MIND folder and optional word vectors, and follows their import.
class ImportCard : public viz::Card {
    Q_OBJECT
public:
    ImportCard(Workbench& workbench, FileJobs& files);

    /// Puts a dropped folder or file into the field that takes its kind.
    void take(const QString& path);

private:
    QLineEdit* addPathField(const QString& name, const QString& example, FileKind kind);
    void import();
    void refresh();

    Workbench& workbench_;
    FileJobs& files_;
    QLineEdit* folder_ = nullptr;
    QLineEdit* vectors_ = nullptr;
    QLabel* destination_;
    QLabel* problem_;
    viz::Label* stage_;
    QProgressBar* progress_;
    QPushButton* import_;
    QPushButton* cancel_;
};

} // namespace newsglass::ui
