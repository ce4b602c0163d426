#pragma once

#include "ui/views/digat/digat_graphs.h"
#include "viz/graph/editable_graph.h"
#include "viz/widgets/card.h"

class QPushButton;

namespace newsglass::viz {
class Legend;
}

namespace newsglass::ui {
class Selection;
}

namespace newsglass::ui::digat {

/// One of DIGAT's graphs, with what the user has done to it: the ringed node, the zoom, moved nodes and cuts.
class GraphCard : public viz::Card {
    Q_OBJECT

public:
    GraphCard(Side side, Selection& selection);

    /// Takes up a picture. Returns whether the graph has other nodes than before; if so, it starts afresh.
    bool follow(const DigatPicture& picture, const Conditions& conditions);
    /// Draws the graph. `picture` is the one last followed.
    void display(const DigatPicture& picture, const viz::CategoryMarks& marks, Quantity quantity, int stage,
                 double threshold);

    viz::EditableGraph& graph() const { return *graph_; }
    int ringed() const { return ringed_; }
    /// Rings a node, from the next `display` on.
    void ring(int node) { ringed_ = node; }

signals:
    /// Emitted to ask for a cut, or for restoring what is cut.
    void cutWanted(const newsglass::Applied& cut);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QString summary(const DigatPicture& picture) const;

    Side side_;
    viz::EditableGraph* graph_;
    viz::Legend* legend_;
    QPushButton* putBack_;
    Cuts cuts_;
    int ringed_ = -1;
};

} // namespace newsglass::ui::digat
