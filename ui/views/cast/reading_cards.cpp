#include "ui/views/cast/reading_cards.h"

#include "viz/card.h"
#include "viz/label.h"
#include "viz/legend.h"
#include "viz/text.h"
#include "viz/tinted_text.h"

#include <QBoxLayout>

#include <algorithm>

namespace newsglass::ui {

ReadingCards::ReadingCards(QWidget* parent)
    : QWidget(parent),
      upper_(new viz::Card({}, {}, this)),
      titleLegend_(new viz::Legend(84)),
      ribbons_(new viz::Ribbons(tr("Title words"))),
      source_(new viz::Label(viz::Type::Control)),
      sourceNote_(new viz::Label(viz::Type::Caption, &viz::Theme::muted)),
      text_(new viz::TintedText(tr("Context text"))),
      lower_(new viz::Card({}, {}, this)),
      contextLegend_(new viz::Legend(96)),
      matrix_(new viz::HeatMap(tr("Title words by context"))),
      weights_(new viz::BarList(tr("Title word weights"), viz::BarList::Style::Inline)) {
    upper_->addLegend(titleLegend_);
    upper_->addCanvas(ribbons_);
    source_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QHBoxLayout* row = upper_->addRow();
    row->addWidget(source_);
    row->addWidget(sourceNote_, 1);
    upper_->addCanvas(text_, 0);
    lower_->addLegend(contextLegend_);
    lower_->addCanvas(matrix_);
    lower_->addCanvas(weights_);
    ribbons_->setEmptyText(tr("This article has no title."));
    weights_->setEmptyText(tr("There are no words to weigh."));

    // The first target is the title word itself.
    const auto tokenOfSpot = [this](int spot) { return spot - static_cast<int>(ribbons_->data().words.size()) - 1; };
    const auto pick = [this](int index) {
        if (index >= 0 && index < std::ssize(tokens_)) {
            emit contextWordPicked(tokens_[index]);
        }
    };
    const auto point = [this](int index) { ring(index >= 0 && index < std::ssize(tokens_) ? index : ringed_); };
    connect(ribbons_, &viz::Canvas::picked, this, [=, this](int spot) {
        if (spot < std::ssize(ribbons_->data().words)) {
            emit titleWordPicked(spot, 0);
        } else {
            pick(tokenOfSpot(spot));
        }
    });
    connect(ribbons_, &viz::Canvas::hovered, this, [=](int spot) { point(tokenOfSpot(spot)); });
    connect(text_, &viz::Canvas::picked, this, pick);
    connect(text_, &viz::Canvas::hovered, this, point);
    connect(matrix_, &viz::Canvas::picked, this,
            [this](int spot) { emit titleWordPicked(matrix_->cellOf(spot).y(), matrix_->cellOf(spot).x()); });
    connect(weights_, &viz::Canvas::picked, this, [this](int word) { emit titleWordPicked(word, 0); });
}

void ReadingCards::draw(const CastDrawing& drawing, int word, int token, const QString& heads) {
    const bool context = drawing.hasContext();
    tokens_ = drawing.contextTokens(word);
    titleLegend_->setScale(tr("In the title"), drawing.titleScale());
    ribbons_->setData(drawing.ribbons(word));
    text_->setPassage(drawing.passage(word), drawing.contextScale());
    text_->setVisible(context);
    matrix_->setVisible(context);
    weights_->setVisible(!context);
    if (context) {
        const QString name = drawing.contextName();
        upper_->setTitle(tr("The title, read through its %1").arg(name));
        upper_->setCaption(
            tr("Above: each word’s weight. Below: what %1 draws on.").arg(viz::quoted(drawing.titleWord(word))));
        source_->setText(name.left(1).toUpper() + name.mid(1));
        sourceNote_->setText(tr("The context comes from the %1; the selected words are marked.").arg(name));
        lower_->setTitle(tr("Every title word and its context"));
        lower_->setCaption(tr("Most similar word first; each row sums to 1"));
        contextLegend_->setScale(tr("Attention, %1").arg(heads), drawing.contextScale());
        matrix_->setData(drawing.matrix());
        matrix_->setFocusBlock({.cells = QRect(0, word, matrix_->data().columns, 1), .boldRow = word});
    } else {
        upper_->setTitle(tr("The title, read alone"));
        upper_->setCaption(tr("Each word’s weight in the title; they sum to 1"));
        source_->setText(tr("No context"));
        sourceNote_->setText(word < 0 ? tr("Only title words are given one.")
                                      : tr("This article has no body or abstract, so each word sees only itself."));
        lower_->setTitle(tr("Every title word"));
        lower_->setCaption(tr("Its weight in the title; they sum to 1"));
        contextLegend_->setScale(tr("Attention"), drawing.titleScale());
        weights_->setRows(drawing.titleRows(), drawing.titleScale(), tr("Weight in the title:"));
        weights_->setPicked(QString::number(word));
    }
    const auto found = std::ranges::find(tokens_, token);
    ringed_ = found == tokens_.end() ? -1 : static_cast<int>(found - tokens_.begin());
    ring(ringed_);
    share();
}

void ReadingCards::ring(int index) {
    ribbons_->setRinged(index < 0 ? -1 : index + 1);
    text_->setRinged(index);
}

void ReadingCards::resizeEvent(QResizeEvent* /*event*/) {
    share();
}

/// The title needs all its lines, while the text and the matrix can scroll; a layout cannot weigh that by width.
void ReadingCards::share() {
    constexpr int upperFrame = 89; // Margins, headings and spacing.
    constexpr int lowerFrame = 61;
    constexpr int line = 22;
    const int inner = width() - 2 * (viz::metric::padding - viz::Canvas::inset);
    const int room = height() - viz::metric::cardGap - upperFrame - lowerFrame;
    int title = std::max(ribbons_->neededHeight(inner), 58);
    int text = 0;
    if (!text_->isHidden()) {
        const int matrix = matrix_->neededHeight(inner);
        const int allowed = std::max((room - title) * 2 / 5, room - title - matrix);
        text = std::min(text_->neededHeight(inner), std::max(allowed / line, 2) * line + 2);
        title += std::clamp((room - title - text - matrix) / 2, 0, height() / 6);
        text_->setFixedHeight(text);
    }
    const int split = std::min(upperFrame + title + text, height() - viz::metric::cardGap - lowerFrame - 44);
    upper_->setGeometry(0, 0, width(), split);
    lower_->setGeometry(0, split + viz::metric::cardGap, width(), height() - split - viz::metric::cardGap);
}

} // namespace newsglass::ui
