#pragma once

#include "ui/state/train_queue.h"

#include <QAbstractTableModel>

namespace newsglass::ui {

/// A stored run, an entry of the queue, or both.
struct RunRow {
    std::optional<Run> run;
    std::optional<TrainQueue::Entry> entry;
    bool underWay = false; ///< Whether its entry is the first in the queue.

    /// The row's title: "CAST quick, run 3", without the number until there is one.
    QString title() const;
    /// Whether both stand for one run, which may have begun or ended in between.
    bool isSame(const RunRow& other) const;
};

/// A table of every run, oldest first, and then those that have yet to begin.
class RunTable : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column {
        Number,
        Model,
        Name,
        Preset,
        Seed,
        State,
        Active,
        Epochs,
        Duration,
        TrainOn,
        Validation,
        TestOn,
        Auc,
        ContentAuc,
        Mrr,
        Ndcg5,
        Ndcg10,
        Agreement,
        Changes
    };

    RunTable(OpenWorkspace& openWorkspace, TrainQueue& queue, QObject* parent);

    const std::vector<RunRow>& rows() const { return rows_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void refreshed();

private:
    void refresh();

    OpenWorkspace& openWorkspace_;
    TrainQueue& queue_;
    std::vector<RunRow> rows_;
};

} // namespace newsglass::ui
