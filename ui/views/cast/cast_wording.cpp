#include "ui/views/cast/cast_wording.h"

#include "ui/views/shared/phrases.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <numeric>

namespace newsglass::ui {
namespace {

QString nameOf(const CastDrawing& drawing, int token) {
    return token == CastDrawing::itself ? drawing.contextWord(token) : viz::quoted(drawing.contextWord(token));
}

QString banLine(const CastDrawing& drawing, int word, const CastDrawing::Look& heir) {
    QStringList banned;
    double freed = 0;
    for (const CastDrawing::Look& look : drawing.looks(word)) {
        if (look.banned) {
            banned << nameOf(drawing, look.token);
            freed += look.unbanned;
        }
    }
    const QString gainer =
        heir.token == CastDrawing::itself ? QObject::tr("The title word itself") : nameOf(drawing, heir.token);
    return QObject::tr("%1 takes the most (%2) of the %3 that %4 had before the ban.")
        .arg(gainer, viz::signedNumber(heir.gain(), 3), viz::number(freed, 3),
             banned.size() > 3 ? viz::counted(banned.size(), "word") : viz::listed(banned));
}

/// What an article's categories contribute, and what all its words do.
std::pair<double, double> sidesOf(const CastDrawing& drawing) {
    double words = 0;
    for (const CastPicture::TitleWord& word : drawing.reading().title) {
        words += word.contribution;
    }
    return {drawing.reading().contribution - words, words};
}

QString contributionSentence(const CastDrawing& drawing, int word, const QString& subject) {
    const Strongest strongest(drawing.titleValues());
    if (strongest.place < 0) {
        return QObject::tr("No word of %1 moves the score.").arg(subject);
    }
    const QString opening =
        QObject::tr("In %1, %2 %3")
            .arg(subject, viz::quoted(drawing.titleWord(word)),
                 word == strongest.place ? strongest.text()
                                         : QObject::tr("contributes %1").arg(amountText(drawing.titleValues()[word])));
    if (const auto [labels, words] = sidesOf(drawing); word == strongest.place && std::abs(labels) > std::abs(words)) {
        return QObject::tr("Of its own score, its categories give %1 and its words %2; of those, %3 %4.")
            .arg(amountText(labels), amountText(words), viz::quoted(drawing.titleWord(word)), strongest.text());
    }
    const std::vector<CastDrawing::Look> looks = drawing.looks(word);
    std::vector<double> parts(looks.size());
    std::ranges::transform(looks, parts.begin(), &CastDrawing::Look::value);
    const Strongest through(parts, drawing.titleValues()[word]);
    if (!drawing.hasContext() || through.place < 0 || through.tied) {
        return opening + '.';
    }
    return looks[through.place].token == CastDrawing::itself
               ? QObject::tr("%1, of which %2 by itself.").arg(opening, amountText(through.value))
               : QObject::tr("%1, of which %2 through %3.")
                     .arg(opening, amountText(through.value), nameOf(drawing, looks[through.place].token));
}

QString contributionLine(const CastPicture& picture) {
    const std::vector<double> clicks = castClickValues(picture, Quantity::Contribution);
    const auto strongest = Strongest::ofClicks(
        clicks, [&](int place) -> const Article& { return *picture.clicks[place].text.article; },
        picture.advantage.value);
    if (strongest.place < 0) {
        return QObject::tr("No click moves this candidate against the others.");
    }
    return QObject::tr("%1 Of the clicks, %2 %3.")
        .arg(sumText(picture.advantage, std::accumulate(clicks.begin(), clicks.end(), 0.0)),
             quotedHeadline(*picture.clicks[strongest.place].text.article, 36), strongest.text());
}

QString contextLine(const CastPicture& picture, const CastDrawing& drawing, int word) {
    if (!drawing.hasContext()) {
        return picture.contextWords == 0 ? QObject::tr("With K at 0, a title word sees only itself.")
                                         : QObject::tr("Without a body or an abstract, a title word sees only itself.");
    }
    const std::vector<CastDrawing::Look> looks = drawing.looks(word);
    std::vector<double> weights(looks.size());
    std::ranges::transform(looks, weights.begin(), &CastDrawing::Look::weight);
    return QObject::tr("From %1 to itself and %2, attention %3.")
        .arg(viz::quoted(drawing.titleWord(word)), viz::counted(std::ssize(looks) - 1, drawing.contextName() + " word"),
             Focus(weights).text([&](int place) { return nameOf(drawing, looks[place].token); }));
}

} // namespace

QString castSentence(const CastDrawing& drawing, int word, const QString& subject) {
    if (word < 0) {
        return QObject::tr("CAST finds no words in %1, and goes by its categories alone.").arg(subject);
    }
    if (drawing.quantity() == Quantity::Contribution) {
        return contributionSentence(drawing, word, subject);
    }
    if (drawing.titleValues().size() == 1) {
        return QObject::tr("CAST has only %1 in %2.").arg(viz::quoted(drawing.titleWord(word)), subject);
    }
    return QObject::tr("Attention in %1 %2.").arg(subject, Focus(drawing.titleValues()).text([&](int place) {
        return viz::quoted(drawing.titleWord(place));
    }));
}

QString castSubLine(const CastPicture& picture, const CastDrawing& drawing, int word) {
    if (drawing.quantity() == Quantity::Contribution) {
        return contributionLine(picture);
    }
    if (const auto heir = drawing.heir(word)) {
        return banLine(drawing, word, *heir);
    }
    const auto nameOfClick = [&](int click) { return quotedHeadline(*picture.clicks[click].text.article, 28); };
    return contextLine(picture, drawing, word) +
           (picture.clicks.size() < 2
                ? QString()
                : QObject::tr(" Over the clicks it %1.")
                      .arg(Focus(castClickValues(picture, Quantity::Attention)).text(nameOfClick)));
}

QString whyAlone(const CastDrawing& drawing) {
    if (drawing.titleValues().empty()) {
        return QObject::tr("Only title words are given one.");
    }
    return drawing.wordsRead() == 0
               ? QObject::tr("This article has no body or abstract, so each word sees only itself.")
               : QObject::tr("K is 0. Raise it to read the title through the %1.").arg(drawing.contextName());
}

QString extentRead(const CastDrawing& drawing) {
    const int read = drawing.wordsRead();
    if (drawing.wordsUnread() > 0) {
        return QObject::tr("CAST reads only the first %1 of its %2 words.")
            .arg(viz::grouped(read), viz::grouped(read + drawing.wordsUnread()));
    }
    return drawing.reading().contextField == Field::Body
               ? QObject::tr("%1; the selected ones are marked.").arg(viz::counted(read, "word"))
               : QObject::tr("%1, standing in for a body.").arg(viz::counted(read, "word"));
}

} // namespace newsglass::ui
