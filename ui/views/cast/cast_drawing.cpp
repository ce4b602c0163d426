#include "ui/views/cast/cast_drawing.h"

#include "ui/views/shared/phrases.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <numeric>

namespace newsglass::ui {

CastDrawing::CastDrawing(const CastPicture::Reading& reading, int head, Quantity quantity)
    : reading_(reading), head_(head), quantity_(quantity) {
    std::vector<double> contextValues;
    for (int word = 0; word < std::ssize(reading.title); ++word) {
        double sum = 0;
        for (const Look& look : looks(word)) {
            sum += contextValues.emplace_back(look.value);
        }
        titleValues_.push_back(quantity == Quantity::Attention ? reading.title[word].weight : sum);
    }
    if (const auto field = reading.contextField) {
        unread_ = static_cast<int>(tokenise(fieldText(*reading.text.article, *field)).size()) - wordsRead();
    }
    titleScale_ = scaleOf(quantity, titleValues_);
    contextScale_ = scaleOf(quantity, contextValues);
}

int CastDrawing::heaviestWord() const {
    return titleValues_.empty() ? -1 : std::max(Strongest(titleValues_).place, 0);
}

bool CastDrawing::hasContext() const {
    return reading_.contextField &&
           std::ranges::any_of(reading_.title, [](const auto& word) { return word.context.size() > 1; });
}

QString CastDrawing::contextName() const {
    return reading_.contextField == Field::Body ? QObject::tr("body") : QObject::tr("abstract");
}

int CastDrawing::wordsRead() const {
    return reading_.contextField ? static_cast<int>(reading_.text.tokens[*reading_.contextField].size()) : 0;
}

std::vector<CastDrawing::Look> CastDrawing::looks(int word) const {
    std::vector<Look> all;
    if (word >= 0) {
        for (const auto& place : reading_.title.at(word).context) {
            all.push_back({place.word, headValue(place.heads, head_),
                           headValue(place.unbanned.empty() ? place.heads : place.unbanned, head_),
                           reading_.banOf(place.word) >= 0});
            const double summed = head_ == meanOfHeads ? static_cast<double>(place.contributions.size()) : 1;
            all.back().value =
                quantity_ == Quantity::Attention ? all.back().weight : summed * headValue(place.contributions, head_);
        }
    }
    return all;
}

std::vector<CastDrawing::Look> CastDrawing::looksInTextOrder(int word) const {
    std::vector<Look> all = looks(word);
    std::ranges::sort(all, {}, &Look::token);
    return all;
}

std::optional<CastDrawing::Look> CastDrawing::heir(int word) const {
    std::vector<Look> all = looks(word);
    const auto banned = std::erase_if(all, [](const Look& look) { return look.banned; });
    return banned == 0 ? std::nullopt : std::optional(std::ranges::max(all, {}, &Look::gain));
}

int CastDrawing::wordLookingAt(int token, int word) const {
    const auto& tokens = reading_.text.tokens[*reading_.contextField];
    std::pair best(-1.0, word);
    for (int each = 0; each < std::ssize(reading_.title); ++each) {
        for (const Look& look : looks(each)) {
            if (look.token != itself && tokens.at(look.token).word == tokens.at(token).word) {
                if (each == word) {
                    return word;
                }
                best = std::max(best, {look.unbanned, each});
            }
        }
    }
    return best.second;
}

QString CastDrawing::titleWord(int word) const {
    return spelling(reading_.text, Field::Title, word);
}

QString CastDrawing::contextWord(int token) const {
    return token == itself ? QObject::tr("itself")
                           : viz::fromUtf8(reading_.text.tokens[*reading_.contextField].at(token).word);
}

QString CastDrawing::keyOf(int word, int token) const {
    return token == itself ? viz::fromUtf8(reading_.text.tokens[Field::Title].at(word).word) : contextWord(token);
}

QString CastDrawing::weightText(int word, const Look& look) const {
    const QString name = viz::quoted(titleWord(word));
    const QString unbanned = viz::number(look.unbanned, 3);
    if (look.banned) {
        return QObject::tr("Banned. Attention from %1 was %2").arg(name, unbanned);
    }
    const QString weight = viz::number(look.weight, 3);
    if (quantity_ == Quantity::Contribution) {
        return QObject::tr("Adds %1 through %2, which gives it %3 of its attention")
            .arg(viz::signedNumber(look.value, 3), name, weight);
    }
    return weight == unbanned ? QObject::tr("Attention from %1: %2").arg(name, weight)
                              : QObject::tr("Attention from %1: %2\nBefore the ban: %3").arg(name, weight, unbanned);
}

viz::Ribbons::Data CastDrawing::ribbons(int word) const {
    viz::Ribbons::Data data{.source = word,
                            .wordScale = titleScale_,
                            .targetScale = contextScale_,
                            .wordQuantity = quantity_ == Quantity::Attention ? QObject::tr("Weight in the title")
                                                                             : quantityName(quantity_)};
    for (int i = 0; i < std::ssize(titleValues_); ++i) {
        data.words.push_back(
            {titleWord(i), titleValues_[i],
             QString("%1\n%2: %3").arg(titleWord(i), data.wordQuantity, viz::number(titleValues_[i], 3)),
             keyOf(i, itself)});
    }
    if (!hasContext()) {
        return data;
    }
    const std::optional<Look> gainer = heir(word);
    for (const Look& look : looksInTextOrder(word)) {
        const QString text = contextWord(look.token);
        QString note;
        if (quantity_ == Quantity::Contribution) {
            note = look.banned ? QObject::tr("banned") : QString();
        } else if (look.banned) {
            note = QObject::tr("was %1").arg(contextScale_.format(look.unbanned));
        } else if (gainer && gainer->token == look.token) {
            note = contextScale_.format(look.unbanned) + " → " + contextScale_.format(look.weight);
        }
        data.targets.push_back(
            {text, look.value, text + '\n' + weightText(word, look), keyOf(word, look.token), look.banned, note});
    }
    return data;
}

viz::TintedPassage CastDrawing::passage(int word) const {
    if (!hasContext()) {
        return {};
    }
    std::vector<int> tokens(wordsRead());
    std::iota(tokens.begin(), tokens.end(), 0);
    viz::TintedPassage result = passageOf(reading_.text, *reading_.contextField, tokens);
    const std::vector<Look> selected = looks(word);
    QStringList keys;
    for (const Look& look : std::span(selected).subspan(1)) {
        keys << contextWord(look.token);
    }
    const QString passedOver = QObject::tr("Not selected for %1").arg(viz::quoted(titleWord(word)));
    for (const int token : tokens) {
        auto& each = result.words[token];
        each.key = contextWord(token);
        each.tinted = false;
        each.struck = reading_.banOf(token) >= 0;
        each.tooltip = each.struck               ? QObject::tr("Banned")
                       : keys.contains(each.key) ? QObject::tr("Selected once, where it first occurs")
                                                 : passedOver;
    }
    for (const Look& look : std::span(selected).subspan(1)) {
        auto& each = result.words.at(look.token);
        each.value = look.value;
        each.tinted = true;
        each.tooltip = weightText(word, look);
    }
    trimToRead(result, reading_.text, *reading_.contextField);
    if (unread_ > 0) {
        result.remark = QObject::tr("[CAST stops reading here, %1 before the end.]").arg(viz::counted(unread_, "word"));
    }
    return result;
}

viz::HeatMap::Data CastDrawing::matrix() const {
    viz::HeatMap::Data data{.scale = contextScale_, .tallestRow = 96, .widestColumn = 170};
    for (int word = 0; word < std::ssize(reading_.title); ++word) {
        data.rowLabels << titleWord(word);
        auto& row = data.rows.emplace_back();
        for (const Look& look : looks(word)) {
            const QString text = contextWord(look.token);
            row.push_back({look.value, look.token == itself ? QString() : text, text + '\n' + weightText(word, look)});
        }
        data.columns = std::max(data.columns, static_cast<int>(row.size()));
    }
    constexpr int mostLabelled = 21;
    for (int column = 0; data.columns <= mostLabelled && column < data.columns; ++column) {
        data.columnLabels << (column == 0 ? QObject::tr("itself") : viz::ordinal(column));
    }
    return data;
}

std::vector<double> castClickValues(const CastPicture& picture, Quantity quantity) {
    std::vector<double> values(picture.clickAttention.begin(), picture.clickAttention.end());
    if (quantity == Quantity::Contribution) {
        std::ranges::transform(picture.clicks, values.begin(), &CastPicture::Reading::contribution);
    }
    return values;
}

std::vector<viz::BarList::Row> castHistoryWordRows(const CastPicture& picture, const viz::CategoryMarks& marks) {
    constexpr std::size_t most = 12;
    std::vector<viz::BarList::Row> rows;
    for (int click = 0; click < std::ssize(picture.clicks); ++click) {
        const CastPicture::Reading& reading = picture.clicks[click];
        for (int word = 0; word < std::ssize(reading.title); ++word) {
            rows.push_back({.label = spelling(reading.text, Field::Title, word),
                            .detail = headline(*reading.text.article),
                            .value = reading.title[word].contribution,
                            .mark = marks.mark(reading.text.article->category),
                            .key = QString("%1 %2").arg(click).arg(word)});
        }
    }
    std::ranges::sort(rows, std::greater(), [](const viz::BarList::Row& row) { return std::abs(row.value); });
    rows.resize(std::min(rows.size(), most));
    return rows;
}

std::vector<viz::BarList::Row> castHistoryRows(const CastPicture& picture, Quantity quantity,
                                               const viz::CategoryMarks& marks) {
    const std::vector<double> weights = castClickValues(picture, quantity);
    std::vector<viz::BarList::Row> rows;
    for (std::size_t click = 0; click < picture.clicks.size(); ++click) {
        const Article& article = *picture.clicks[click].text.article;
        rows.push_back({.label = headline(article),
                        .value = weights.at(click),
                        .mark = marks.mark(article.category),
                        .key = viz::fromUtf8(article.id),
                        .tooltip = clickTooltip(article, click, picture.clicks.size())});
    }
    if (const int click = quantity == Quantity::Attention ? Focus(weights).isFlat() ? -1 : Focus(weights).place
                                                          : Strongest(weights, picture.advantage.value).place;
        click >= 0) {
        rows[click].strong = true;
    }
    std::ranges::reverse(rows);
    return rows;
}

} // namespace newsglass::ui
