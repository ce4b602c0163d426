#include "ui/views/fum/fum_wording.h"

#include "ui/views/shared/phrases.h"
#include "ui/views/shared/quantity.h"
#include "viz/canvas/text.h"

#include <algorithm>

namespace newsglass::ui {
namespace {

/// At most three words that stand out.
QStringList outstanding(const FumDrawing& drawing) {
    std::vector<double> sizes;
    sizes.reserve(drawing.chosen().size());
    for (const int entry : drawing.chosen()) {
        sizes.push_back(drawing.entries()[entry].size);
    }
    const std::vector<int> places = standouts(sizes, sizes.size());
    QStringList names;
    for (const int entry : drawing.top()) {
        if (!places.empty() && drawing.entries()[entry].size >= sizes[places.back()]) {
            names << viz::quoted(drawing.spellingOf(drawing.entries()[entry]));
        }
    }
    names.removeDuplicates();
    return names.mid(0, 3);
}

} // namespace

QString fumSentence(const FumPicture& picture, const FumDrawing& drawing) {
    if (picture.clicks.empty()) {
        return QObject::tr("FUM has no clicks to read, so it gives every candidate the same score.");
    }
    if (picture.fineMuted && picture.coarseMuted) {
        return QObject::tr("FUM has both paths muted, so it gives every candidate the same score.");
    }
    if (drawing.chosen().empty()) {
        return QObject::tr("The history has no words of this kind.");
    }
    const bool contributes = drawing.choice().weights == FumDrawing::Weights::Contribution;
    std::vector<double> values;
    for (const int entry : drawing.chosen()) {
        values.push_back(contributes ? drawing.entries()[entry].value : drawing.entries()[entry].size);
    }
    const auto nameOf = [&](int place) {
        return viz::quoted(drawing.spellingOf(drawing.entries()[drawing.chosen()[place]]));
    };
    const QString words = viz::counted(std::ssize(values), "word");
    const auto& field = drawing.choice().field;
    const QString among = field ? QObject::tr("%1 of %2").arg(words, fieldTitle(*field).toLower()) : words;
    if (!contributes) {
        const bool pooling = drawing.choice().weights == FumDrawing::Weights::Pooling;
        const std::vector<double> even(values.size(), pooling ? 1 : 1 / static_cast<double>(drawing.entries().size()));
        return QObject::tr("Attention over %1 %2.").arg(among, Focus(values, even).text(nameOf));
    }
    std::vector<double> clicks(picture.clicks.size());
    std::ranges::transform(picture.clicks, clicks.begin(),
                           [](const auto& click) { return click.fineContribution + click.coarseContribution; });
    const Strongest word(values, picture.advantage.value);
    const auto click = Strongest::ofClicks(
        clicks, [&](int place) -> const Article& { return *picture.clicks[place].text.article; },
        picture.advantage.value);
    if (click.place < 0) {
        return QObject::tr("No click moves this candidate against the others.");
    }
    const QString ofClick =
        QObject::tr("The click %1 %2").arg(quotedHeadline(*picture.clicks[click.place].text.article, 24), click.text());
    return word.place < 0 ? ofClick + '.'
                          : QObject::tr("%1; of %2, %3 %4.").arg(ofClick, among, nameOf(word.place), word.text());
}

QString responseSentence(const FumPicture& picture, const FumDrawing& drawing, const QString& word) {
    if (drawing.choice().response == nullptr) {
        return QObject::tr("FUM is being run without %1.").arg(viz::quoted(word));
    }
    const QString opening = QObject::tr("Masking %1").arg(viz::quoted(word));
    if (drawing.top().empty()) {
        return picture.fineMuted ? QObject::tr("%1 changes nothing, as FUM’s fine path is muted.").arg(opening)
                                 : QObject::tr("%1 moves no other word.").arg(opening);
    }
    const QStringList names = outstanding(drawing);
    const QString where = drawing.isOfOtherClicks() ? QObject::tr(" in other clicks") : QString();
    return names.isEmpty() ? QObject::tr("%1 moves the words%2 about evenly.").arg(opening, where)
                           : QObject::tr("%1 moves %2 most%3.").arg(opening, viz::listed(names), where);
}

QString fumSubLine(const FumPicture& picture, const FumDrawing& drawing) {
    if (picture.clicks.empty()) {
        return QObject::tr("Both of its paths make the reader from the clicks alone.");
    }
    if (picture.fineMuted) {
        return QObject::tr("The fine path is muted: it still reads this document, but none of it reaches the score.");
    }
    if (drawing.choice().weights == FumDrawing::Weights::Response) {
        return QObject::tr("With the mask, an orange word adds more to the candidate’s advantage and a blue one less.");
    }
    if (drawing.choice().weights == FumDrawing::Weights::Contribution) {
        double ofWords = 0;
        for (const auto& entry : drawing.entries()) {
            ofWords += entry.value;
        }
        return sumText(picture.advantage, picture.advantage.value) +
               QObject::tr(" The words below carry %1 of that. Pick one to mask it.").arg(amountText(ofWords));
    }
    return QObject::tr(
        "The fine path reads all clicks as one document. Pick a word to see how the others respond to masking it.");
}

QString documentCaption(const FumPicture& picture, const FumDrawing& drawing, const QString& name) {
    if (picture.clicks.empty()) {
        return {};
    }
    switch (drawing.choice().weights) {
    case FumDrawing::Weights::Response:
        return drawing.isOfOtherClicks() ? QObject::tr("Only the other clicks are tinted")
                                         : QObject::tr("Each word’s response to the mask");
    case FumDrawing::Weights::Contribution:
        return QObject::tr("What each word adds, along both paths");
    case FumDrawing::Weights::Pooling:
        return QObject::tr("Pooling weights sum to 1 within each click");
    default:
        return QObject::tr("%1 weights sum to 1 over %2")
            .arg(name, viz::counted(std::ssize(drawing.entries()), "word"));
    }
}

QString whyNoResponse(const FumPicture& picture) {
    if (picture.fineMuted) {
        return QObject::tr("No word has an effect while the fine path is muted. Tick it above.");
    }
    return picture.advantage.references == 0 ? QObject::tr("It takes another candidate for a word to have an effect.")
                                             : QObject::tr("No word of the chosen field responds.");
}

} // namespace newsglass::ui
