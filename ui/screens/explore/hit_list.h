#pragma once

#include "core/values/impression_search.h"
#include "core/values/run.h"
#include "core/values/stored_impression.h"
#include "ui/widgets/row_view.h"

namespace newsglass::ui {

/// The impressions that a search found, each as a headline over its time, reader and size.
class HitList : public RowView {
    Q_OBJECT
public:
    HitList();

    /// Lists hits, with the row of `selected` current if it has one. With `more`, scrolling to the end asks for more.
    void setHits(std::vector<ImpressionHit> hits, std::optional<ImpressionKey> selected, bool more);
    void appendHits(std::vector<ImpressionHit> hits, bool more);
    /// Chooses the current row, or else the first.
    void chooseCurrent();

signals:
    void moreWanted();
    /// Emitted when the arrow keys move to a hit.
    void previewed(const ImpressionHit& hit);
    void chosen(const ImpressionHit& hit);

protected:
    void paintCell(QPainter& painter, const QRect& box, const QModelIndex& cell, Emphasis emphasis) const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    Model* hits_;
};

} // namespace newsglass::ui
