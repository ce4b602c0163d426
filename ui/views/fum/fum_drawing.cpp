#include "ui/views/fum/fum_drawing.h"

#include "ui/views/shared/phrases.h"
#include "ui/views/shared/quantity.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace newsglass::ui {
namespace {

constexpr std::size_t topWords = 16;

int partOf(Field field) {
    return static_cast<int>(std::ranges::find(FumDrawing::fields, field) - FumDrawing::fields.begin());
}

/// Whether the mask takes any word out of each click.
std::vector<bool> clicksMasked(const FumPicture& picture, const FumResponse& response) {
    std::vector<bool> masked;
    masked.reserve(picture.clicks.size());
    for (std::span words(response.words); const FumPicture::Click& click : picture.clicks) {
        masked.push_back(std::ranges::any_of(words.first(click.words.size()), &FumResponse::Word::masked));
        words = words.subspan(click.words.size());
    }
    return masked;
}

} // namespace

FumDrawing::FumDrawing(const FumPicture& picture, const Choice& choice) : picture_(picture), choice_(choice) {
    listEntries();
    fitScale();
    tint();
    rank();
}

void FumDrawing::listEntries() {
    const auto clicks = static_cast<int>(picture_.clicks.size());
    const FumResponse* response = responds() ? choice_.response : nullptr;
    const std::vector<bool> own = response != nullptr ? clicksMasked(picture_, *response) : std::vector<bool>(clicks);
    ofOtherClicks_ = response != nullptr && std::ranges::count(own, false) > 0;
    std::size_t first = response != nullptr ? response->words.size() : 0;
    for (int index = clicks - 1; index >= 0; --index) {
        const FumPicture::Click& click = picture_.clicks[index];
        first -= response != nullptr ? click.words.size() : 0;
        for (std::size_t place = 0; place < click.words.size(); ++place) {
            const FumPicture::Word& word = click.words[place];
            Entry entry{.click = index,
                        .field = word.field,
                        .token = word.token,
                        .place = {clicks - 1 - index, partOf(word.field), word.token},
                        .masked = word.mask >= 0};
            bool counts = !entry.masked && (!choice_.field || choice_.field == word.field);
            if (response != nullptr) {
                const FumResponse::Word& moved = response->words.at(first + place);
                entry.value = moved.change;
                entry.size = std::abs(moved.change);
                // The masked word's neighbours share its pooling weight, which would drown what crosses between clicks.
                counts = counts && !moved.masked && !(ofOtherClicks_ && own[index]);
            } else if (responds()) {
                counts = false;
            } else if (contributes()) {
                entry.value = word.contribution;
                entry.size = std::abs(entry.value);
            } else if (choice_.weights == Weights::Pooling) {
                entry.value = word.pooling;
                entry.size = entry.value * static_cast<double>(click.words.size());
            } else {
                entry.size = entry.value =
                    headValue(choice_.weights == Weights::Key ? word.key : word.query, choice_.head);
            }
            if (counts && std::isfinite(entry.size)) {
                chosen_.push_back(static_cast<int>(entries_.size()));
            }
            entries_.push_back(entry);
        }
    }
}

void FumDrawing::fitScale() {
    std::vector<double> sizes;
    sizes.reserve(chosen_.size());
    for (const int entry : chosen_) {
        sizes.push_back(std::abs(entries_[entry].value));
    }
    if (contributes()) {
        scale_ = scaleOf(Quantity::Contribution, sizes);
        return;
    }
    if (!responds()) {
        // Paler than elsewhere when every word of the page is tinted.
        scale_ = attentionScale(sizes, choice_.onlyHeaviest ? 0.4 : 0.25);
        // An even pooling weight differs from click to click.
        scale_.even = choice_.weights == Weights::Pooling ? 0 : scale_.even;
        return;
    }
    const double largest = sizes.empty() ? 0 : std::ranges::max(sizes);
    if (largest > 0 && largest < 0.01) {
        factor_ = largest < 1e-4 ? 1e6 : 1e3;
        unit_ = largest < 1e-4 ? QObject::tr("millionths") : QObject::tr("thousandths");
    }
    for (Entry& entry : entries_) {
        entry.value *= factor_;
    }
    scale_ = viz::Scale::fitting(viz::Language::Effect, largest * factor_);
}

void FumDrawing::tint() {
    for (auto first = chosen_.begin(); first != chosen_.end();) {
        const auto last = std::find_if(first, chosen_.end(), [&](int entry) {
            return choice_.weights == Weights::Pooling && entries_[entry].click != entries_[*first].click;
        });
        const auto sizeOf = [this](int entry) { return std::abs(entries_[entry].value); };
        std::vector<int> group(std::exchange(first, last), last);
        const auto cut = group.begin() + (choice_.onlyHeaviest ? std::ssize(group) * 4 / 5 : 0);
        std::ranges::nth_element(group, cut, {}, sizeOf);
        for (const int entry : group) {
            entries_[entry].tinted = sizeOf(entry) >= sizeOf(*cut) && sizeOf(entry) > 0;
        }
    }
}

/// Finds the top words. A word is listed once, or for a response once for each article.
void FumDrawing::rank() {
    std::vector<int> order = chosen_;
    std::ranges::sort(order, {}, [&](int i) { return std::pair(-entries_[i].size, i); });
    std::set<std::pair<std::string, std::string>> seen;
    for (const int i : order) {
        const Entry& entry = entries_[i];
        if (top_.size() == topWords || entry.size == 0) {
            break;
        }
        if (seen.emplace(wordOf(entry), responds() ? picture_.clicks[entry.click].text.article->id : "").second) {
            top_.push_back(i);
        }
    }
}

