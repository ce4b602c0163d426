#include "ui/views/fum/fum_view.h"

#include "ui/views/shared/phrases.h"
#include "ui/views/shared/view_controls.h"
#include "viz/card.h"
#include "viz/legend.h"
#include "viz/segmented_control.h"
#include "viz/text.h"

#include <QBoxLayout>
#include <QComboBox>

#include <algorithm>

namespace newsglass::ui {
namespace {

/// Also puts the scale into the card's caption, as these cards have no room for a legend.
void setRows(viz::Card& card, viz::BarList& list, std::vector<viz::BarList::Row> rows, const QString& caption,
             double least = 0) {
    std::vector<double> values;
    values.reserve(rows.size());
    for (const auto& row : rows) {
        values.push_back(row.value);
    }
    const viz::Scale scale =
        viz::Scale::fitting(viz::Language::Attention, values.empty() ? 1 : std::max(std::ranges::max(values), least));
    card.setCaption(rows.empty() ? QString() : caption.arg(viz::shortNumber(scale.maximum)));
    list.setRows(std::move(rows), scale, QObject::tr("Attention"));
}

} // namespace

FumView::FumView(const ViewContext& context, QWidget* parent)
    : ModelView(context, parent),
      weights_(new viz::SegmentedControl(tr("Weights"), {tr("Query"), tr("Key"), tr("Pooling")})),
      heads_(new HeadChooser),
      fields_(new QComboBox),
      tint_(new viz::SegmentedControl(tr("Tint"), {tr("Top 20%"), tr("All")})),
      documentCard_(new viz::Card(tr("The history as one document"))),
      legend_(new viz::Legend(110)),
      document_(new viz::TintedDocument(tr("The history as one document"))),
      paths_(new viz::Waterfall(tr("Fine and coarse shares"))),
      topCard_(new viz::Card(tr("Words looked at most"))),
      top_(new viz::BarList(tr("Words looked at most"), viz::BarList::Style::Stacked)),
      fieldCard_(new viz::Card),
      byField_(new viz::BarList(tr("Weight by field"), viz::BarList::Style::Inline)) {
    // Trained runs spread their query and key weights thin, so the pooling weights tell most.
    weights_->setCurrent(static_cast<int>(FumDrawing::Weights::Pooling));
    fields_->setAccessibleName(tr("Field"));
    fields_->addItem(tr("All fields"));
    for (const Field field : {Field::Title, Field::Abstract, Field::Entities, Field::Labels}) {
        fields_->addItem(fieldTitle(field), static_cast<int>(field));
    }
    document_->setEmptyText(
        tr("This reader has no clicks, so the document is empty. Pick another reader, or tick or add a click."));
    paths_->setEmptyText(tr("It takes a click and another candidate to have an advantage."));
    top_->setEmptyText(tr("No words."));
    byField_->setEmptyText(tr("No words."));
    layOut();

    connect(weights_, &viz::SegmentedControl::chosen, this, &FumView::drawWeights);
    connect(tint_, &viz::SegmentedControl::chosen, this, &FumView::drawWeights);
    connect(heads_, &HeadChooser::chosen, this, &FumView::drawWeights);
    connect(fields_, &QComboBox::currentIndexChanged, this, &FumView::drawWeights);
    connect(document_, &viz::Canvas::picked, this, &FumView::pickSpot);
    connect(document_, &viz::Canvas::hovered, this, [this](int spot) {
        selection().hover(spot < 0 ? "" : document_->data().rows[document_->placeOf(spot).row].key.toStdString());
    });
    connect(top_, &viz::Canvas::picked, this, [this](int row) { pickEntry(top_->rows()[row].key.toInt()); });
    connect(byField_, &viz::Canvas::picked, this,
            [this](int row) { fields_->setCurrentIndex(fields_->currentIndex() == row + 1 ? 0 : row + 1); });
    connect(&selection(), &Selection::changed, this, &FumView::followSelection);
    connect(&selection(), &Selection::hoveredChanged, this,
            [this] { document_->setLit(viz::fromUtf8(selection().hovered())); });
}

void FumView::layOut() {
    controls().addWidget(labelled(tr("Weights"), weights_));
    controls().addWidget(labelled(tr("Head"), heads_));
    controls().addWidget(labelled(tr("Field"), fields_));
    controls().addWidget(labelled(tr("Tint"), tint_));
    controls().addStretch();

    documentCard_->addLegend(legend_);
    documentCard_->addCanvas(document_);
    auto* pathCard = new viz::Card(tr("Fine and coarse shares"), tr("Effect on its lead over the others"));
    pathCard->addCanvas(paths_);
    pathCard->setMinimumSize(220, 160);
    topCard_->addCanvas(top_);
    fieldCard_->addCanvas(byField_);
    fieldCard_->setMinimumHeight(140);

    auto* side = new QVBoxLayout;
    side->addWidget(pathCard, 25);
    side->addWidget(topCard_, 52);
    side->addWidget(fieldCard_, 23);
    pathCard->setMaximumHeight(190);
    fieldCard_->setMaximumHeight(182);
    auto* row = new QHBoxLayout(&content());
    row->setContentsMargins({});
    row->setSpacing(viz::metric::cardGap);
    row->addWidget(documentCard_, 73);
    row->addLayout(side, 27);
}

QString FumView::howToRead() const {
    return tr("<p>FUM’s <b>fine path</b> joins the words of all clicks into one document. Each head pools the document "
              "into one <b>query</b>, and with that into one <b>key</b>, which then acts on every word. These weights "
              "sum to 1 over the document. <b>Pooling</b> weights then make each click’s vector, and sum to 1 within "
              "it. None of them depends on the candidate.</p>"
              "<p>Its <b>coarse path</b> encodes each click alone. The thick bar of a row is the click’s weight on the "
              "fine path, the thin one on the coarse path.</p>"
              "<p><b>The shares</b> split the candidate’s advantage, which is its score minus the mean score of the "
              "other candidates, between the two paths. Orange raises it and blue lowers it.</p>"
              "<p>Only the heaviest fifth of the words is tinted until you ask for all. Under Pooling, the lists at "
              "the right multiply a word’s weight by its click’s.</p>"
              "<p>Violet is attention: where the model looked, not what caused the result.</p>");
}

void FumView::refresh() {
    request([question = Question{shown().scored, shown().candidate, std::nullopt, shown().seed}](
                Recommender& fum, const Workspace&, const Progress&) { return fumPicture(fum, question); },
            [this](FumPicture picture) { draw(std::move(picture), shown()); });
}

void FumView::draw(FumPicture picture, const Shown& shown) {
    picture_ = std::move(picture);
    drawn_ = shown;
    heads_->setHeads(picture_.heads);
    paths_->setSteps(fumPaths(picture_), tr("Advantage"),
                     tr("over %1").arg(viz::counted(picture_.references, "other")));
    drawWeights();
}

void FumView::drawWeights() {
    if (!drawn_.marks) {
        return;
    }
    FumDrawing::Choice choice{static_cast<FumDrawing::Weights>(weights_->current()), heads_->head()};
    if (fields_->currentIndex() > 0) {
        choice.field = static_cast<Field>(fields_->currentData().toInt());
    }
    choice.onlyHeaviest = tint_->current() == 0;
    const FumDrawing drawing(picture_, choice);
    const bool pooling = choice.weights == FumDrawing::Weights::Pooling;
    const bool empty = picture_.clicks.empty();
    const QString name = weights_->segments().at(weights_->current());
    entries_ = drawing.entries();
    pickedEntry_ = -1;

    setSentence(
        drawing.sentence(drawn_),
        tr("The fine path reads all clicks as one document, so a word in one can change how the others are read."));
    heads_->setEnabled(!pooling && !empty);
    weights_->setEnabled(!empty);
    fields_->setEnabled(!empty);
    tint_->setEnabled(!empty);
    legend_->setScale(pooling ? tr("Attention") : tr("Attention, %1").arg(headText(choice.head, picture_.heads)),
                      drawing.scale());
    legend_->setHidden(entries_.empty());
    documentCard_->setCaption(
        empty     ? QString()
        : pooling ? tr("Pooling weights sum to 1 within each click")
                  : tr("%1 weights sum to 1 over %2").arg(name, viz::counted(drawing.documentWords(), "word")));
    document_->setData(drawing.document(*drawn_.marks));
    setRows(*topCard_, *top_, drawing.topWordRows(*drawn_.marks),
            pooling ? tr("Times the click’s; 0 to %1") : tr("Attention, 0 to %1"),
            pooling ? 0 : drawing.scale().maximum);
    fieldCard_->setTitle(tr("%1 weight by field").arg(name));
    setRows(*fieldCard_, *byField_, drawing.fieldRows(), tr("Attention, 0 to %1; sums to 1"));
    byField_->setPicked(fields_->currentText());
    followSelection();
}

void FumView::pickSpot(int spot) {
    const viz::TintedDocument::Place place = document_->placeOf(spot);
    if (place.word < 0) {
        selection().selectClick(document_->data().rows[place.row].key.toStdString());
    } else {
        pickEntry(static_cast<int>(std::ranges::find(entries_, place, &FumDrawing::Entry::place) - entries_.begin()));
    }
}

void FumView::pickEntry(int entry) {
    const FumDrawing::Entry picked = entries_.at(entry);
    const SelectedWord word = selectedWord(picture_.clicks[picked.click].text, picked.field, picked.token);
    pickedEntry_ = entry;
    // The click and its word are one step for Back.
    if (selection().click() == word.article) {
        selection().selectWord(word);
    } else {
        selection().selectClick(word.article);
        Place place = selection().place();
        place.word = word;
        pickedEntry_ = entry;
        selection().amend(std::move(place));
    }
    followSelection();
}

void FumView::followSelection() {
    const auto& word = selection().word();
    const auto matches = [&](const FumDrawing::Entry& entry) {
        return word && entry.field == word->field && entry.token == word->token &&
               picture_.clicks[entry.click].text.article->id == word->article;
    };
    if (pickedEntry_ < 0 || !matches(entries_[pickedEntry_])) {
        const auto found = std::ranges::find_if(entries_, matches);
        pickedEntry_ = found == entries_.end() ? -1 : static_cast<int>(found - entries_.begin());
    }
    document_->setPicked(viz::fromUtf8(selection().click()),
                         pickedEntry_ < 0 ? viz::TintedDocument::Place() : entries_[pickedEntry_].place);
    top_->setPicked(QString::number(pickedEntry_));
}

} // namespace newsglass::ui
