#include "ui/views/cast/cast_drawing.h"

#include "ui/views/shared/phrases.h"
#include "ui/wording.h"
#include "viz/text.h"

#include <algorithm>

namespace newsglass::ui {
namespace {

constexpr int itself = -1;

} // namespace

CastDrawing::CastDrawing(const CastPicture::Reading& reading, int head) : reading_(reading), head_(head) {
    std::vector<double> contextWeights;
    for (const auto& word : reading.title) {
        titleWeights_.push_back(word.weight);
        for (const auto& place : word.context) {
            contextWeights.push_back(headValue(place.heads, head));
        }
    }
    titleScale_ = attentionScale(titleWeights_);
    contextScale_ = attentionScale(contextWeights);
}

int CastDrawing::heaviestWord() const {
    return heaviest(titleWeights_);
}

bool CastDrawing::hasContext() const {
    return reading_.contextField &&
           std::ranges::any_of(reading_.title, [](const auto& word) { return word.context.size() > 1; });
}

QString CastDrawing::contextName() const {
    return reading_.contextField == Field::Body ? QObject::tr("body") : QObject::tr("abstract");
}

std::vector<int> CastDrawing::contextTokens(int word) const {
    std::vector<int> tokens;
    if (word >= 0) {
        for (const auto& place : reading_.title.at(word).context) {
            if (place.word != itself) {
                tokens.push_back(place.word);
            }
        }
    }
    std::ranges::sort(tokens);
    return tokens;
}

QString CastDrawing::titleWord(int word) const {
    return spelling(reading_.text, Field::Title, word);
}

QString CastDrawing::contextWord(int token) const {
    return token == itself ? QObject::tr("itself")
                           : viz::fromUtf8(reading_.text.tokens[*reading_.contextField].at(token).word);
}

double CastDrawing::weight(int word, int token) const {
    const auto& context = reading_.title.at(word).context;
    const auto found = std::ranges::find(context, token, &CastPicture::ContextWeight::word);
    return found == context.end() ? 0 : headValue(found->heads, head_);
}

QString CastDrawing::weightText(int word, int token) const {
    return QObject::tr("Attention from %1: %2").arg(viz::quoted(titleWord(word)), viz::number(weight(word, token), 3));
}

QString CastDrawing::sentence(int word, const QString& subject) const {
    if (word < 0) {
        return QObject::tr("CAST finds no words in %1, and goes by its categories alone.").arg(subject);
    }
    std::vector<int> top = standouts(titleWeights_, 3);
    // Others are named beside the heaviest only when they all but tie with it.
    std::erase_if(top, [&](int each) { return titleWeights_[each] < 0.9 * titleWeights_[heaviestWord()]; });
    QStringList names;
    for (const int each : top) {
        names << viz::quoted(titleWord(each));
    }
    names.removeDuplicates();
    const QString name = viz::quoted(titleWord(word));
    QString opening;
    if (titleWeights_.size() == 1) {
        opening = QObject::tr("CAST has only %1 in %2").arg(name, subject);
    } else if (top.empty()) {
        opening = QObject::tr("CAST weighs the words of %1 about evenly").arg(subject);
    } else {
        opening = QObject::tr("CAST looks most at %1 in %2").arg(viz::listed(names), subject);
    }
    if (!hasContext()) {
        return QObject::tr("%1, with no text to read it through.").arg(opening);
    }

    const auto& context = reading_.title[word].context;
    std::vector<double> weights;
    weights.reserve(context.size());
    for (const auto& place : context) {
        weights.push_back(headValue(place.heads, head_));
    }
    QStringList through;
    for (const int place : standouts(weights, 3)) {
        const int token = context[place].word;
        through << (token == itself ? contextWord(token) : viz::quoted(contextWord(token)));
    }
    through.removeDuplicates();
    const QString object = titleWeights_.size() == 1 || top == std::vector{word} ? QObject::tr("it") : name;
    if (through.isEmpty()) {
        return QObject::tr("%1, and reads %2 through its context about evenly.").arg(opening, object);
    }
    return QObject::tr("%1, and reads %2 through %3.").arg(opening, object, viz::listed(through));
}

viz::Ribbons::Data CastDrawing::ribbons(int word) const {
    viz::Ribbons::Data data{.source = word, .wordScale = titleScale_, .targetScale = contextScale_};
    for (int i = 0; i < std::ssize(titleWeights_); ++i) {
        data.words.push_back(
            {titleWord(i), titleWeights_[i],
             QObject::tr("%1\nWeight in the title: %2").arg(titleWord(i), viz::number(titleWeights_[i], 3))});
    }
    if (hasContext()) {
        std::vector<int> tokens = contextTokens(word);
        tokens.insert(tokens.begin(), itself);
        for (const int token : tokens) {
            data.targets.push_back(
                {contextWord(token), weight(word, token), contextWord(token) + '\n' + weightText(word, token)});
        }
    }
    return data;
}

viz::TintedPassage CastDrawing::passage(int word) const {
    if (!hasContext()) {
        return {};
    }
    const Field field = *reading_.contextField;
    const std::vector<int> tokens = contextTokens(word);
    viz::TintedPassage result = passageOf(reading_.text, field, tokens);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        result.words[i].value = weight(word, tokens[i]);
        result.words[i].tooltip = weightText(word, tokens[i]);
    }
    trimToRead(result, reading_.text, field);
    return result;
}

viz::HeatMap::Data CastDrawing::matrix() const {
    viz::HeatMap::Data data{.scale = contextScale_, .tallestRow = 96, .widestColumn = 170};
    for (int word = 0; word < std::ssize(reading_.title); ++word) {
        data.rowLabels << titleWord(word);
        auto& row = data.rows.emplace_back();
        for (const auto& place : reading_.title[word].context) {
            const QString text = contextWord(place.word);
            row.push_back({headValue(place.heads, head_), place.word == itself ? QString() : text,
                           text + '\n' + weightText(word, place.word)});
        }
        data.columns = std::max(data.columns, static_cast<int>(row.size()));
    }
    for (int column = 0; column < data.columns; ++column) {
        data.columnLabels << (column == 0 ? QObject::tr("itself") : viz::ordinal(column));
    }
    return data;
}

std::vector<viz::BarList::Row> CastDrawing::titleRows() const {
    std::vector<viz::BarList::Row> rows;
    rows.reserve(titleWeights_.size());
    for (int word = 0; word < std::ssize(titleWeights_); ++word) {
        rows.push_back({.label = titleWord(word), .value = titleWeights_[word], .key = QString::number(word)});
    }
    for (const int word : standouts(titleWeights_, 3)) {
        rows[word].strong = true;
    }
    return rows;
}

std::vector<viz::BarList::Row> castHistoryRows(const CastPicture& picture, const viz::CategoryMarks& marks) {
    const std::vector<double> weights(picture.clickAttention.begin(), picture.clickAttention.end());
    std::vector<viz::BarList::Row> rows;
    for (std::size_t click = 0; click < picture.clicks.size(); ++click) {
        const Article& article = *picture.clicks[click].text.article;
        rows.push_back({.label = headline(article),
                        .value = weights.at(click),
                        .mark = marks.mark(article.category),
                        .key = viz::fromUtf8(article.id),
                        .tooltip = clickTooltip(article, click, picture.clicks.size())});
    }
    for (const int click : standouts(weights, 3)) {
        rows[click].strong = true;
    }
    std::ranges::reverse(rows);
    return rows;
}

} // namespace newsglass::ui
