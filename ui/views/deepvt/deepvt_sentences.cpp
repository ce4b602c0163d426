#include "ui/views/deepvt/deepvt_sentences.h"

#include "ui/views/shared/phrases.h"
#include "viz/canvas/text.h"

#include <numeric>

namespace newsglass::ui::deepvt {

QString sentence(const DeepVtPicture& picture, Quantity quantity) {
    if (picture.steps.empty()) {
        return QObject::tr("DeepVT has no clicks to go by, so it gives every candidate the same score.");
    }
    const std::vector<double> values = stepValues(picture, quantity);
    const auto nameOf = [&](int step) { return quotedHeadline(*picture.steps[step].article, 32); };
    if (quantity == Quantity::Attention) {
        return values.size() == 1 ? QObject::tr("DeepVT has one click to look at, %1.").arg(nameOf(0))
                                  : QObject::tr("Attention over time %1.").arg(Focus(values).text(nameOf));
    }
    const auto click = Strongest::ofClicks(
        values, [&](int place) -> const Article& { return *picture.steps[place].article; }, picture.advantage.value);
    if (click.place < 0) {
        return QObject::tr("No click moves this candidate against the others.");
    }
    const DeepVtPicture::PerView& views = picture.steps[click.place].contributions.encoded;
    const Strongest view(std::vector<double>(views.begin(), views.end()), click.value);
    return view.place < 0 || view.tied || click.clicks > 1
               ? QObject::tr("The click %1 %2.").arg(nameOf(click.place), click.text())
               : QObject::tr("The click %1 %2, of which %3 by its %4.")
                     .arg(nameOf(click.place), click.text(), amountText(view.value), viewName(view.place).toLower());
}

QString subLine(const DeepVtPicture& picture, Quantity quantity) {
    if (picture.steps.empty()) {
        return QObject::tr("The candidate is still read through its four views.");
    }
    if (quantity == Quantity::Attention) {
        return QObject::tr(
            "Time runs left to right. Pick a cell to outline all that can reach it, or drag a click to move it.");
    }
    QStringList parts;
    double explained = 0;
    for (int view = 0; view < std::ssize(DeepVtPicture::views); ++view) {
        double sum = 0;
        for (const DeepVtPicture::Step& step : picture.steps) {
            sum += step.contributions.encoded.at(view);
        }
        explained += sum;
        parts << viewName(view).toLower() + ' ' + amountText(sum);
    }
    return QObject::tr("%1 Over all clicks: %2.").arg(sumText(picture.advantage, explained), parts.join(", "));
}

} // namespace newsglass::ui::deepvt
