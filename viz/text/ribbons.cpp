#include "viz/text/ribbons.h"

#include "viz/canvas/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace newsglass::viz {
namespace {

constexpr double targetHeight = 36;

QFont wordType(int pixels) {
    QFont type = font(Type::TitleWord);
    type.setPixelSize(pixels);
    return type;
}

} // namespace

void Ribbons::setData(Data data) {
    data_ = std::move(data);
    ringed_ = -1;
    rearrange();
}

void Ribbons::setRinged(int target) {
    ringed_ = target;
    update();
}

const Ribbons::Chip& Ribbons::chipAt(int spot) const {
    const auto words = std::ssize(data_.words);
    return spot < words ? data_.words.at(spot) : data_.targets.at(spot - words);
}

std::vector<Datum> Ribbons::numbers() const {
    std::vector<Datum> all;
    all.reserve(data_.words.size() + data_.targets.size());
    for (const Chip& word : data_.words) {
        all.push_back({word.text, data_.wordQuantity, word.value});
    }
    for (const Chip& target : data_.targets) {
        all.push_back({data_.words.at(data_.source).text, target.text, target.value});
    }
    return all;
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

/// The targets' widths, each with its gap. If not all can be read, the struck and heaviest are; the rest are slivers.
std::vector<double> Ribbons::targetWidths(double width) const {
    const auto& targets = data_.targets;
    const auto count = static_cast<double>(targets.size());
    std::vector<int> order(targets.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int i) { return std::tuple(!targets[i].struck, -std::abs(targets[i].value), i); });

    std::vector<double> needs;
    needs.reserve(targets.size());
    for (const Chip& target : targets) {
        needs.push_back(std::max({textWidth(target.text, viz::font(Type::Caption, QFont::Medium)),
                                  textWidth(target.note, viz::font(Type::Tick)),
                                  textWidth(data_.targetScale.format(0), viz::font(Type::Caption)), leastLabelled}) +
                        8);
    }
    const auto total = [&](double cap) {
        return std::accumulate(needs.begin(), needs.end(), 0.0,
                               [cap](double sum, double each) { return sum + std::min(each, cap); });
    };
    // The longest words give way first, if that is enough.
    double cap = 160;
    while (total(48) <= width && total(cap) > width) {
        cap -= 1;
    }

    const double sliver = std::min(7.0, width / 2 / count);
    std::vector<double> widths(targets.size(), sliver);
    double spare = width - sliver * count;
    double labelled = 0;
    for (const int i : order) {
        const double wanted = std::min(needs[i], cap) - sliver;
        const double given = std::min(wanted, spare);
        if (given + sliver < std::min(needs[i], 48.0) - 0.5) {
            break;
        }
        widths[i] += given;
        spare -= given;
        ++labelled;
    }
    for (double& each : widths) {
        each += each > sliver ? std::min(spare / labelled, 84.0) : 0;
    }
    return widths;
}

std::vector<QRectF> Ribbons::spreadTargets(double width, double top) const {
    const std::vector<double> widths = targetWidths(width + 3);
    const double span = std::accumulate(widths.begin(), widths.end(), -3.0);
    double left = std::clamp(mouth_.center().x() - span / 2, 0.0, std::max(width - span, 0.0));
    std::vector<QRectF> boxes;
    boxes.reserve(widths.size());
    for (const double each : widths) {
        const double gap = each < 7 ? 1 : 3;
        boxes.emplace_back(std::round(left), top, std::max(std::round(left + each) - std::round(left) - gap, 1.0),
                           targetHeight);
        left += each;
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

} // namespace newsglass::viz
