#pragma once

#include "core/models/gazrec/gazrec_picture.h"
#include "ui/views/model_view.h"

class QCheckBox;
class QLineEdit;
class QPushButton;

namespace newsglass::viz {
class Card;
class SegmentedControl;
} // namespace newsglass::viz

namespace newsglass::ui {

class CasesPanel;
class ContributionPanel;
class GazrecStudy;
class InterestTicks;
class MapPanel;

/// GAZRec's tab: what moved the score, where the reader and the candidate lie among real and generated vectors, the
/// route taken, and how each route does.
class GazrecView : public ModelView {
    Q_OBJECT

public:
    static Bookmark slide(Guide& guide);

    explicit GazrecView(const ViewContext& context, QWidget* parent = nullptr);

    void draw(GazrecPicture picture, const Shown& shown);
    QString howToRead() const override;
    std::vector<ViewOption> options() override;

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void connectEdits();
    /// Turns to one side's map, if a map is on show.
    void followSide(MapSide side);
    void showPage();
    bool showsMap() const;
    void describe();
    MapSide side() const;
    Projection projection() const;
    void receive(GazrecFindings findings, GazrecPicture picture);
    void catchUp();
    void drawColdSwitch();

    GazrecStudy* study_;
    bool outdated_ = false; ///< Whether the study has found more than the latest request knew.
    bool away_ = false;     ///< Whether another tab or screen is open.
    GazrecPicture picture_;
    Shown drawn_;

    viz::SegmentedControl* sides_;
    viz::SegmentedControl* projections_;
    QCheckBox* asCold_;
    QLineEdit* headline_;
    QPushButton* lasso_;
    ContributionPanel* contributions_;
    MapPanel* map_;
    viz::Card* interestCard_;
    QPushButton* reset_;
    InterestTicks* interests_;
    CasesPanel* cases_;
};

} // namespace newsglass::ui
