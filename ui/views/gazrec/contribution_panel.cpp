#include "ui/views/gazrec/contribution_panel.h"

#include "ui/views/shared/phrases.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/charts/bar_list.h"
#include "viz/text/ribbons.h"
#include "viz/widgets/card.h"
#include "viz/widgets/legend.h"

#include <numeric>

namespace newsglass::ui {

ContributionPanel::ContributionPanel(Selection& selection)
    : quantity_(new QuantitySwitch),
      readerCard_(new viz::Card),
      reader_(new viz::BarList(tr("The reader’s side"), viz::BarList::Style::Inline)),
      titleCard_(new viz::Card),
      titleLegend_(new viz::Legend(84)),
      title_(new viz::Ribbons(tr("Title words"))) {
    titleCard_->addLegend(titleLegend_);
    titleCard_->addCanvas(title_);
    title_->setEmptyText(tr("This article has no title."));
    readerCard_->addLegend(quantity_);
    readerCard_->addCanvas(reader_);
    reader_->setEmptyText(tr("This reader has no clicks."));
    auto* layout = column(viz::metric::cardGap);
    layout->addWidget(titleCard_);
    layout->addWidget(readerCard_, 1);
    setLayout(layout);

    connect(quantity_, &QuantitySwitch::chosen, this, &ContributionPanel::draw);
    connect(reader_, &viz::Canvas::picked, this,
            [this, &selection](int row) { selection.selectClick(reader_->rows()[row].key.toStdString()); });
    connect(reader_, &viz::Canvas::hovered, this,
            [this, &selection](int row) { selection.hover(row < 0 ? "" : reader_->rows()[row].key.toStdString()); });
    connect(title_, &viz::Canvas::picked, this, [this, &selection](int word) {
        selection.selectWord(selectedWord(picture_.candidate, Field::Title, word));
    });
    connect(&selection, &Selection::clickChanged, this,
            [this, &selection] { reader_->setPicked(viz::fromUtf8(selection.click())); });
    connect(&selection, &Selection::hoveredChanged, this,
            [this, &selection] { reader_->setLit(viz::fromUtf8(selection.hovered())); });
}

void ContributionPanel::present(const GazrecPicture& picture, std::shared_ptr<const viz::CategoryMarks> marks) {
    picture_ = picture;
    marks_ = std::move(marks);
    draw();
}

Quantity ContributionPanel::quantity() const {
    return picture_.reader.generated ? Quantity::Contribution : quantity_->quantity();
}

std::vector<double> ContributionPanel::readerValues() const {
    const std::vector<float>& values = picture_.reader.generated           ? picture_.interestContributions
                                       : quantity() == Quantity::Attention ? picture_.clickAttention
                                                                           : picture_.clickContributions;
    return {values.begin(), values.end()};
}

QString ContributionPanel::readerName(int place) const {
    return picture_.reader.generated
               ? tr("The interest in %1").arg(viz::shortened(categoryText(picture_.condition.at(place).category), 24))
               : quotedHeadline(*picture_.clicks.at(place), 30);
}

QString ContributionPanel::sentence() const {
    if (quantity() == Quantity::Attention && picture_.clicks.size() > 1) {
        return tr("Attention over the clicks %1.").arg(Focus(readerValues()).text([this](int click) {
            return readerName(click);
        }));
    }
    const std::vector<float>& parts =
        picture_.reader.generated ? picture_.interestContributions : picture_.clickContributions;
    const std::vector<double> values(parts.begin(), parts.end());
    const Strongest reader = picture_.reader.generated
                                 ? Strongest(values, picture_.advantage.value)
                                 : Strongest::ofClicks(
                                       values, [this](int place) -> const Article& { return *picture_.clicks[place]; },
                                       picture_.advantage.value);
    const Strongest word(std::vector<double>(picture_.titleContributions.begin(), picture_.titleContributions.end()));
    if (reader.place < 0) {
        return tr("Nothing about this reader moves the candidate against the others.");
    }
    const QString ofReader =
        (picture_.reader.generated ? QString() : tr("The click ")) + readerName(reader.place) + ' ' + reader.text();
    return word.place < 0
               ? ofReader + '.'
               : tr("%1; in the title, %2 %3.")
                     .arg(ofReader, viz::quoted(spelling(picture_.candidate, Field::Title, word.place)), word.text());
}

QString ContributionPanel::sumLine() const {
    const std::vector<float>& parts =
        picture_.reader.generated ? picture_.interestContributions : picture_.clickContributions;
    return sumText(picture_.advantage, std::accumulate(parts.begin(), parts.end(), 0.0));
}

void ContributionPanel::draw() {
    if (!marks_) {
        return;
    }
    const bool generated = picture_.reader.generated;
    const std::vector<double> values = readerValues();
    std::vector<viz::BarList::Row> rows;
    for (std::size_t place = 0; place < values.size(); ++place) {
        if (!generated) {
            const Article& click = *picture_.clicks[place];
            rows.push_back({.label = headline(click),
                            .value = values[place],
                            .mark = marks_->mark(click.category),
                            .key = viz::fromUtf8(click.id)});
        } else if (const Interest& interest = picture_.condition[place]; interest.liking > 0) {
            rows.push_back({.label = categoryText(interest.category),
                            .value = values[place],
                            .mark = marks_->mark(interest.category)});
        }
    }
    const double direction = quantity() == Quantity::Contribution && picture_.advantage.value < 0 ? -1 : 1;
    std::ranges::sort(rows, std::greater(), [=](const viz::BarList::Row& row) { return direction * row.value; });
    reader_->setRows(std::move(rows), scaleOf(quantity(), values), quantityName(quantity()));
    quantity_->setHidden(generated);
    readerCard_->setTitle(generated ? tr("The interests, through the generator")
                                    : tr("The clicks, through the encoder"));
    readerCard_->setCaption(
        quantity() == Quantity::Attention
            ? tr("Attention, 0 to %1; the mark is even").arg(viz::shortNumber(reader_->scale().maximum))
            : tr("What each adds against the other candidates"));

    const std::vector<double> words(picture_.titleContributions.begin(), picture_.titleContributions.end());
    viz::Ribbons::Data title{.wordScale = scaleOf(Quantity::Contribution, words),
                             .wordQuantity = quantityName(Quantity::Contribution)};
    for (int word = 0; word < std::ssize(words); ++word) {
        const QString text = spelling(picture_.candidate, Field::Title, word);
        title.words.push_back(
            {text, words[word], tr("%1\nContributes %2").arg(text, viz::signedNumber(words[word], 3)), text.toLower()});
    }
    titleCard_->setTitle(picture_.article.generated ? tr("The title, through the generator")
                                                    : tr("The title, through the encoder"));
    titleCard_->setCaption(tr("What each word adds to the candidate’s score"));
    titleLegend_->setScale(title.wordQuantity, title.wordScale);
    title_->setData(std::move(title));
    fitTitle();
    emit changed();
}

void ContributionPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitTitle();
}

void ContributionPanel::fitTitle() {
    title_->setFixedHeight(
        std::clamp(title_->neededHeight(width() - 2 * (viz::metric::padding - viz::Canvas::inset)), 58, 150));
    // At once, or the card would cut a longer title short until the layouts have caught up.
    titleCard_->layout()->activate();
    layout()->activate();
}

} // namespace newsglass::ui
