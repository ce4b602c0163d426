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

class ContextMatrix;

/// The two cards on one article: its title with the ribbons and the running text, and below them the matrix.
class ReadingCards : public QWidget {
    Q_OBJECT

public:
    /// `actions` goes above the text.
    explicit ReadingCards(QWidget* actions);

    /// Draws a reading. `heads` names the reduction over heads; `token` is a word of the context to ring, or -1.
    void draw(const CastDrawing& drawing, int word, int token, const QString& heads);
    /// Sets the history's words that take the matrix's place for an article without context.
    void setHistoryWords(std::vector<viz::BarList::Row> rows);
    /// Lights up a lower-cased word wherever it is drawn.
    void light(const QString& key);

    QSize minimumSizeHint() const override { return {360, 380}; }

signals:
    /// Emitted when a word is picked. `token` is `CastDrawing::itself` for the title word.
    void picked(int word, int token);
    void historyWordPicked(int click, int word);
    /// Emitted as the pointer moves. `key` is the lower-cased word under it, and empty between words.
    void hovered(bool onArticle, const QString& key);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void wire();
    /// The token that a spot of the ribbons leads to.
    int tokenOfRibbon(int spot) const;
    void ring(const CastDrawing& drawing, int token);
    void share();

    viz::Card* upper_;
    viz::Legend* titleLegend_;
    viz::Ribbons* ribbons_;
    viz::Label* source_;
    viz::Label* sourceNote_;
    viz::TintedText* text_;
    viz::Card* lower_;
    viz::Legend* contextLegend_;
    ContextMatrix* matrix_;
    viz::BarList* historyWords_;
    std::vector<CastDrawing::Look> targets_;
    int word_ = -1;
};

} // namespace newsglass::ui
