#include "ui/explore/history_model.h"

#include "ui/explore/article_list.h"
#include "ui/wording.h"

namespace newsglass::ui {

HistoryModel::HistoryModel(Exploration& exploration, QObject* parent)
    : QAbstractListModel(parent), exploration_(exploration) {
    connect(&exploration, &Exploration::sceneChanged, this, [this] {
        beginResetModel();
        scene_ = exploration_.scene();
        endResetModel();
    });
    connect(&exploration, &Exploration::changed, this, &HistoryModel::refresh);
}

const Article& HistoryModel::articleAt(int row) const {
    return *scene_->logged.history.rbegin()[row];
}

QString HistoryModel::whenText(int row) const {
    const auto& times = scene_->impression.historyTimes;
    return times.empty() ? QString("#%1").arg(rowCount() - row)
                         : ageText(scene_->impression.time - times.rbegin()[row]);
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return scene_ && !parent.isValid() ? static_cast<int>(scene_->logged.history.size()) : 0;
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    const Article& article = articleAt(index.row());
    const bool read = index.row() < window_;
    switch (role) {
    case Qt::DisplayRole:
        return headline(article);
    case Qt::ToolTipRole:
        return articleTooltip(article,
                              read ? QString() : tr("Older than the %1 clicks that models read.").arg(window_));
    case Qt::CheckStateRole:
        if (read) {
            return exploration_.whatIf().leftOut.contains(article.id) ? Qt::Unchecked : Qt::Checked;
        }
        return {};
    default:
        return {};
    }
}

bool HistoryModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable) || exploration_.isLoading()) {
        return false;
    }
    auto whatIf = exploration_.whatIf();
    if (value.toInt() == Qt::Checked) {
        whatIf.leftOut.erase(articleAt(index.row()).id);
    } else {
        whatIf.leftOut.insert(articleAt(index.row()).id);
    }
    exploration_.setWhatIf(std::move(whatIf));
    return true;
}

Qt::ItemFlags HistoryModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.isValid() && index.row() < window_);
}

void HistoryModel::refresh() {
    int widest = 0;
    for (const ModelInfo* model : allModels()) {
        if (const Ranking* ranking = exploration_.ranker().latest(model->key)) {
            widest = std::max(widest, ranking->window);
        }
    }
    if (widest > 0) {
        window_ = widest;
    }
    if (rowCount() > 0) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

} // namespace newsglass::ui
