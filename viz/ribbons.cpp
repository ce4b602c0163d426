#include "viz/ribbons.h"

#include "viz/paint.h"
#include "viz/text.h"

#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace newsglass::viz {
namespace {

constexpr double numberHeight = 17;
constexpr double targetHeight = 36;

QFont wordType(int pixels) {
    QFont type = font(Type::TitleWord);
    type.setPixelSize(pixels);
    return type;
}

} // namespace

Ribbons::Ribbons(const QString& name, QWidget* parent) : Canvas(name, parent) {}

void Ribbons::setData(Data data) {
    data_ = std::move(data);
    ringed_ = -1;
    rearrange();
}

void Ribbons::setRinged(int target) {
    ringed_ = target;
    update();
}

QString Ribbons::describe(int spot) const {
    const auto words = std::ssize(data_.words);
    return (spot < words ? data_.words.at(spot) : data_.targets.at(spot - words)).tooltip;
}

std::vector<QRectF> Ribbons::flowWords(double width, int pixels) const {
    const QFont type = wordType(pixels);
    const double gap = pixels >= 18 ? 6 : 5;
    const double height = std::round(pixels * (pixels >= 16 ? 1.85 : 1.7));
    std::vector<QRectF> boxes;
    std::size_t lineStart = 0;
    QPointF next(0, numberHeight);
    const auto endLine = [&] {
        for (; lineStart < boxes.size(); ++lineStart) {
            boxes[lineStart].translate(std::round((width - next.x() + gap) / 2), 0);
        }
        next = {0, next.y() + height + numberHeight + 1};
    };
    for (const Chip& word : data_.words) {
        const double natural = std::ceil(textWidth(word.text, type) + pixels * (pixels >= 20 ? 1.1 : 0.75));
        const double chip = std::min(std::max(natural, 27.0), width);
        if (next.x() + chip > width) {
            endLine();
        }
        boxes.emplace_back(next, QSizeF(chip, height));
        next.rx() += chip + gap;
    }
    endLine();
    return boxes;
}

std::vector<QRectF> Ribbons::spreadTargets(double width, double top) const {
    // Each gets the room its word needs and an equal part of what is left; when that is short, the longest give way.
    std::vector<double> widths;
    widths.reserve(data_.targets.size());
    for (const Chip& target : data_.targets) {
        widths.push_back(std::max(textWidth(target.text, viz::font(Type::Caption, QFont::Medium)), 24.0) + 8);
    }
    const auto count = static_cast<double>(widths.size());
    const auto total = [&](double cap) {
        return std::accumulate(widths.begin(), widths.end(), 0.0,
                               [cap](double sum, double each) { return sum + std::min(each, cap); });
    };
    double cap = 160;
    while (cap > 2 && total(cap) > width + 3) {
        cap -= 1;
    }
    const double extra = std::min((width + 3 - total(cap)) / count, 84.0);
    const double span = total(cap) + extra * count - 3;
    double left = std::clamp(mouth_.center().x() - span / 2, 0.0, std::max(width - span, 0.0));
    std::vector<QRectF> boxes;
    for (const double each : widths) {
        const double right = left + std::min(each, cap) + extra;
        boxes.emplace_back(std::round(left), top, std::max(std::round(right) - std::round(left) - 3, 1.0),
                           targetHeight);
        left = right;
    }
    return boxes;
}

Canvas::Arrangement Ribbons::arrange(QSizeF room) {
    if (data_.words.empty()) {
        return {};
    }
    // The largest type that keeps one line; failing that, small type on several.
    Arrangement result;
    for (const int pixels : {room.width() > 1200 ? 26 : 20, 20, 18, 17, 16, 15, 14, 13}) {
        wordFont_ = wordType(pixels);
        result.spots = flowWords(room.width(), pixels);
        if (result.spots.back().top() == result.spots.front().top()) {
            break;
        }
    }
    const QRectF last = result.spots.back();
    result.height = last.bottom() + 3;
    if (data_.source < 0 || data_.targets.empty()) {
        return result;
    }
    mouth_ = result.spots.at(data_.source);
    if (mouth_.top() < last.top()) {
        mouth_.moveTop(last.bottom() + 9);
    }
    const bool wraps = last.top() > result.spots.front().top();
    result.height = std::max(room.height(), last.bottom() + (wraps ? 70 : 48) + targetHeight + 3);
    const auto targets = spreadTargets(room.width(), result.height - targetHeight - 3);
    result.spots.insert(result.spots.end(), targets.begin(), targets.end());
    return result;
}