const std::string& FumDrawing::wordOf(const Entry& entry) const {
    return picture_.clicks[entry.click].text.tokens[entry.field].at(entry.token).word;
}

QString FumDrawing::spellingOf(const Entry& entry) const {
    return spelling(picture_.clicks[entry.click].text, entry.field, entry.token);
}

QString FumDrawing::quantity() const {
    if (!responds()) {
        return quantityName(contributes() ? Quantity::Contribution : Quantity::Attention);
    }
    return unit_.isEmpty() ? QObject::tr("Change in effect") : QObject::tr("Change in effect, %1").arg(unit_);
}

viz::TintedText::Data FumDrawing::document(const viz::CategoryMarks& marks) const {
    const std::size_t clicks = picture_.clicks.size();
    const QString ofClick = contributes() ? quantity() : QObject::tr("Weight");
    viz::TintedText::Data data{.wordScale = scale_,
                               .textLabel = QObject::tr("Title and abstract, newest first"),
                               .noteLabel = QObject::tr("Labels, entities"),
                               .barNames = {QObject::tr("%1 on the fine path").arg(ofClick),
                                            QObject::tr("%1 on the coarse path").arg(ofClick)},
                               .wordUnit = 1 / factor_,
                               .barsStruck = {picture_.fineMuted, picture_.coarseMuted}};
    std::vector<double> both;
    for (std::size_t index = clicks; index-- > 0;) {
        const auto& click = picture_.clicks[index];
        const Article& article = *click.text.article;
        const std::vector<double> bars{contributes() ? click.fineContribution : click.fineWeight,
                                       contributes() ? click.coarseContribution : click.coarseWeight};
        auto& row = data.rows.emplace_back(
            viz::TintedText::Row{.mark = marks.mark(article.category),
                                 .key = viz::fromUtf8(article.id),
                                 .tooltip = QObject::tr("%1\n%2 on the fine path %3, on the coarse path %4")
                                                .arg(clickTooltip(article, index, clicks), ofClick,
                                                     viz::number(bars[0], 3), viz::number(bars[1], 3)),
                                 .bars = bars,
                                 .label = headline(article)});
        both.insert(both.end(), row.bars.begin(), row.bars.end());

        for (const Field field : fields) {
            std::vector<int> tokens(click.text.tokens[field].size());
            std::iota(tokens.begin(), tokens.end(), 0);
            auto& passage = row.parts.at(partOf(field)) = passageOf(click.text, field, tokens);
            trimToRead(passage, click.text, field);
        }
        if (row.parts[0].text.isEmpty()) {
            row.parts[0].text = headline(article);
        }
    }
    const QString name = quantity() + ": ";
    for (const Entry& entry : entries_) {
        auto& word = data.rows[entry.place.row].parts.at(entry.place.part).words.at(entry.place.word);
        word.value = entry.value;
        word.tinted = entry.tinted;
        word.struck = entry.masked;
        word.key = viz::fromUtf8(wordOf(entry));
        word.tooltip = entry.masked ? QObject::tr("Masked")
                                    : name + (responds() ? scale_.format(entry.value) : viz::shortNumber(entry.value));
    }
    data.barScale = scaleOf(contributes() ? Quantity::Contribution : Quantity::Attention, both);
    data.barLabel = (contributes() ? QObject::tr("Fine, coarse: ±%1") : QObject::tr("Fine, coarse: 0 to %1"))
                        .arg(viz::shortNumber(data.barScale.maximum));
    return data;
}

std::vector<viz::BarList::Row> FumDrawing::topWordRows(const viz::CategoryMarks& marks) const {
    std::vector<viz::BarList::Row> rows;
    for (const int i : top_) {
        const Entry& entry = entries_[i];
        const ReadArticle& read = picture_.clicks[entry.click].text;
        rows.push_back({.label = spellingOf(entry),
                        .detail = headline(*read.article),
                        .value = responds() || contributes() ? entry.value : entry.size,
                        .mark = marks.mark(read.article->category),
                        .key = QString::number(i)});
    }
    return rows;
}

std::vector<viz::BarList::Row> FumDrawing::fieldRows() const {
    std::vector<viz::BarList::Row> rows;
    PerField<double> sums{};
    PerField<double> shares{};
    for (const Entry& entry : entries_) {
        const float ofClick = choice_.weights == Weights::Pooling ? picture_.clicks[entry.click].fineWeight : 1;
        sums[entry.field] += entry.value * ofClick;
        shares[entry.field] += 1 / static_cast<double>(entries_.size());
    }
    if (!entries_.empty()) {
        for (const Field field : {Field::Title, Field::Abstract, Field::Entities, Field::Labels}) {
            rows.push_back({.label = fieldTitle(field),
                            .value = sums[field],
                            .key = fieldTitle(field),
                            .expected = contributes() ? 0 : shares[field]});
        }
    }
    return rows;
}

QString fieldTitle(Field field) {
    static const PerField<const char*> titles{{QT_TR_NOOP("Titles"), QT_TR_NOOP("Abstracts"), QT_TR_NOOP("Bodies"),
                                               QT_TR_NOOP("Entities"), QT_TR_NOOP("Labels")}};
    return QObject::tr(titles[field]);
}

} // namespace newsglass::ui
