#include "ui/views/fum/fum_drawing.h"

#include "ui/views/shared/phrases.h"
#include "ui/wording.h"
#include "viz/text.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace newsglass::ui {
namespace {

constexpr std::size_t topWords = 12;

int partOf(Field field) {
    return static_cast<int>(std::ranges::find(FumDrawing::fields, field) - FumDrawing::fields.begin());
}

void tintHeaviest(std::span<FumDrawing::Entry> entries) {
    std::vector<double> weights(entries.size());
    std::ranges::transform(entries, weights.begin(), &FumDrawing::Entry::weight);
    const auto cut = weights.begin() + std::ssize(weights) * 4 / 5;
    std::ranges::nth_element(weights, cut);
    for (auto& entry : entries) {
        entry.tinted = entry.weight >= *cut;
    }
}

} // namespace

FumDrawing::FumDrawing(const FumPicture& picture, const Choice& choice) : picture_(picture) {
    const auto clicks = static_cast<int>(picture.clicks.size());
    const bool pooling = choice.weights == Weights::Pooling;
    std::vector<double> weights;
    for (int click = clicks - 1; click >= 0; --click) {
        PerField<int> placed{};
        for (const auto& word : picture.clicks[click].words) {
            const double weight =
                pooling ? word.pooling : headValue(choice.weights == Weights::Key ? word.key : word.query, choice.head);
            const double share = pooling ? weight * picture.clicks[click].fineWeight : weight;
            ++words_;
            byField_[word.field] += share;
            if (!choice.field || choice.field == word.field) {
                entries_.push_back({click,
                                    word.field,
                                    word.token,
                                    weight,
                                    share,
                                    {clicks - 1 - click, partOf(word.field), placed[word.field]++}});
                weights.push_back(weight);
            }
        }
    }
    // Paler than elsewhere when every word of the page is tinted.
    scale_ = attentionScale(weights, choice.onlyHeaviest ? 0.4 : 0.25);
    for (auto first = entries_.begin(); choice.onlyHeaviest && first != entries_.end();) {
        const auto last = std::find_if(first, entries_.end(),
                                       [&](const Entry& entry) { return pooling && entry.click != first->click; });
        tintHeaviest({first, last});
        first = last;
    }

    std::vector<int> order(entries_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int i) { return std::pair(-entries_[i].share, i); });
    std::set<std::string> seen;
    for (const int i : order) {
        if (top_.size() < topWords && seen.insert(wordOf(entries_[i])).second) {
            top_.push_back(i);
        }
    }
}

const std::string& FumDrawing::wordOf(const Entry& entry) const {
    return picture_.clicks[entry.click].text.tokens[entry.field].at(entry.token).word;
}

QString FumDrawing::sentence(const Shown& shown) const {
    if (picture_.clicks.empty()) {
        return QObject::tr("FUM has no clicks to read, so it gives every candidate the same score.");
    }
    const QString opening = QObject::tr("FUM ranks it %1").arg(rankText(shown));
    if (entries_.empty()) {
        return QObject::tr("%1; the history has no words of this kind.").arg(opening);
    }
    std::vector<double> shares;
    shares.reserve(entries_.size());
    for (const Entry& entry : entries_) {
        shares.push_back(entry.share);
    }
    QStringList names;
    const std::vector<int> outstanding = standouts(shares, shares.size());
    for (const int i : top_) {
        if (const Entry& entry = entries_[i]; names.size() < 3 && std::ranges::count(outstanding, i) > 0) {
            names << viz::quoted(spelling(picture_.clicks[entry.click].text, entry.field, entry.token));
        }
    }
    const QString words = viz::counted(std::ssize(entries_), "word");
    const QString among = std::ssize(entries_) == words_
                              ? words
                              : QObject::tr("%1 of %2").arg(words, fieldTitle(entries_[0].field).toLower());
    return names.isEmpty() ? QObject::tr("%1; it looks about evenly over %2.").arg(opening, among)
                           : QObject::tr("%1; among %2 it looks most at %3.").arg(opening, among, viz::listed(names));
}

