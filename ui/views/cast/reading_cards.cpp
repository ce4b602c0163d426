#include "ui/views/cast/reading_cards.h"

#include "ui/views/cast/cast_wording.h"
#include "ui/views/cast/context_matrix.h"
#include "viz/canvas/text.h"
#include "viz/text/tinted_text.h"
#include "viz/widgets/card.h"
#include "viz/widgets/label.h"
#include "viz/widgets/legend.h"

#include <QBoxLayout>

#include <algorithm>

namespace newsglass::ui {

ReadingCards::ReadingCards(QWidget* actions)
    : upper_(new viz::Card({}, {}, this)),
      titleLegend_(new viz::Legend(84)),
      ribbons_(new viz::Ribbons(tr("Title words"))),
      source_(new viz::Label(viz::Type::Control)),
      sourceNote_(new viz::Label(viz::Type::Caption, &viz::Theme::muted)),
      text_(new viz::TintedText(tr("Context text"), viz::TintedText::Style::Running)),
      lower_(new viz::Card({}, {}, this)),
      contextLegend_(new viz::Legend(96)),
      matrix_(new ContextMatrix),
      historyWords_(new viz::BarList(tr("The history’s strongest words"), viz::BarList::Style::Inline)) {
    upper_->addLegend(titleLegend_);
    upper_->addCanvas(ribbons_);
    source_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QHBoxLayout* row = upper_->addRow();
    row->addWidget(source_);
    row->addWidget(sourceNote_, 1);
    row->addWidget(actions);
    row->addStrut(20); // So that nothing moves when the actions appear.
    upper_->addCanvas(text_, 0);
    lower_->addLegend(contextLegend_);
    lower_->addCanvas(matrix_);
    lower_->addCanvas(historyWords_);
    ribbons_->setEmptyText(tr("This article has no title."));
    historyWords_->setEmptyText(tr("This reader has no clicks."));
    wire();
}

void ReadingCards::wire() {
    const auto revealInText = [this](int token) {
        if (token != CastDrawing::itself) {
            text_->reveal(token);
        }
    };
    const auto hover = [this](const viz::Canvas* canvas, int spot) {
        emit hovered(spot >= 0, spot < 0 ? QString() : canvas->wordOf(spot));
    };
    connect(ribbons_, &viz::Canvas::picked, this, [this](int spot) {
        emit picked(spot < std::ssize(ribbons_->data().words) ? spot : word_, tokenOfRibbon(spot));
    });
    connect(ribbons_, &viz::Canvas::hovered, this, [=, this](int spot) {
        revealInText(tokenOfRibbon(spot));
        hover(ribbons_, spot);
    });
    connect(text_, &viz::Canvas::picked, this, [this](int spot) {
        if (text_->placeOf(spot).word >= 0) {
            emit picked(word_, spot);
        }
    });
    connect(text_, &viz::Canvas::hovered, this, [=, this](int spot) { hover(text_, spot); });
    connect(matrix_, &viz::Canvas::picked, this,
            [this](int spot) { emit picked(matrix_->cellOf(spot).y(), matrix_->tokenOf(spot)); });
    connect(matrix_, &viz::Canvas::hovered, this, [=, this](int spot) {
        revealInText(spot < 0 ? CastDrawing::itself : matrix_->tokenOf(spot));
        hover(matrix_, spot);
    });
    connect(historyWords_, &viz::Canvas::picked, this, [this](int row) {
        const QStringList places = historyWords_->rows()[row].key.split(' ');
        emit historyWordPicked(places[0].toInt(), places[1].toInt());
    });
}

void ReadingCards::setHistoryWords(std::vector<viz::BarList::Row> rows) {
    const auto scale = viz::Scale::fitting(viz::Language::Effect, rows.empty() ? 0 : rows.front().value);
    historyWords_->setRows(std::move(rows), scale, quantityName(Quantity::Contribution));
}

int ReadingCards::tokenOfRibbon(int spot) const {
    const auto target = spot - std::ssize(ribbons_->data().words);
    return target < 0 ? CastDrawing::itself : targets_.at(target).token;
}

void ReadingCards::draw(const CastDrawing& drawing, int word, int token, const QString& heads) {
    const bool context = drawing.hasContext();
    word_ = word;
    targets_ = drawing.looksInTextOrder(word);
    titleLegend_->setScale(tr("In the title"), drawing.titleScale());
    ribbons_->setData(drawing.ribbons(word));
    text_->setData(
        {.rows = {{.parts = {drawing.passage(word)}, .label = word < 0 ? QString() : drawing.titleWord(word)}},
         .wordScale = drawing.contextScale()});
    text_->setVisible(context);
    matrix_->setVisible(context);
    historyWords_->setVisible(!context);
    const bool attention = drawing.quantity() == Quantity::Attention;
    const QString above = attention ? tr("weight") : tr("contribution");
    if (context) {
        const QString name = drawing.contextName();
        upper_->setTitle(tr("The title, read through its %1").arg(name));
        upper_->setCaption(
            tr("Above: each word’s %1. Below: what %2 draws on.").arg(above, viz::quoted(drawing.titleWord(word))));
        source_->setText(name.left(1).toUpper() + name.mid(1));
        sourceNote_->setText(extentRead(drawing));
        lower_->setTitle(tr("Every title word and its context"));
        lower_->setCaption(attention ? tr("Itself, then by similarity; rows sum to 1")
                                     : tr("Itself, then by similarity"));
        contextLegend_->setScale(quantityName(drawing.quantity()) + ", " + heads, drawing.contextScale());
        matrix_->display(drawing, word);
    } else {
        upper_->setTitle(tr("The title, read alone"));
        upper_->setCaption(tr("Each word’s %1").arg(above));
        source_->setText(tr("No context"));
        sourceNote_->setText(whyAlone(drawing));
        lower_->setTitle(tr("The history’s strongest words"));
        lower_->setCaption(tr("Title words of the clicks, each with its context"));
        contextLegend_->setScale(quantityName(Quantity::Contribution), historyWords_->scale());
    }
    share();
    ring(drawing, token);
}

void ReadingCards::ring(const CastDrawing& drawing, int token) {
    const auto target = std::ranges::find_if(targets_, [&](const CastDrawing::Look& look) {
        return token >= 0 && look.token >= 0 && drawing.contextWord(look.token) == drawing.contextWord(token);
    });
    ribbons_->setRinged(target == targets_.end() ? -1 : static_cast<int>(target - targets_.begin()));
    text_->setPicked({}, {.row = 0, .word = token});
    if (token < 0 && targets_.size() > 1) {
        text_->reveal(std::ranges::max(std::span(targets_).subspan(1), {}, &CastDrawing::Look::unbanned).token);
    }
}

void ReadingCards::light(const QString& key) {
    ribbons_->setLitWord(key);
    text_->setLitWord(key);
    matrix_->setLitWord(key);
}

void ReadingCards::resizeEvent(QResizeEvent* /*event*/) {
    share();
}

/// Shares out the height. The title needs all its lines, while the rest can scroll; no layout can weigh that by width.
void ReadingCards::share() {
    constexpr int upperFrame = 93; // Margins, headings and spacing.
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