void Ribbons::draw(QPainter& painter, const QRectF& /*exposed*/) const {
    const auto words = static_cast<int>(data_.words.size());
    const bool flowing = std::ssize(spots()) > words;
    if (flowing) {
        drawRibbons(painter);
    }
    for (int i = 0; i < words; ++i) {
        const QRectF& box = spots()[i];
        const bool source = i == data_.source;
        drawWord(painter, i, box);
        paintText(painter, {box.left() - 4, box.top() - numberHeight, box.width() + 8, numberHeight - 3},
                  data_.wordScale.format(data_.words[i].value),
                  viz::font(wordFont_.pixelSize() >= 16 ? Type::Caption : Type::Tick,
                            source ? QFont::DemiBold : QFont::Normal),
                  source ? theme().ink : theme().secondary, Qt::AlignHCenter);
        if (source) {
            paintRing(painter, grown(box, 1), metric::controlRadius);
        }
    }
    if (!flowing) {
        return;
    }
    if (mouth_ != spots()[data_.source]) {
        drawWord(painter, data_.source, mouth_);
        paintRing(painter, grown(mouth_, 1), metric::controlRadius);
    }
    for (int i = 0; i < std::ssize(data_.targets); ++i) {
        const Chip& target = data_.targets[i];
        const QRectF& box = spots()[words + i];
        const QColor ink = data_.targetScale.text(target.value);
        paintRounded(painter, box, 5, data_.targetScale.fill(target.value));
        if (box.width() >= 24) {
            const QRectF line(box.left() + 1, box.top() + 4, box.width() - 2, 14);
            paintText(painter, line, target.text, viz::font(Type::Caption, QFont::Medium), ink, Qt::AlignHCenter);
            paintText(painter, line.translated(0, 14), data_.targetScale.format(target.value),
                      viz::font(box.width() >= 32 ? Type::Caption : Type::Tick), ink, Qt::AlignHCenter);
        }
        if (i == ringed_) {
            paintRing(painter, box, 5);
        }
    }
}

void Ribbons::drawWord(QPainter& painter, int word, const QRectF& box) const {
    const Chip& chip = data_.words[word];
    paintRounded(painter, box, metric::controlRadius, data_.wordScale.fill(chip.value));
    paintText(painter, box, chip.text, wordFont_, data_.wordScale.text(chip.value), Qt::AlignHCenter);
}

void Ribbons::drawRibbons(QPainter& painter) const {
    struct Ribbon {
        QPainterPath path;
        double value = 0;
        double width = 0;
    };
    // They leave side by side, overlapping where the word is narrower than all of them together.
    const double whole = std::clamp(mouth_.width() - 10, 20.0, 72.0);
    const double thickness = std::clamp((spots().back().top() - mouth_.bottom()) * 0.8, 30.0, 110.0);
    double left = mouth_.center().x() - whole / 2;
    std::vector<Ribbon> ribbons;
    for (std::size_t i = 0; i < data_.targets.size(); ++i) {
        const double value = data_.targets[i].value;
        const QRectF& target = spots()[data_.words.size() + i];
        const QPointF from(left + whole * value / 2, mouth_.bottom() + 3);
        const QPointF to(target.center().x(), target.top());
        const double drop = to.y() - from.y();
        QPainterPath path(from);
        path.cubicTo(from + QPointF(0, drop * 0.55), to - QPointF(0, drop * 0.55), to);
        ribbons.push_back(
            {path, value, std::clamp(thickness * value, 0.8, std::max(std::min(target.width() - 6, whole), 0.8))});
        left += whole * value;
    }
    std::ranges::sort(ribbons, {}, &Ribbon::value);
    painter.save();
    painter.setClipRect(QRectF(QPointF(-inset, mouth_.bottom() + 3), QPointF(width(), spots().back().top())),
                        Qt::IntersectClip);
    painter.setBrush(Qt::NoBrush);
    for (const Ribbon& ribbon : ribbons) {
        // The palest colours would vanish on a hairline.
        const QColor colour = data_.targetScale.ramp().at(std::max(data_.targetScale.position(ribbon.value), 0.22));
        painter.setPen(QPen(withAlpha(colour, 0.88), ribbon.width, Qt::SolidLine, Qt::FlatCap));
        painter.drawPath(ribbon.path);
    }
    painter.restore();
}

} // namespace newsglass::viz
