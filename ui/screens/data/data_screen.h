#pragma once

#include "ui/state/file_jobs.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace newsglass::ui {

class ImportCard;
class Notice;
class PlanPane;

/// The Data screen: the ways to get data, beside the chosen log's plan or else a summary of what the workspace has.
class DataScreen : public QWidget {
    Q_OBJECT
public:
    DataScreen(OpenWorkspace& openWorkspace, FileJobs& files);

signals:
    void demoWanted();
    void trainWanted();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeDemoCard();
    void showActivity(bool busy);
    void showDataset();

    OpenWorkspace& openWorkspace_;
    PlanPane* plan_;
    ImportCard* import_;
    QWidget* eraseCard_;
    QWidget* demoCard_ = nullptr;
    QPushButton* demo_;
    Notice* notice_;
    QBoxLayout* summary_;
    QWidget* shown_ = nullptr; ///< The summary of the present data.
};

} // namespace newsglass::ui
