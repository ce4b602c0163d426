#pragma once

#include "ui/screens/data/plan_pane.h"
#include "ui/state/file_jobs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "viz/widgets/card.h"

class QComboBox;
class QLineEdit;

namespace newsglass::ui {

/// The card that takes a click log, optional word vectors and an optional language model, and follows their import.
class ImportCard : public viz::Card {
    Q_OBJECT
public:
    ImportCard(OpenWorkspace& openWorkspace, FileJobs& files, PlanPane& plan);

    /// Puts what was dropped into the field that takes its kind. Several tables or zips stand for their folder.
    void take(const QStringList& paths);

signals:
    /// Emitted when another log is chosen; the path is empty for none.
    void logChanged(const std::filesystem::path& log);

private:
    /// Adds a field for a path. The field and its button are in a widget of their own, its parent.
    QLineEdit* addPathField(const QString& name, const QString& example, FileKind kind);
    void addHeading(const QString& name, QWidget* beside = nullptr);
    void addLanguageChoice();
    std::optional<LanguageChoice> languageChoice() const;
    void describeSources();
    bool requireLog();
    void import();
    void refresh();

    OpenWorkspace& openWorkspace_;
    FileJobs& files_;
    PlanPane& plan_;
    QLineEdit* log_ = nullptr;
    QLineEdit* vectors_ = nullptr;
    QLineEdit* model_ = nullptr;
    QComboBox* modelUse_;
    QLabel* sources_;
    QLabel* problem_;
    viz::Label* stage_;
    QProgressBar* progress_;
    QPushButton* import_;
    QPushButton* add_;
    QPushButton* cancel_;
};

} // namespace newsglass::ui
