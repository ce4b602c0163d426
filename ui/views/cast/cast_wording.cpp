#include "ui/views/cast/cast_wording.h"

#include "ui/views/shared/phrases.h"
#include "viz/canvas/text.h"

#include <algorithm>

namespace newsglass::ui {
namespace {

constexpr int oneLine = 88; ///< The characters of the opening sentence that fit a line on a small screen.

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

} // namespace

QString castSentence(const CastDrawing& drawing, int word, const QString& subject) {
    const std::vector<double>& title = drawing.titleWeights();
    if (word < 0) {
        return QObject::tr("CAST finds no words in %1, and goes by its categories alone.").arg(subject);
    }
    std::vector<int> top = standouts(title, 3);
    // Others are named beside the heaviest only when they all but tie with it.
    std::erase_if(top, [&](int each) { return title[each] < 0.9 * title[drawing.heaviestWord()]; });
    QStringList names;
    for (const int each : top) {
        names << viz::quoted(drawing.titleWord(each));
    }
    names.removeDuplicates();
    const QString name = viz::quoted(drawing.titleWord(word));
    QString opening;
    if (title.size() == 1) {
        opening = QObject::tr("CAST has only %1 in %2").arg(name, subject);
    } else if (top.empty()) {
        opening = QObject::tr("CAST weighs the words of %1 about evenly").arg(subject);
    } else {
        opening = QObject::tr("CAST looks most at %1 in %2").arg(viz::listed(names), subject);
    }
    if (!drawing.hasContext()) {
        return drawing.wordsRead() == 0 ? QObject::tr("%1, with no text to read it through.").arg(opening)
                                        : QObject::tr("%1, and reads each word alone.").arg(opening);
    }

    const std::vector<CastDrawing::Look> looks = drawing.looks(word);
    std::vector<double> weights;
    std::vector<int> tokens;
    for (const CastDrawing::Look& look : looks) {
        if (!look.banned) {
            weights.push_back(look.weight);
            tokens.push_back(look.token);
        }
    }
    QStringList through;
    for (const int place : standouts(weights, 3)) {
        const bool repeat = tokens[place] != CastDrawing::itself &&
                            drawing.keyOf(word, tokens[place]) == drawing.keyOf(word, CastDrawing::itself);
        through << (repeat ? QObject::tr("its repeat") : nameOf(drawing, tokens[place]));
    }
    const QString object = title.size() == 1 || top == std::vector{word} ? QObject::tr("it") : name;
    if (weights.size() == 1) {
        return QObject::tr("%1, and reads %2 alone, as its context is banned.").arg(opening, object);
    }
    if (through.isEmpty()) {
        return top.empty() && title.size() > 1
                   ? QObject::tr("%1, as it does the context of %2.").arg(opening, name)
                   : QObject::tr("%1, and reads %2 through its context about evenly.").arg(opening, object);
    }
    // A second line would move the picture under the pointer.
    const auto whole = [&] {
        return QObject::tr("%1, and reads %2 through %3.").arg(opening, object, viz::listed(through));
    };
    while (through.size() > 1 && whole().size() > oneLine) {
        through.removeLast();
    }
    return whole();
}

QString castSubLine(const CastPicture& picture, const CastDrawing& drawing, int word) {
    if (const auto heir = drawing.heir(word)) {
        return banLine(drawing, word, *heir);
    }
    QString sees = QObject::tr("Without a body or an abstract, a title word sees only itself.");
    if (drawing.hasContext()) {
        const auto selected = std::ssize(drawing.looks(word)) - 1;
        sees =
            (selected < picture.contextWords ? QObject::tr("Each title word sees itself and all %1 distinct %2 words.")
             : selected == 1 ? QObject::tr("Each title word sees itself and its %1 most similar %2 word.")
                             : QObject::tr("Each title word sees itself and its %1 most similar %2 words."))
                .arg(QString::number(selected), drawing.contextName());
    } else if (picture.contextWords == 0) {
        sees = QObject::tr("With K at 0, a title word sees only itself.");
    } else if (std::ranges::any_of(picture.clicks, [](const auto& click) { return click.contextField.has_value(); })) {
        return QObject::tr("%1 Some clicks have one: choose under Article.").arg(sees);
    }
    return QObject::tr("%1 Violet is where it looked, not the cause.").arg(sees);
}

QString whyAlone(const CastDrawing& drawing) {
    if (drawing.titleWeights().empty()) {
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
