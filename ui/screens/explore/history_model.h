#pragma once

#include "ui/screens/explore/exploration.h"

#include <QAbstractListModel>

namespace newsglass::ui {

/// The reader's clicks as edited, newest first. Unticking one leaves its article out.
class HistoryModel : public QAbstractListModel {
    Q_OBJECT
public:
    HistoryModel(Exploration& exploration, QObject* parent);

    /// A row's place in the history, which counts from the oldest.
    std::size_t placeOf(int row) const { return clicks_.size() - 1 - row; }
    const Click& clickAt(int row) const { return clicks_[placeOf(row)]; }
    const Article& articleAt(int row) const { return *clickAt(row).article; }
    /// When a click was: "2 d", or "#3" where the log has only their order; "Added" or "Moved" where neither holds.
    QString whenText(int row) const;
    /// How many of the latest clicks any model reads, as far as is known.
    int window() const { return window_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    /// Emitted after a reset that brought another impression or a new click.
    void topChanged();

private:
    void takeClicks();
    void refresh();

    Exploration& exploration_;
    std::shared_ptr<const Scene> scene_;
    std::vector<Click> clicks_;
    int window_ = std::numeric_limits<int>::max();
};

} // namespace newsglass::ui
