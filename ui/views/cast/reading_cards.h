#pragma once

#include "ui/views/cast/cast_drawing.h"

#include <QWidget>

namespace newsglass::viz {
class Card;
class Label;
class Legend;
class TintedText;
} // namespace newsglass::viz

namespace newsglass::ui {

/// The two cards on one article: its title with the ribbons and the running text, and below them the matrix.
class ReadingCards : public QWidget {
    Q_OBJECT

public:
    explicit ReadingCards(QWidget* parent = nullptr);

    /// `heads` names the reduction over heads; `token` is a word of the context to ring, or -1.
    void draw(const CastDrawing& drawing, int word, int token, const QString& heads);

    QSize minimumSizeHint() const override { return {360, 380}; }

signals:
    /// `place` is a column of the matrix, or 0 where the word was picked elsewhere.
    void titleWordPicked(int word, int place);
    void contextWordPicked(int token);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// `index` is a place in `tokens_`.
    void ring(int index);
    void share();

    viz::Card* upper_;
    viz::Legend* titleLegend_;
    viz::Ribbons* ribbons_;
    viz::Label* source_;
    viz::Label* sourceNote_;
    viz::TintedText* text_;
    viz::Card* lower_;
    viz::Legend* contextLegend_;
    viz::HeatMap* matrix_;
    viz::BarList* weights_;
    std::vector<int> tokens_;
    int ringed_ = -1;
};

} // namespace newsglass::ui
