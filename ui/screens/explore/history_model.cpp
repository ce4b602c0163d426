#include "ui/screens/explore/history_model.h"

#include "ui/screens/explore/article_list.h"
#include "ui/state/edit_wording.h"
#include "ui/widgets/wording.h"

namespace newsglass::ui {

HistoryModel::HistoryModel(Exploration& exploration, QObject* parent)
    : QAbstractListModel(parent), exploration_(exploration) {
    connect(&exploration, &Exploration::whatIfChanged, this, &HistoryModel::takeClicks);
    connect(&exploration, &Exploration::changed, this, &HistoryModel::refresh);
}

QString HistoryModel::whenText(int row) const {
    const Click& click = clickAt(row);
    if (!click.isAsLogged()) {
        return click.moved ? tr("Moved") : tr("Added");
    }
    const auto time = scene_->timeOf(click);
    return time ? ageText(scene_->impression.time - *time) : QString("#%1").arg(placeOf(row) + 1);
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(clicks_.size());
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    const Article& article = articleAt(index.row());
    const bool read = index.row() < window_;
    switch (role) {
    case Qt::DisplayRole:
        return headline(article);
    case Qt::ToolTipRole:
        return articleTooltip(article, read ? tr("Untick to leave it out, drag to move it, double-click to edit it.")
                                            : tr("Older than the %1 clicks that models read.").arg(window_));
    case Qt::AccessibleDescriptionRole:
        return (whenText(index.row()) + ' ' + articleTag(article, exploration_.whatIf())).trimmed();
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

void HistoryModel::takeClicks() {
    const auto& scene = exploration_.scene();
    auto clicks = scene ? exploration_.whatIf().clicks(scene->logged) : std::vector<Click>();
    const bool sameImpression = scene && scene_ && scene->impression.key == scene_->impression.key;
    const bool grew = clicks.size() > clicks_.size();
    if (sameImpression && clicks == clicks_) {
        return;
    }
    beginResetModel();
    scene_ = scene;
    clicks_ = std::move(clicks);
    endResetModel();
    if (!sameImpression || grew) {
        emit topChanged();
    }
}

void HistoryModel::refresh() {
    int widest = 0;
    for (const std::string& model : exploration_.openWorkspace().models()) {
        if (const Ranking* ranking = exploration_.ranker().latest(model)) {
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
