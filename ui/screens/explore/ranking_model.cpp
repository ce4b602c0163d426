#include "ui/screens/explore/ranking_model.h"

#include "ui/screens/explore/article_list.h"
#include "ui/state/edit_wording.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <numeric>

namespace newsglass::ui {
namespace {

QString describeOutcome(LoggedAs outcome) {
    switch (outcome) {
    case LoggedAs::Clicked:
        return RankingModel::tr("The reader clicked it.");
    case LoggedAs::Shown:
        return RankingModel::tr("Shown in this impression.");
    case LoggedAs::Sampled:
        return RankingModel::tr("Sampled from the articles of that day; the log does not say that it was shown.");
    case LoggedAs::NotShown:
        break;
    }
    return RankingModel::tr("Not shown in this impression.");
}

QString summaryOf(std::string_view model) {
    const std::vector<const ModelInfo*> known = allRecommenders();
    const auto found = std::ranges::find(known, model, &ModelInfo::key);
    return found == known.end() ? RankingModel::tr("A model of your own, which is connected")
                                : viz::fromUtf8((*found)->summary);
}

} // namespace

RankingModel::RankingModel(Exploration& exploration, QObject* parent)
    : QAbstractTableModel(parent), exploration_(exploration), models_(exploration.openWorkspace().models()) {
    connect(&exploration.openWorkspace(), &OpenWorkspace::modelsChanged, this, [this] {
        beginResetModel();
        models_ = exploration_.openWorkspace().models();
        endResetModel();
    });
    connect(&exploration, &Exploration::sceneChanged, this, [this] {
        beginResetModel();
        scene_ = exploration_.scene();
        order_.resize(scene_ ? scene_->logged.candidates.size() : 0);
        std::iota(order_.begin(), order_.end(), 0);
        endResetModel();
    });
    connect(&exploration, &Exploration::changed, this, &RankingModel::refresh);
}

LoggedAs RankingModel::outcomeAt(int row) const {
    const LoggedAs logged = scene_->outcomes[order_[row]];
    return exploration_.whatIf().madeUp ? std::min(logged, LoggedAs::Shown) : logged;
}

int RankingModel::rankAt(const QModelIndex& cell) const {
    if (cell.column() == otherColumn()) {
        return otherRank(order_[cell.row()]);
    }
    const Ranking* ranking = rankingOf(modelOf(cell.column()));
    return ranking ? ranking->ranks[order_[cell.row()]] : 0;
}

bool RankingModel::isTied(const QModelIndex& cell) const {
    const Ranking* ranking = rankingOf(modelOf(cell.column()));
    return ranking && ranking->tied;
}

bool RankingModel::isEstimated(const QModelIndex& cell) const {
    const Ranking* ranking = rankingOf(modelOf(cell.column()));
    return ranking && ranking->estimates(order_[cell.row()]);
}

int RankingModel::riseAt(const QModelIndex& cell) const {
    const auto model = modelOf(cell.column());
    return rankingOf(model) ? exploration_.ranker().rise(model, order_[cell.row()]) : 0;
}

int RankingModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int RankingModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : otherColumn() + 1;
}

QVariant RankingModel::data(const QModelIndex& index, int role) const {
    if (index.column() == 0) {
        const Article& article = articleAt(index.row());
        switch (role) {
        case Qt::DisplayRole:
            return headline(article);
        case Qt::ToolTipRole:
            return articleTooltip(article, describeOutcome(outcomeAt(index.row())));
        case Qt::AccessibleDescriptionRole:
            return (describeOutcome(outcomeAt(index.row())) + ' ' + articleTag(article, exploration_.whatIf()))
                .trimmed();
        default:
            return {};
        }
    }
    switch (role) {
    case Qt::DisplayRole:
        return rankAt(index) > 0 ? QString::number(rankAt(index)) : QString();
    case Qt::ToolTipRole:
        return viz::plainTooltip(describeRank(index));
    case Qt::AccessibleTextRole:
        return describeRank(index);
    default:
        return {};
    }
}

