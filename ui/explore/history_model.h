#pragma once

#include "ui/explore/exploration.h"

#include <QAbstractListModel>

namespace newsglass::ui {

/// The reader's clicks, newest first. Unticking one leaves its article out.
class HistoryModel : public QAbstractListModel {
    Q_OBJECT
public:
    HistoryModel(Exploration& exploration, QObject* parent);

    const Article& articleAt(int row) const;
    /// "2 d", or "#3" where the log has only the order of the clicks.
    QString whenText(int row) const;
    /// How many of the latest clicks any model reads, as far as is known.
    int window() const { return window_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    void refresh();

    Exploration& exploration_;
    std::shared_ptr<const Scene> scene_;
    int window_ = std::numeric_limits<int>::max();
};

} // namespace newsglass::ui
