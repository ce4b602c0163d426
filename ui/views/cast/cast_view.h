#pragma once

#include "core/models/cast/cast_picture.h"
#include "ui/views/model_view.h"

class QComboBox;

namespace newsglass::viz {
class BarList;
class Legend;
} // namespace newsglass::viz

namespace newsglass::ui {

class HeadChooser;
class ReadingCards;

/// CAST's tab: how one title is read through its context, and the attention over the history.
class CastView : public ModelView {
    Q_OBJECT

public:
    explicit CastView(const ViewContext& context, QWidget* parent = nullptr);

    void draw(CastPicture picture, const Shown& shown);
    QString howToRead() const override;

protected:
    void refresh() override;

private:
    const CastPicture::Reading& reading() const;
    /// Turns to the candidate or the click with this id, if there is one.
    void turnTo(const std::string& article);
    void followWord();
    void pickTitleWord(int word, int place);
    void drawReading();

    CastPicture picture_;
    int word_ = -1;  ///< In the title; -1 for the heaviest.
    int token_ = -1; ///< In the context.

    QComboBox* articles_; ///< Each entry's data is a click's place, or -1 for the candidate.
    HeadChooser* heads_;
    ReadingCards* cards_;
    viz::BarList* history_;
    viz::Legend* historyLegend_;
};

} // namespace newsglass::ui
