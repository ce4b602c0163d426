#pragma once

#include "core/recommend/baselines.h"
#include "ui/screens/explore/exploration.h"

#include <QAbstractTableModel>

namespace newsglass::ui {

/// A row for each candidate, in the order of the sorting model: its headline, then its rank under each model and
/// baseline, and last the other system's.
class RankingModel : public QAbstractTableModel {
    Q_OBJECT
public:
    RankingModel(Exploration& exploration, QObject* parent);

    int otherColumn() const { return 1 + static_cast<int>(models_.size()); }
    /// The key of a column's model; empty for the other system's column.
    std::string_view modelOf(int column) const {
        return column == otherColumn() ? std::string_view() : models_[column - 1];
    }
    /// A row's article, as edited.
    const Article& articleAt(int row) const {
        return *exploration_.whatIf().versionOf(scene_->logged.candidates[order_[row]]);
    }
    /// What the log says of a row's candidate. A made-up reader has clicked none.
    LoggedAs outcomeAt(int row) const;
    /// A cell's rank; 0 while there is none.
    int rankAt(const QModelIndex& cell) const;
    /// Whether a cell's model gives every candidate the same score.
    bool isTied(const QModelIndex& cell) const;
    /// Whether the rank is an estimate, as it lies below the top of a shortlist.
    bool isEstimated(const QModelIndex& cell) const;
    /// The places that the edits have moved a cell's candidate up.
    int riseAt(const QModelIndex& cell) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const Ranking* rankingOf(std::string_view model) const;
    QString describeRank(const QModelIndex& cell) const;
    /// The other system's rank of a candidate; 0 for one that it does not rank.
    int otherRank(std::size_t candidate) const;
    QString describeOtherRank(int row) const;
    void refresh();
    void reorder(std::vector<std::size_t> order);

    Exploration& exploration_;
    std::vector<std::string> models_;
    std::shared_ptr<const Scene> scene_;
    std::vector<std::size_t> order_; ///< Each row's candidate.
};

} // namespace newsglass::ui
