#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/text/ribbons.h"
#include "viz/text/text_flow.h"

#include <QPainterPath>

#include <algorithm>

namespace newsglass::viz {

void Ribbons::draw(QPainter& painter, const QRectF& exposed) const {
    const auto words = static_cast<int>(data_.words.size());
    const bool flowing = std::ssize(spots()) > words;
    if (flowing) {
        Canvas::draw(painter, exposed);
    }
    for (int i = 0; i < words; ++i) {
        const QRectF& box = spots()[i];
        if (!grown(box, numberHeight).intersects(exposed)) {
            continue;
        }
        const bool source = i == data_.source;
        drawWord(painter, i, box);
        QString number = data_.wordScale.format(data_.words[i].value);
        paintText(painter, {box.left() - 4, box.top() - numberHeight, box.width() + 8, numberHeight - 3},
                  number.size() > 5 ? number.replace("0.", ".") : number,
                  viz::font(wordFont_.pixelSize() >= 16 ? Type::Caption : Type::Tick,
                            source ? QFont::DemiBold : QFont::Normal),
                  source ? theme().ink : theme().secondary, Qt::AlignHCenter);
        if (source) {
            paintRing(painter, grown(box, 1), metric::controlRadius);
        }
    }
    if (flowing && mouth_ != spots()[data_.source]) {
        drawWord(painter, data_.source, mouth_);
        paintRing(painter, grown(mouth_, 1), metric::controlRadius);
    }
    for (int i = words; i < std::ssize(spots()); ++i) {
        if (spots()[i].intersects(exposed)) {
            drawTarget(painter, data_.targets[i - words], spots()[i]);
        }
    }
    if (flowing && ringed_ >= 0) {
        paintRing(painter, spots().at(words + ringed_), 5);
    }
}

void Ribbons::drawTarget(QPainter& painter, const Chip& target, const QRectF& box) const {
    if (target.struck) {
        paintVacancy(painter, box, 5);
    } else {
        paintRounded(painter, box, 5, data_.targetScale.fill(target.value));
    }
    if (box.width() < leastLabelled) {
        return;
    }
    const QColor ink = target.struck ? theme().secondary : data_.targetScale.text(target.value);
    const QFont type = viz::font(Type::Caption, QFont::Medium);
    const QRectF line(box.left() + 1, box.top() + 4, box.width() - 2, 14);
    paintText(painter, line, target.text, type, ink, Qt::AlignHCenter);
    if (target.struck) {
        paintStrike(painter, centredAt(line.center() + QPointF(0, 1),
                                       {std::min(textWidth(target.text, type) + 2, line.width()), 14}));
    }
    const bool noted = !target.note.isEmpty() && textWidth(target.note, viz::font(Type::Tick)) <= line.width();
    paintText(painter, line.translated(0, 14), noted ? target.note : data_.targetScale.format(target.value),
              viz::font(box.width() >= 32 && !noted ? Type::Caption : Type::Tick), ink, Qt::AlignHCenter);
}

void Ribbons::drawWord(QPainter& painter, int word, const QRectF& box) const {
    const Chip& chip = data_.words[word];
    paintRounded(painter, box, metric::controlRadius, data_.wordScale.fill(chip.value));
    paintText(painter, box, chip.text, wordFont_, data_.wordScale.text(chip.value), Qt::AlignHCenter);
}

void Ribbons::drawStill(QPainter& painter, const QRectF& /*exposed*/) const {
    struct Ribbon {
        QPainterPath path;
        double value = 0;
        double share = 0;
        double width = 0;
        bool struck = false;
    };
    // They leave side by side, overlapping where the word is narrower than all of them together.
    const double whole = std::clamp(mouth_.width() - 10, 20.0, 72.0);
    const double thickness = std::clamp((spots().back().top() - mouth_.bottom()) * 0.8, 30.0, 110.0);
    double left = mouth_.center().x() - whole / 2;
    std::vector<Ribbon> ribbons;
    const bool effects = data_.targetScale.language == Language::Effect;
    double sizes = 0;
    for (const Chip& target : data_.targets) {
        sizes += std::abs(target.value);
    }
    for (std::size_t i = 0; i < data_.targets.size(); ++i) {
        const double value = data_.targets[i].value;
        const double share = effects && sizes > 0 ? std::abs(value) / sizes : value;
        const QRectF& target = spots()[data_.words.size() + i];
        const QPointF from(left + whole * share / 2, mouth_.bottom() + 3);
        const QPointF to(target.center().x(), target.top());
        const double drop = to.y() - from.y();
        QPainterPath path(from);
        path.cubicTo(from + QPointF(0, drop * 0.55), to - QPointF(0, drop * 0.55), to);
        ribbons.push_back({path, value, share,
                           std::clamp(thickness * share, 0.8, std::max(std::min(target.width() - 6, whole), 0.8)),
                           data_.targets[i].struck});
        left += whole * share;
    }
    std::ranges::sort(ribbons, {}, &Ribbon::share);
    painter.save();
    painter.setClipRect(QRectF(QPointF(-inset, mouth_.bottom() + 3), QPointF(width(), spots().back().top())),
                        painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    painter.setBrush(Qt::NoBrush);
    for (const Ribbon& ribbon : ribbons) {
        const QColor colour = data_.targetScale.stroke(ribbon.value);
        painter.setPen(ribbon.struck ? QPen(theme().muted, 1, Qt::DashLine)
                                     : QPen(withAlpha(colour, 0.88), ribbon.width, Qt::SolidLine, Qt::FlatCap));
        painter.drawPath(ribbon.path);
    }
    painter.restore();
}

} // namespace newsglass::viz
