#include "ui/views/shared/quantity.h"

#include "ui/views/shared/phrases.h"
#include "viz/canvas/text.h"

#include <numeric>

namespace newsglass::ui {

QString quantityName(Quantity quantity) {
    return quantity == Quantity::Attention ? QObject::tr("Attention") : QObject::tr("Contribution");
}

viz::Scale scaleOf(Quantity quantity, std::span<const double> values) {
    return quantity == Quantity::Attention ? attentionScale(values)
                                           : viz::Scale::fitting(viz::Language::Effect, Strongest(values).value);
}

QString amountText(double value) {
    return viz::signedNumber(value, value != 0 && std::abs(value) < 0.0095 ? 3 : 2);
}

Strongest::Strongest(std::span<const double> values, double direction) {
    constexpr double least = 5e-4;
    const bool any =
        std::ranges::any_of(values, [&](double each) { return each * direction > 0 && std::abs(each) >= least; });
    const auto sizeOf = [&](double each) { return any && each * direction <= 0 ? 0 : std::abs(each); };
    const auto largest = std::ranges::max_element(values, {}, sizeOf);
    if (largest != values.end()) {
        value = *largest;
        place = std::abs(value) >= least ? static_cast<int>(largest - values.begin()) : -1;
        tied = std::ranges::count_if(values, [this](double each) { return each / value > 0.95; }) > 1;
    }
}

Strongest Strongest::ofClicks(std::vector<double> values, const std::function<const Article&(int)>& articleAt,
                              double direction) {
    std::map<std::string, std::pair<int, int>> latestAndCount;
    for (int place = static_cast<int>(values.size()) - 1; place >= 0; --place) {
        auto& [latest, count] = latestAndCount.try_emplace(articleAt(place).id, place, 0).first->second;
        if (++count > 1) {
            values[latest] += std::exchange(values[place], 0);
        }
    }
    Strongest strongest(values, direction);
    strongest.clicks = strongest.place < 0 ? 1 : latestAndCount.at(articleAt(strongest.place).id).second;
    return strongest;
}

QString Strongest::text() const {
    const QString form =
        tied ? value > 0 ? QObject::tr("adds as much as any (%1)") : QObject::tr("takes away as much as any (%1)")
        : value > 0 ? QObject::tr("adds most (%1)")
                    : QObject::tr("takes most away (%1)");
    return form.arg(clicks > 1 ? QObject::tr("%1 over %2 clicks on it").arg(amountText(value)).arg(clicks)
                               : amountText(value));
}

QString sumText(const Advantage& advantage, double explained) {
    const QString rivals = advantage.rival             ? quotedHeadline(*advantage.rival, 28)
                           : advantage.references == 1 ? QObject::tr("the other candidate")
                                                       : QObject::tr("the mean of %1 others").arg(advantage.references);
    const QString whole =
        advantage.references == 0
            ? QObject::tr("With no other candidate, its score of %1 is explained").arg(amountText(advantage.value))
            : QObject::tr("By content it scores %1 against %2").arg(amountText(advantage.value), rivals);
    const double remainder = advantage.value - explained;
    return std::abs(remainder) < 0.005
               ? whole + '.'
               : QObject::tr("%1, of which %2 is the model’s constants.").arg(whole, amountText(remainder));
}

Focus::Focus(std::span<const double> weights, std::span<const double> expected) {
    const double mean = std::accumulate(weights.begin(), weights.end(), 0.0) /
                        static_cast<double>(std::max<std::size_t>(weights.size(), 1));
    for (int each = 0; each < std::ssize(weights); ++each) {
        if (const double even = expected.empty() ? mean : expected[each]; even > 0 && weights[each] / even > ratio) {
            ratio = weights[each] / even;
            place = each;
        }
    }
}

QString Focus::text(const std::function<QString(int)>& nameOf, const QString& share) const {
    return isFlat()
               ? QObject::tr("is flat: none gets over %1 times %2")
                     .arg(viz::number(std::ceil(ratio * 10 - 1e-3) / 10, 1), share)
               : QObject::tr("stands out most on %1, at %2 times %3").arg(nameOf(place), viz::number(ratio, 1), share);
}

QString quantityNote() {
    return QObject::tr(
        "<p><b>A contribution</b> is attention times the value that it carries, followed back to the inputs: orange "
        "raises the candidate, and blue lowers it. The history’s add up to the candidate’s score less the mean of "
        "the others, or less a pinned rival’s. The candidate’s own parts add up to its score. They hold all attention "
        "still, so really removing a part does something else: Why and Internals’ Flow measure that.</p>"
        "<p><b>Attention</b>, in violet, is only where the model looked. A dark mark shows what evenness would "
        "give.</p>");
}

} // namespace newsglass::ui