QVariant RankingModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) {
        return {};
    }
    if (section == 0) {
        return role == Qt::DisplayRole ? tr("Headline") : QVariant();
    }
    const OtherSystem other = exploration_.openWorkspace().otherSystem().value_or(OtherSystem());
    const std::string_view model = modelOf(section);
    switch (role) {
    case Qt::DisplayRole:
        if (!model.empty()) {
            return isBaseline(model) ? tr("Baseline") : viz::shortened(modelName(model), 9);
        }
        return other.file.empty() ? tr("Served") : tr("Other");
    case Qt::ToolTipRole:
        return viz::plainTooltip(
            tr("%1\nClick to sort by it.")
                .arg(!model.empty() ? modelName(model) + ". " + summaryOf(model)
                                    : tr("Another system’s ranking, from %1").arg(viz::fromUtf8(other.name()))));
    case Qt::TextAlignmentRole:
        return Qt::AlignHCenter;
    default:
        return {};
    }
}

const Ranking* RankingModel::rankingOf(std::string_view model) const {
    const Ranking* ranking = scene_ == exploration_.scene() ? exploration_.ranker().latest(model) : nullptr;
    return ranking && !ranking->ranks.empty() ? ranking : nullptr;
}

int RankingModel::otherRank(std::size_t candidate) const {
    return candidate < scene_->otherRanks.size() ? scene_->otherRanks[candidate] : 0;
}

QString RankingModel::describeOtherRank(int row) const {
    const int rank = otherRank(order_[row]);
    if (rank == 0) {
        return tr("The other system did not rank it.");
    }
    return tr("%1 of %2 under the other system, which follows no edit")
        .arg(viz::ordinal(rank), viz::grouped(std::ssize(scene_->impression.candidates)));
}

QString RankingModel::describeRank(const QModelIndex& cell) const {
    if (cell.column() == otherColumn()) {
        return describeOtherRank(cell.row());
    }
    const auto model = modelOf(cell.column());
    const Ranking* ranking = rankingOf(model);
    if (!ranking) {
        if (const Ranking* failed = exploration_.ranker().latest(model)) {
            return failed->failure;
        }
        return (exploration_.openWorkspace().activeRun(model) ? tr("%1 is ranking…")
                : exploration_.openWorkspace().connectedModel(model)
                    ? tr("%1 has not been started. Click its name above.")
                    : tr("%1 is not trained yet."))
            .arg(modelName(model));
    }
    auto text = tr("%1 of %2 under %3; score %4")
                    .arg(viz::ordinal(rankAt(cell)), viz::grouped(rowCount()), runTitle(ranking->run),
                         viz::number(ranking->scores[order_[cell.row()]], 3));
    if (ranking->tied) {
        text += tr("; every candidate has that score, so the order is drawn by lot");
    } else if (const int rise = riseAt(cell); rise != 0) {
        text += (rise > 0 ? tr("; up from %1") : tr("; down from %1")).arg(viz::ordinal(rankAt(cell) + rise));
    }
    if (const auto others = std::ranges::count(ranking->scores, ranking->scores[order_[cell.row()]]) - 1;
        others > 0 && !ranking->tied && !ranking->shortlist) {
        text += tr("; by lot, in a tie with %1").arg(viz::counted(others, "other"));
    }
    if (const auto& shortlist = ranking->shortlist; shortlist && !ranking->tied) {
        text += (!shortlist->holds[order_[cell.row()]] ? tr("; both are estimates, as it is not on the shortlist of %1")
                 : isEstimated(cell)                   ? tr("; the rank is an estimate, from a shortlist of %1")
                                                       : tr("; from a shortlist of %1"))
                    .arg(viz::grouped(static_cast<qint64>(shortlist->size)));
    }
    return text;
}

void RankingModel::refresh() {
    auto order = order_;
    if (scene_ == exploration_.scene() && exploration_.sortsByOther()) {
        std::ranges::sort(order, {}, [&](std::size_t candidate) {
            return std::tuple(otherRank(candidate) == 0, otherRank(candidate),
                              std::string_view(scene_->logged.candidates[candidate]->id));
        });
    } else if (const Ranking* ranking = rankingOf(exploration_.sortModel())) {
        for (std::size_t candidate = 0; candidate < order.size(); ++candidate) {
            order[ranking->ranks[candidate] - 1] = candidate;
        }
    }
    if (order != order_) {
        reorder(std::move(order));
    }
    if (rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

void RankingModel::reorder(std::vector<std::size_t> order) {
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const auto before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex& cell : before) {
        const auto row = std::ranges::find(order, order_[cell.row()]) - order.begin();
        after.append(index(static_cast<int>(row), cell.column()));
    }
    changePersistentIndexList(before, after);
    order_ = std::move(order);
    emit layoutChanged({}, VerticalSortHint);
}

} // namespace newsglass::ui
