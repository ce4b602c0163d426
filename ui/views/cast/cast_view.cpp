#include "ui/views/cast/cast_view.h"

#include "ui/views/cast/reading_cards.h"
#include "ui/views/shared/phrases.h"
#include "ui/views/shared/view_controls.h"
#include "ui/wording.h"
#include "viz/card.h"
#include "viz/legend.h"
#include "viz/text.h"

#include <QBoxLayout>
#include <QComboBox>

#include <set>

namespace newsglass::ui {

CastView::CastView(const ViewContext& context, QWidget* parent)
    : ModelView(context, parent),
      articles_(new QComboBox),
      heads_(new HeadChooser),
      cards_(new ReadingCards),
      history_(new viz::BarList(tr("Attention over the history"), viz::BarList::Style::Stacked)),
      historyLegend_(new viz::Legend(110)) {
    articles_->setAccessibleName(tr("Article"));
    articles_->setFixedWidth(380);
    articles_->setMaxVisibleItems(20);
    controls().addWidget(labelled(tr("Article"), articles_));
    controls().addWidget(labelled(tr("Head"), heads_));
    controls().addStretch();

    auto* side = new viz::Card(tr("Attention over the history"), tr("For this candidate; newest first"));
    side->addCanvas(history_);
    side->addRow()->addWidget(historyLegend_, 0, Qt::AlignRight);
    side->setMinimumWidth(220);
    history_->setEmptyText(tr("This reader has no clicks, so CAST gives every candidate the same score."));
    auto* row = new QHBoxLayout(&content());
    row->setContentsMargins({});
    row->setSpacing(viz::metric::cardGap);
    row->addWidget(cards_, 73);
    row->addWidget(side, 27);

    connect(heads_, &HeadChooser::chosen, this, &CastView::drawReading);
    connect(articles_, &QComboBox::currentIndexChanged, this, [this] {
        word_ = token_ = -1;
        drawReading();
    });
    connect(articles_, &QComboBox::activated, this, [this](int index) {
        if (index > 0) {
            selection().selectClick(reading().text.article->id);
        }
    });
    connect(cards_, &ReadingCards::titleWordPicked, this, &CastView::pickTitleWord);
    connect(cards_, &ReadingCards::contextWordPicked, this, [this](int token) {
        selection().selectWord(selectedWord(reading().text, *reading().contextField, token));
    });
    connect(history_, &viz::Canvas::picked, this, [this](int spot) {
        const std::string article = history_->rows()[spot].key.toStdString();
        selection().selectClick(article);
        turnTo(article);
    });
    connect(history_, &viz::Canvas::hovered, this,
            [this](int spot) { selection().hover(spot < 0 ? "" : history_->rows()[spot].key.toStdString()); });
    connect(&selection(), &Selection::clickChanged, this,
            [this] { history_->setPicked(viz::fromUtf8(selection().click())); });
    connect(&selection(), &Selection::wordChanged, this, &CastView::followWord);
    connect(&selection(), &Selection::hoveredChanged, this,
            [this] { history_->setLit(viz::fromUtf8(selection().hovered())); });
}

QString CastView::howToRead() const {
    return tr("<p>CAST reads each title word in the light of the article’s text. For each one it selects the most "
              "similar words of the body, or of the abstract when there is no body, and attends over them and the "
              "word itself.</p>"
              "<p><b>The title.</b> The number above a word is its weight in the article’s vector. Pick a word: the "
              "ribbons lead to its context words, in the order of the text, and are as wide as its attention to "
              "them.</p>"
              "<p><b>The matrix</b> has a row for each title word, with its context from the most similar word to the "
              "least. Ribbons, text and matrix share its legend.</p>"
              "<p><b>The history</b> is weighed anew for each candidate. Pick a click to see how its title is "
              "read.</p>"
              "<p>Violet is attention: where the model looked, not what caused the result.</p>");
}

void CastView::refresh() {
    request([scored = shown().scored, candidate = shown().candidate](
                Recommender& cast, const Workspace&, const Progress&) { return castPicture(cast, scored, candidate); },
            [this](CastPicture picture) { draw(std::move(picture), shown()); });
}

void CastView::draw(CastPicture picture, const Shown& shown) {
    // A new candidate is shown itself, even while a word of some click is still selected.
    const bool sameCandidate = articles_->count() == 0 || picture_.candidate.text.article->id == shown.article().id;
    picture_ = std::move(picture);
    heads_->setHeads(picture_.heads);
    {
        const QSignalBlocker quiet(articles_);
        articles_->clear();
        articles_->addItem(tr("Candidate: %1").arg(viz::shortened(headline(shown.article()), 44)), -1);
        std::set<std::string> listed;
        for (int click = static_cast<int>(picture_.clicks.size()) - 1; click >= 0; --click) {
            if (const Article& article = *picture_.clicks[click].text.article; listed.insert(article.id).second) {
                const bool bare = !picture_.clicks[click].contextField;
                articles_->addItem((bare ? tr("Click, title only: %1") : tr("Click: %1"))
                                       .arg(viz::shortened(headline(article), bare ? 38 : 48)),
                                   click);
                articles_->setItemData(articles_->count() - 1, viz::plainTooltip(headline(article)), Qt::ToolTipRole);
            }
        }
    }
    const viz::Scale scale =
        attentionScale(std::vector<double>(picture_.clickAttention.begin(), picture_.clickAttention.end()));
    history_->setRows(castHistoryRows(picture_, *shown.marks), scale, tr("Attention"));
    history_->setPicked(viz::fromUtf8(selection().click()));
    historyLegend_->setScale(tr("Attention"), scale);
    historyLegend_->setHidden(picture_.clicks.empty());
    word_ = token_ = -1;
    if (sameCandidate && selection().word()) {
        followWord();
    } else {
        drawReading();
    }
}

const CastPicture::Reading& CastView::reading() const {
    const int click = articles_->currentData().toInt();
    return click < 0 ? picture_.candidate : picture_.clicks.at(click);
}

void CastView::turnTo(const std::string& article) {
    for (int index = 0; index < articles_->count() && reading().text.article->id != article; ++index) {
        const int click = articles_->itemData(index).toInt();
        if ((click < 0 ? picture_.candidate : picture_.clicks[click]).text.article->id == article) {
            articles_->setCurrentIndex(index);
        }
    }
}

void CastView::followWord() {
    if (articles_->count() == 0) {
        return;
    }
    const auto& word = selection().word();
    token_ = -1;
    if (!word) {
        word_ = -1;
    } else {
        turnTo(word->article);
        if (word->article == reading().text.article->id) {
            if (word->field == Field::Title && word->token < std::ssize(reading().title)) {
                word_ = word->token;
            } else if (word->field == reading().contextField) {
                token_ = word->token;
            }
        }
    }
    drawReading();
}

void CastView::pickTitleWord(int word, int place) {
    selection().selectWord(selectedWord(reading().text, Field::Title, word));
    word_ = word;
    token_ = reading().title[word].context.at(place).word;
    drawReading();
}

void CastView::drawReading() {
    if (articles_->count() == 0) {
        return;
    }
    const CastDrawing drawing(reading(), heads_->head());
    const int word = word_ < 0 ? drawing.heaviestWord() : word_;
    cards_->draw(drawing, word, token_, headText(heads_->head(), picture_.heads));
    heads_->setEnabled(drawing.hasContext());
    articles_->setToolTip(viz::plainTooltip(headline(*reading().text.article)));
    const auto hasText = [](const CastPicture::Reading& click) { return click.contextField.has_value(); };
    const bool elsewhere = !drawing.hasContext() && std::ranges::any_of(picture_.clicks, hasText);
    const QString sees = drawing.hasContext()
                             ? tr("Each title word sees itself and its %1 most similar %2 words.")
                                   .arg(QString::number(drawing.contextTokens(word).size()), drawing.contextName())
                             : tr("Without a body or an abstract, a title word sees only itself.");
    setSentence(drawing.sentence(word, articles_->currentIndex() == 0 ? tr("this title") : tr("this click’s title")),
                elsewhere ? tr("%1 Some clicks have one: choose under Article.").arg(sees)
                          : tr("%1 Violet is where it looked, not the cause.").arg(sees));
}

} // namespace newsglass::ui
