#include "ui/views/cast/cast_view.h"

#include "core/models/cast/cast.h"
#include "ui/views/cast/article_chooser.h"
#include "ui/views/cast/ban_controls.h"
#include "ui/views/cast/cast_wording.h"
#include "ui/views/cast/reading_cards.h"
#include "ui/views/shared/phrases.h"
#include "ui/views/shared/picking.h"
#include "ui/views/shared/view_controls.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/widgets/card.h"
#include "viz/widgets/legend.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSpinBox>

namespace newsglass::ui {

CastView::CastView(const ViewContext& context, QWidget* parent)
    : ModelView(context, parent),
      quantity_(new QuantitySwitch),
      articles_(new ArticleChooser),
      heads_(new HeadChooser),
      contextWords_(new QSpinBox),
      bans_(new BanControls(this)),
      cards_(new ReadingCards(bans_->pickedButtons())),
      historyCard_(new viz::Card(tr("The history"), tr("For this candidate; newest first"))),
      history_(new viz::BarList(tr("The history"), viz::BarList::Style::Stacked)),
      historyLegend_(new viz::Legend(110)) {
    layOut();
    connect(quantity_, &QuantitySwitch::chosen, this, [this] {
        drawHistory();
        drawReading();
    });
    connect(cards_, &ReadingCards::historyWordPicked, this, [this](int click, int word) {
        const SelectedWord picked = selectedWord(picture_.clicks.at(click).text, Field::Title, word);
        selectInClick(selection(), picked.article, picked);
    });
    connect(heads_, &HeadChooser::chosen, this, &CastView::drawReading);
    connect(contextWords_, &QSpinBox::valueChanged, this, &CastView::setContextWords);
    connect(bans_, &BanControls::toggleWanted, this, [this](const Intervention& ban, const QString& label) {
        word_ = drawnWord_; // The heaviest word may change, and the result is wanted for this one.
        toggle(ban, label);
    });
    connect(articles_, &QComboBox::currentIndexChanged, this, [this] {
        word_ = token_ = -1;
        drawReading();
    });
    connect(articles_, &QComboBox::activated, this, [this](int index) {
        if (index > 0) {
            selection().selectClick(reading().text.article->id);
        }
    });
    connect(cards_, &ReadingCards::picked, this, &CastView::pick);
    connect(cards_, &ReadingCards::hovered, this, [this](bool onArticle, const QString& key) {
        selection().hover(onArticle ? reading().text.article->id : "", key.toStdString());
    });
    connect(history_, &viz::Canvas::picked, this, [this](int spot) {
        selection().selectClick(history_->rows()[spot].key.toStdString());
        followClick();
    });
    connect(history_, &viz::Canvas::hovered, this,
            [this](int spot) { selection().hover(spot < 0 ? "" : history_->rows()[spot].key.toStdString()); });
    connect(&selection(), &Selection::clickChanged, this, &CastView::followClick);
    connect(&selection(), &Selection::wordChanged, this, &CastView::followWord);
    connect(&selection(), &Selection::hoveredChanged, this, &CastView::followHover);
}

void CastView::layOut() {
    contextWords_->setAccessibleName(tr("Context words, K"));
    contextWords_->setRange(static_cast<int>(cast::contextWords.least), static_cast<int>(cast::contextWords.most));
    contextWords_->setKeyboardTracking(false);
    contextWords_->setFixedWidth(64);
    leaveUndoToWindow(*contextWords_);
    articles_->setMaximumWidth(520);
    controls().addWidget(quantity_);
    controls().addWidget(articles_, 100);
    controls().addWidget(labelled(tr("Head"), heads_));
    controls().addWidget(labelled(tr("K"), contextWords_));
    controls().addStretch(1);
    controls().addWidget(bans_->menuButton());

    historyCard_->addCanvas(history_);
    historyCard_->addRow()->addWidget(historyLegend_, 0, Qt::AlignRight);
    historyCard_->setMinimumWidth(220);
    history_->setEmptyText(tr("This reader has no clicks, so CAST gives every candidate the same score."));
    auto* row = new QHBoxLayout(&content());
    row->setContentsMargins({});
    row->setSpacing(viz::metric::cardGap);
    row->addWidget(cards_, 73);
    row->addWidget(historyCard_, 27);
}

QString CastView::howToRead() const {
    return tr("<p>CAST reads each title word in the light of the article’s text. For each one it selects the most "
              "similar words of the body, or of the abstract when there is no body, and attends over them and the "
              "word itself.</p>"
              "<p><b>The title.</b> The number above a word is what it contributes, or its weight. Pick a word: the "
              "ribbons lead to its context words, in the order of the text, and are as wide as their parts in it.</p>"
              "<p><b>The matrix</b> has a row for each title word, with its context from the most similar word to the "
              "least. Ribbons, text and matrix share its legend.</p>"
              "<p><b>The history</b> is weighed anew for each candidate. Pick a click to see how its title is "
              "read.</p>"
              "<p><b>K</b> is the number of context words. Changing it selects them anew and ranks again. <b>A ban</b> "
              "keeps every title word from looking at a word: it is struck out, and the rest of the context shares "
              "its weight. Both can be undone.</p>") +
           quantityNote();
}

std::vector<ViewOption> CastView::options() {
    return {quantity_->option(), articles_->option(), heads_->option()};
}

void CastView::refresh() {
    request([](const Shown& asked,
               JobContext& job) { return castPicture(job.client.trained(asked.run), asked.question()); },
            [this](CastPicture picture) { draw(std::move(picture), shown()); });
}

void CastView::draw(CastPicture picture, const Shown& shown) {
    // A new candidate is shown itself, even while a word of some click is still selected.
    const bool first = articles_->count() == 0;
    const bool sameCandidate = !first && picture_.candidate.text.article->id == shown.article().id;
    const ArticleRef before = sameCandidate ? reading().text.article : nullptr;
    picture_ = std::move(picture);
    heads_->setHeads(picture_.heads);
    articles_->setArticles(picture_);
    {
        const QSignalBlocker quiet(contextWords_);
        contextWords_->setValue(picture_.contextWords);
    }
    contextWords_->setToolTip(
        tr("The words selected for each title word. This run was trained with %1.").arg(picture_.trainedContextWords));
    marks_ = shown.marks;
    cards_->setHistoryWords(castHistoryWordRows(picture_, *marks_));
    drawHistory();

    // After a ban or a new K, the same word of the same article stays on show.
    const bool kept = before && *before == *reading().text.article && word_ < std::ssize(reading().title) &&
                      token_ < CastDrawing(reading(), meanOfHeads, Quantity::Attention).wordsRead();
    if (!kept) {
        word_ = token_ = -1;
    }
    const auto& word = selection().word();
    if (word && (!kept || word != followed_) && (first || sameCandidate || word->article == shown.article().id)) {
        followWord();
    } else {
        drawReading();
    }
}

void CastView::drawHistory() {
    if (!marks_) {
        return;
    }
    const Quantity quantity = quantity_->quantity();
    const viz::Scale scale = scaleOf(quantity, castClickValues(picture_, quantity));
    history_->setRows(castHistoryRows(picture_, quantity, *marks_), scale, quantityName(quantity));
    history_->setPicked(viz::fromUtf8(selection().click()));
    historyLegend_->setScale(quantityName(quantity), scale);
    historyLegend_->setHidden(picture_.clicks.empty());
}

const CastPicture::Reading& CastView::reading() const {
    return articles_->click() < 0 ? picture_.candidate : picture_.clicks.at(articles_->click());
}

void CastView::followClick() {
    history_->setPicked(viz::fromUtf8(selection().click()));
    if (selection().click().empty()) {
        articles_->setCurrentIndex(0);
    } else {
        articles_->turnTo(selection().click());
    }
}

void CastView::followWord() {
    if (articles_->count() == 0) {
        return;
    }
    const auto& word = selection().word();
    token_ = -1;
    followed_.reset();
    if (!word) {
        word_ = -1;
    } else {
        articles_->turnTo(word->article);
        const CastDrawing drawing(reading(), heads_->head(), quantity_->quantity());
        const bool here = word->article == reading().text.article->id;
        followed_ = here ? word : std::nullopt;
        if (here && word->field == Field::Title && word->token < std::ssize(reading().title)) {
            word_ = word->token;
        } else if (here && word->field == reading().contextField && word->token < drawing.wordsRead()) {
            token_ = word->token;
            word_ = drawing.wordLookingAt(token_, word_ < 0 ? drawing.heaviestWord() : word_);
        }
    }
    drawReading();
}

void CastView::followHover() {
    cards_->light(viz::fromUtf8(selection().hoveredWord()));
    if (std::exchange(litArticle_, selection().hovered()) != selection().hovered()) {
        history_->setLit(viz::fromUtf8(litArticle_));
    }
}

void CastView::pick(int word, int token) {
    const SelectedWord picked = token == CastDrawing::itself
                                    ? selectedWord(reading().text, Field::Title, word)
                                    : selectedWord(reading().text, *reading().contextField, token);
    word_ = word;
    if (selection().word() == picked) {
        followWord();
    } else {
        selection().selectWord(picked);
    }
}

void CastView::setContextWords(int count) {
    const Intervention set = intervene::set(cast::info().key, cast::contextWords.key, std::to_string(count));
    const QString label = tr("Set K to %1").arg(count);
    word_ = drawnWord_;
    edit(label, [&](WhatIf& edits, const Case& /*logged*/) {
        std::erase_if(edits.interventions, [&](const Applied& applied) { return set.replaces(applied.intervention); });
        if (count != picture_.trainedContextWords) {
            edits.toggle({set, label.toStdString()});
        }
    });
}

void CastView::drawReading() {
    if (articles_->count() == 0) {
        return;
    }
    const CastDrawing drawing(reading(), heads_->head(), quantity_->quantity());
    drawnWord_ = word_ < 0 ? drawing.heaviestWord() : word_;
    const int token = drawing.hasContext() ? token_ : -1;
    const bool summed = drawing.quantity() == Quantity::Contribution;
    heads_->setSummed(summed);
    bans_->display(picture_, drawing, drawnWord_, token);
    cards_->draw(drawing, drawnWord_, token, headText(heads_->head(), picture_.heads, summed));
    heads_->setEnabled(drawing.hasContext());
    articles_->setToolTip(viz::plainTooltip(headline(*reading().text.article)));
    const QString subject = articles_->currentIndex() == 0 ? tr("this title") : tr("this click");
    setSentence(castSentence(drawing, drawnWord_, subject), castSubLine(picture_, drawing, drawnWord_));
}

} // namespace newsglass::ui
