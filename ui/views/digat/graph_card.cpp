#include "ui/views/digat/graph_card.h"

#include "ui/state/selection.h"
#include "ui/views/digat/digat_drawing.h"
#include "ui/widgets/controls.h"
#include "viz/canvas/text.h"
#include "viz/widgets/legend.h"

namespace newsglass::ui::digat {

GraphCard::GraphCard(Side side, Selection& selection)
    : Card(side == Side::News ? tr("The candidate’s news graph") : tr("The reader’s graph")),
      side_(side),
      graph_(new viz::EditableGraph(title())),
      legend_(new viz::Legend(68)),
      putBack_(button(tr("Put nodes back"), Look::Small)),
      cuts_({}, side, {}) {
    // In no layout, as showing it would then lay the whole tab out again in the middle of a drag.
    putBack_->setParent(graph_);
    putBack_->hide();
    addLegend(legend_);
    body()->setSpacing(2);
    addCanvas(graph_);
    if (side == Side::Reader) {
        graph_->setEmptyText(
            tr("This reader has no clicks, so there is no graph. Pick another reader, or tick or add a click."));
    }

    connect(putBack_, &QPushButton::clicked, graph_, &viz::Graph::putNodesBack);
    connect(graph_, &viz::Graph::nodesMoved, putBack_, &QWidget::setVisible);
    connect(graph_, &viz::EditableGraph::nodeCutWanted, this, [this](int node) { emit cutWanted(cuts_.ofNode(node)); });
    connect(graph_, &viz::EditableGraph::edgeCutWanted, this,
            [this](int from, int to) { emit cutWanted(cuts_.ofEdge(from, to)); });
    connect(graph_, &viz::Canvas::hovered, this, [this, &selection](int node) {
        selection.hover(node < 0 ? "" : graph_->data().nodes[node].key.toStdString());
    });
    connect(&selection, &Selection::hoveredChanged, this,
            [this, &selection] { graph_->setLit(viz::fromUtf8(selection.hovered())); });
}

void GraphCard::resizeEvent(QResizeEvent* /*event*/) {
    putBack_->adjustSize();
    putBack_->move(graph_->width() - viz::Canvas::inset - putBack_->width(), 2);
}

bool GraphCard::follow(const DigatPicture& picture, const Conditions& conditions) {
    const Cuts before = std::exchange(cuts_, Cuts(picture, side_, conditions));
    if (cuts_.isLike(before)) {
        return false;
    }
    graph_->setData({});
    graph_->putNodesBack();
    graph_->resetZoom();
    ringed_ = side_ == Side::News ? 0 : leadingClick(picture);
    return true;
}

QString GraphCard::summary(const DigatPicture& picture) const {
    if (side_ == Side::Reader) {
        return picture.clicks.empty() ? QString()
                                      : tr("%1, %2").arg(viz::counted(std::ssize(picture.clicks), "click"),
                                                         viz::counted(std::ssize(picture.topics), "topic"));
    }
    const auto related = std::ssize(picture.news) - 1;
    const QString similarity = viz::fromUtf8(picture.similarity);
    return related == 0 ? tr("No training article is near enough by %1").arg(similarity)
                        : tr("%1 by %2").arg(viz::counted(related, "neighbour"), similarity);
}

void GraphCard::display(const DigatPicture& picture, const viz::CategoryMarks& marks, Quantity quantity, int stage,
                        double threshold) {
    DrawnGraph drawn =
        (side_ == Side::News ? newsGraph : readerGraph)(picture, marks, {cuts_, stage, threshold, ringed_, quantity});
    QString text = summary(picture);
    if (stage == 0 && drawn.data.nodes.size() > 1) {
        text += tr("; no weights yet");
    } else if (drawn.hidden > 0) {
        text += tr("; %1 hidden").arg(viz::counted(drawn.hidden, "edge"));
    }
    setCaption(text);
    legend_->setScale(quantity == Quantity::Attention ? tr("× even") : tr("Edges"), drawn.data.scale);
    legend_->setVisible(stage > 0 && !drawn.data.nodes.empty());
    graph_->setData(std::move(drawn.data));
}

} // namespace newsglass::ui::digat
