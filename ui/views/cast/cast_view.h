#pragma once

#include "core/models/cast/cast_picture.h"
#include "ui/views/model_view.h"

class QSpinBox;

namespace newsglass::viz {
class BarList;
class Card;
class Legend;
} // namespace newsglass::viz

namespace newsglass::ui {

class ArticleChooser;
class BanControls;
class HeadChooser;
class QuantitySwitch;
class ReadingCards;

/// CAST's tab: how one title is read through its context, and what the history's clicks do.
class CastView : public ModelView {
    Q_OBJECT

public:
    static Bookmark slide(Guide& guide);

    explicit CastView(const ViewContext& context, QWidget* parent = nullptr);

    void draw(CastPicture picture, const Shown& shown);
    QString howToRead() const override;
    std::vector<ViewOption> options() override;

protected:
    void refresh() override;

private:
    void layOut();
    const CastPicture::Reading& reading() const;
    void followClick();
    void followWord();
    void followHover();
    void pick(int word, int token);
    void setContextWords(int count);
    void drawHistory();
    void drawReading();

    CastPicture picture_;
    int word_ = -1;  ///< The picked title word; -1 for the heaviest.
    int token_ = -1; ///< The picked context word, or -1.
    int drawnWord_ = -1;
    std::optional<SelectedWord> followed_; ///< The selected word, once it has been shown.
    std::string litArticle_;

    std::shared_ptr<const viz::CategoryMarks> marks_;
    QuantitySwitch* quantity_;
    ArticleChooser* articles_;
    HeadChooser* heads_;
    QSpinBox* contextWords_;
    BanControls* bans_;
    ReadingCards* cards_;
    viz::Card* historyCard_;
    viz::BarList* history_;
    viz::Legend* historyLegend_;
};

} // namespace newsglass::ui
