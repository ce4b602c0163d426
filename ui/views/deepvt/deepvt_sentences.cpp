#include "ui/views/deepvt/deepvt_sentences.h"

#include "ui/views/shared/phrases.h"
#include "viz/canvas/text.h"

#include <algorithm>

namespace newsglass::ui::deepvt {
namespace {

QString lookingAt(const DeepVtPicture& picture) {
    const auto steps = std::ssize(picture.steps);
    if (steps == 1) {
        return QObject::tr("going by one click, %1").arg(quotedHeadline(*picture.steps[0].article));
    }
    const std::vector<int> top = standouts(stepWeights(picture), 2);
    if (top.empty()) {
        return QObject::tr("looking at the %1 clicks about evenly").arg(steps);
    }
    // Two headlines would not fit on a line, so a second click is named only when one of them is the newest.
    const bool withNewest = std::ranges::count(top, steps - 1) > 0;
    const int length = withNewest ? 28 : 44;
    QStringList names;
    for (const int step : std::span(top).first(withNewest ? top.size() : 1)) {
        names << (step == steps - 1 ? QObject::tr("the newest click")
                                    : quotedHeadline(*picture.steps[step].article, length));
    }
    return QObject::tr("looking most at %1").arg(viz::listed(names));
}

/// Words the cell with the greatest effect; empty when no cell has any.
QString movedBy(const DeepVtPicture& picture, const CellEffects& effects) {
    QString text;
    float largest = 0;
    for (std::size_t step = 0; step < effects.steps.size(); ++step) {
        for (int view = 0; view < std::ssize(DeepVtPicture::views); ++view) {
            if (const float effect = effects.steps[step].at(view); std::abs(effect) > largest) {
                largest = std::abs(effect);
                text = (effect > 0 ? QObject::tr("raised most by the %1 of %2")
                                   : QObject::tr("lowered most by the %1 of %2"))
                           .arg(viewName(view).toLower(), quotedHeadline(*picture.steps.at(step).article, 24));
            }
        }
    }
    return text;
}

} // namespace

QString sentence(const Maps& maps, const Shown& shown) {
    if (maps.picture.steps.empty()) {
        return QObject::tr("DeepVT has no clicks to go by, so it gives every candidate the same score.");
    }
    const bool measured = maps.effects != nullptr && !maps.effects->empty();
    const QString cause = measured ? movedBy(maps.picture, maps.effects->front()) : QString();
    return QObject::tr("DeepVT ranks it %1, %2.")
        .arg(rankText(shown), cause.isEmpty() ? lookingAt(maps.picture) : cause);
}

QString effectLine(const Effects& effects, const Question& question) {
    const auto others = std::ssize(question.references());
    if (others == 0) {
        return QObject::tr(
            "There is no other candidate to gain on, so every effect is zero. Rank the whole catalogue.");
    }
    if (effects.size() < stages.size()) {
        return QObject::tr("Measuring effects by integrated gradients: map %1 of %2. Choose Activation to stop.")
            .arg(effects.size() + 1)
            .arg(stages.size());
    }
    return QObject::tr("Effects on its advantage of %1 over %2, by integrated gradients from zero.")
        .arg(viz::signedNumber(effects.front().advantage, 2),
             question.rival ? quotedHeadline(*question.shown.candidates.at(*question.rival), 28)
                            : viz::counted(others, "other candidate"));
}

} // namespace newsglass::ui::deepvt