viz::TintedDocument::Data FumDrawing::document(const viz::CategoryMarks& marks) const {
    const std::size_t clicks = picture_.clicks.size();
    viz::TintedDocument::Data data{.wordScale = scale_,
                                   .textLabel = QObject::tr("Title and abstract, newest first"),
                                   .noteLabel = QObject::tr("Labels, entities")};
    std::vector<double> fine;
    std::vector<double> both;
    auto next = entries_.begin();
    for (std::size_t index = clicks; index-- > 0;) {
        const auto& click = picture_.clicks[index];
        const Article& article = *click.text.article;
        auto& row = data.rows.emplace_back(viz::TintedDocument::Row{
            .mark = marks.mark(article.category),
            .key = viz::fromUtf8(article.id),
            .tooltip = QObject::tr("%1\nWeight on the fine path %2, on the coarse path %3")
                           .arg(clickTooltip(article, index, clicks), viz::number(click.fineWeight, 3),
                                viz::number(click.coarseWeight, 3)),
            .bars = {click.fineWeight, click.coarseWeight}});
        fine.push_back(click.fineWeight);
        both.insert(both.end(), row.bars.begin(), row.bars.end());

        const auto first = next;
        PerField<std::vector<int>> tokens;
        for (; next != entries_.end() && std::cmp_equal(next->click, index); ++next) {
            tokens[next->field].push_back(next->token);
        }
        for (const Field field : fields) {
            auto& passage = row.parts.at(partOf(field)) = passageOf(click.text, field, tokens[field]);
            trimToRead(passage, click.text, field);
        }
        for (const Entry& entry : std::ranges::subrange(first, next)) {
            auto& word = row.parts.at(entry.place.part).words.at(entry.place.word);
            word.value = entry.weight;
            word.tinted = entry.tinted;
            word.tooltip = QObject::tr("Attention %1").arg(viz::shortNumber(entry.weight));
        }
        if (row.parts[0].text.isEmpty()) {
            row.parts[0].text = headline(article);
        }
    }
    for (const int row : standouts(fine, 3)) {
        data.rows[row].strong = true;
    }
    data.barScale = attentionScale(both);
    data.barLabel = QObject::tr("Fine, coarse: 0 to %1").arg(viz::shortNumber(data.barScale.maximum));
    return data;
}

std::vector<viz::BarList::Row> FumDrawing::topWordRows(const viz::CategoryMarks& marks) const {
    std::vector<viz::BarList::Row> rows;
    for (const int i : top_) {
        const Entry& entry = entries_[i];
        const ReadArticle& read = picture_.clicks[entry.click].text;
        rows.push_back({.label = spelling(read, entry.field, entry.token),
                        .detail = headline(*read.article),
                        .value = entry.share,
                        .mark = marks.mark(read.article->category),
                        .key = QString::number(i)});
    }
    return rows;
}

std::vector<viz::BarList::Row> FumDrawing::fieldRows() const {
    std::vector<viz::BarList::Row> rows;
    if (words_ > 0) {
        for (const Field field : {Field::Title, Field::Abstract, Field::Entities, Field::Labels}) {
            rows.push_back({.label = fieldTitle(field), .value = byField_[field], .key = fieldTitle(field)});
        }
    }
    return rows;
}

QString fieldTitle(Field field) {
    static const PerField<const char*> titles{{QT_TR_NOOP("Titles"), QT_TR_NOOP("Abstracts"), QT_TR_NOOP("Bodies"),
                                               QT_TR_NOOP("Entities"), QT_TR_NOOP("Labels")}};
    return QObject::tr(titles[field]);
}

std::vector<viz::Waterfall::Step> fumPaths(const FumPicture& picture) {
    if (picture.clicks.empty() || picture.references == 0) {
        return {};
    }
    const double fine = picture.fineAdvantage;
    const double coarse = picture.coarseAdvantage;
    // Shares mean nothing when the two paths pull opposite ways.
    const auto share = [&](double part) {
        return fine * coarse > 0 ? viz::percent(part / (fine + coarse)) : QString();
    };
    return {{QObject::tr("Fine path"), share(fine), fine}, {QObject::tr("Coarse path"), share(coarse), coarse}};
}

} // namespace newsglass::ui
