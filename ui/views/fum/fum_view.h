#pragma once

#include "ui/views/fum/fum_drawing.h"
#include "ui/views/fum/mask_study.h"

class QCheckBox;
class QComboBox;

namespace newsglass::viz {
class Card;
class Legend;
class SegmentedControl;
} // namespace newsglass::viz

namespace newsglass::ui {

class HeadChooser;
class SideCards;

/// FUM's tab: the history as one tinted document, the two paths' parts in the result, and the response to a mask.
class FumView : public ModelView {
    Q_OBJECT

public:
    static Bookmark slide(Guide& guide);

    explicit FumView(const ViewContext& context, QWidget* parent = nullptr);

    void draw(FumPicture picture, const Shown& shown);
    QString howToRead() const override;
    std::vector<ViewOption> options() override;

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    using Weights = FumDrawing::Weights;

    void layOut();
    void wirePicking();
    void wireInterventions();
    FumDrawing::Choice choiceOf(Weights weights) const;
    bool showsResponse() const;
    void showResponse(bool shows);

    int entryAt(int spot) const;
    SelectedWord wordOf(int entry) const;
    void pickEntry(int entry);
    void followSelection();

    /// Finds the word whose mask is of interest, and has its response measured.
    void study();
    void drawAll();
    void drawDocument();
    void drawResponse();
    void drawPicked();

    FumPicture picture_;
    Shown drawn_;
    std::vector<FumDrawing::Entry> entries_;
    int pickedEntry_ = -1; ///< The picked entry, which tells apart the clicks of a repeated article.
    bool picking_ = false;
    std::optional<MaskSubject> subject_;
    Weights plain_ = Weights::Contribution; ///< The last choice other than the response.

    MaskStudy* study_;
    viz::SegmentedControl* weights_;
    HeadChooser* heads_;
    QComboBox* fields_;
    QCheckBox* tintAll_;
    viz::Card* documentCard_;
    viz::Legend* legend_;
    viz::TintedText* document_;
    SideCards* side_;
};

} // namespace newsglass::ui
