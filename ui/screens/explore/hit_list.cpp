#include "ui/screens/explore/hit_list.h"

#include "ui/widgets/wording.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <QKeyEvent>

namespace newsglass::ui {
namespace {

QString details(const ImpressionHit& hit) {
    return HitList::tr("Reader %1 · %2 · %3 · %4 impression %5")
        .arg(readerName(hit.reader), viz::counted(hit.clicks, "click"), viz::counted(hit.candidates, "candidate"),
             viz::fromUtf8(hit.split), viz::fromUtf8(hit.id));
}

} // namespace

class HitList::Model : public QAbstractListModel {
public:
    explicit Model(HitList& list) : QAbstractListModel(&list), list_(list) {}

    const ImpressionHit& at(int row) const { return hits_[row]; }

    void assign(std::vector<ImpressionHit> hits, bool more) {
        beginResetModel();
        hits_ = std::move(hits);
        more_ = more;
        endResetModel();
    }

    void append(std::vector<ImpressionHit> hits, bool more) {
        more_ = more;
        if (!hits.empty()) {
            beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(hits.size()) - 1);
            std::ranges::move(hits, std::back_inserter(hits_));
            endInsertRows();
        }
    }

    bool canFetchMore(const QModelIndex& parent) const override { return more_ && !parent.isValid(); }

    void fetchMore(const QModelIndex& parent) override {
        // A tree also calls this whenever it lays its rows out, wherever it is scrolled to.
        const QModelIndex lowest = list_.indexAt({0, list_.viewport()->height() - 1});
        if (canFetchMore(parent) && lowest.row() >= rowCount({}) - 2) {
            more_ = false;
            emit list_.moreWanted();
        }
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(hits_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const ImpressionHit& hit = at(index.row());
        switch (role) {
        case Qt::DisplayRole:
            return viz::fromUtf8(hit.headline);
        case Qt::ToolTipRole:
            return viz::plainTooltip(viz::fromUtf8(hit.headline) + '\n' + details(hit));
        case Qt::AccessibleDescriptionRole:
            return momentText(hit.time, hit.zone) + ". " + details(hit);
        default:
            return {};
        }
    }

private:
    HitList& list_;
    std::vector<ImpressionHit> hits_;
    bool more_ = false; ///< Whether there are more hits, which have not been asked for.
};

HitList::HitList() : RowView(tr("Matching impressions"), 40), hits_(new Model(*this)) {
    setModel(hits_);
    connect(this, &QTreeView::clicked, this, &HitList::chooseCurrent);
}

void HitList::setHits(std::vector<ImpressionHit> hits, std::optional<ImpressionKey> selected, bool more) {
    const auto row = std::ranges::find(hits, selected, &ImpressionHit::key) - hits.begin();
    hits_->assign(std::move(hits), more);
    scrollToTop();
    setCurrentIndex(hits_->index(static_cast<int>(row)));
}

void HitList::appendHits(std::vector<ImpressionHit> hits, bool more) {
    hits_->append(std::move(hits), more);
}

void HitList::chooseCurrent() {
    if (model()->rowCount() > 0) {
        emit chosen(hits_->at(std::max(0, currentIndex().row())));
    }
}

void HitList::paintCell(QPainter& painter, const QRect& box, const QModelIndex& cell, Emphasis emphasis) const {
    const auto& theme = viz::theme();
    const ImpressionHit& hit = hits_->at(cell.row());
    const auto small = viz::font(viz::Type::Caption);
    const QRect upper(box.left() + 8, box.top() + 4, box.width() - 16, 17);
    const QString moment = momentText(hit.time, hit.zone);
    viz::paintText(
        painter, upper.adjusted(0, 0, -QFontMetrics(small).horizontalAdvance(moment) - 12, 0), cell.data().toString(),
        viz::font(viz::Type::Row, emphasis == Emphasis::Selected ? QFont::DemiBold : QFont::Normal), theme.ink);
    viz::paintText(painter, upper, moment, small, theme.secondary, Qt::AlignRight);
    viz::paintText(painter, upper.translated(0, 16), details(hit), small, theme.muted);
}

void HitList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        chooseCurrent();
        return;
    }
    const auto before = currentIndex();
    RowView::keyPressEvent(event);
    if (currentIndex().isValid() && currentIndex() != before) {
        emit previewed(hits_->at(currentIndex().row()));
    }
}

} // namespace newsglass::ui
