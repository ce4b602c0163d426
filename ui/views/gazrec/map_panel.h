#pragma once

#include "ui/views/gazrec/gazrec_drawing.h"

namespace newsglass::viz {
class Card;
class SegmentedControl;
} // namespace newsglass::viz

namespace newsglass::ui {

class GazrecStudy;
class MapLists;
class StudyRow;

/// The map with its notes, above its lists.
class MapPanel : public QWidget {
    Q_OBJECT

public:
    MapPanel(Selection& selection, GazrecStudy& study);

    void present(const GazrecPicture& picture, const Shown& shown);
    /// Chooses the map. PCA stands in for t-SNE until the picture has that layout.
    void choose(MapSide side, Projection projection);
    void setLassoing(bool lassoing);
    ViewOption vectorsOption();

private:
    void layOut();
    /// The chosen side's map; null until the maps have come.
    const GazrecMap* source() const;
    void drawMap();
    void drawNotes();
    void drawLists();
    /// A member's spot; with -1, the subject's.
    int spotOf(int member) const;
    void open(int member);
    void hoverMember(int member);
    void lightHovered();

    Selection& selection_;
    GazrecPicture picture_;
    Shown shown_;
    std::optional<ImpressionKey> impression_;
    std::optional<GazrecPicture::Placement> before_;
    Projection wanted_ = Projection::Pca;
    gazrec::MapChoice choice_;
    std::vector<int> memberOfSpot_;

    viz::Card* mapCard_;
    viz::SegmentedControl* vectors_;
    viz::Scatter* map_;
    viz::Label* key_;
    viz::Label* method_;
    StudyRow* progress_;
    MapLists* lists_;
};

} // namespace newsglass::ui
