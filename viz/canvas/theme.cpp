#include "viz/canvas/theme.h"

#include <QApplication>
#include <QWidget>

#include <algorithm>
#include <cmath>

namespace newsglass::viz {
namespace {

ThemeMode currentMode = ThemeMode::Light;

Theme lightTheme() {
    return {
        .mode = ThemeMode::Light,
        .canvas = 0xF5F6F8,
        .card = 0xFFFFFF,
        .selectedRow = 0xE9ECF1,
        .rail = 0x1C232E,
        .ink = 0x1C232E,
        .secondary = 0x4C5665,
        .muted = 0x687282,
        .cardBorder = 0xDFE2E7,
        .grid = 0xECEEF1,
        .controlBorder = 0xC9CED6,
        .attention = {{0xF7F5FC, 0xD8CDF1, 0xAC96E0, 0x7653C2, 0x43218A}},
        .effect = {{0x1D5CA3, 0x8DB7E2, 0xF4F4F2, 0xF6B578, 0xC2540A}},
        .activation = {{0xF3F5F7, 0xC3CAD3, 0x8591A0, 0x394555}},
        .effectUp = 0xD9690F,
        .effectDown = 0x2F74BD,
        .effectUpText = 0xA8490A,
        .effectDownText = 0x1D5CA3,
        .categories = {0x0E8577, 0xB8960C, 0x56616F, 0xCC4C84, 0x82503A, 0x6FA82F},
    };
}

Theme darkTheme() {
    return {
        .mode = ThemeMode::Dark,
        .canvas = 0x12161D,
        .card = 0x1B212B,
        .selectedRow = 0x2B3441,
        .rail = 0x0C0F14,
        .ink = 0xE9ECF1,
        .secondary = 0xB7BFCB,
        .muted = 0x929CAB,
        .cardBorder = 0x2F3846,
        .grid = 0x262E3A,
        .controlBorder = 0x465162,
        .attention = {{0x242337, 0x43366F, 0x6C52B3, 0xA288E3, 0xDCCFFA}},
        .effect = {{0x7DB8F5, 0x356399, 0x2A2F37, 0x9C5A22, 0xFFAB5E}},
        .activation = {{0x222933, 0x465162, 0x8591A0, 0xD5DAE2}},
        .effectUp = 0xF08C35,
        .effectDown = 0x5B9FE6,
        .effectUpText = 0xFFAB5E,
        .effectDownText = 0x7DB8F5,
        .categories = {0x35B8A7, 0xDDBE3C, 0xA3AEBD, 0xEC7FAE, 0xBE8A70, 0x97CE58},
    };
}

double linear(double channel) {
    return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
}

QFont inter(int pixels, QFont::Weight weight) {
    QFont result(QStringLiteral("Inter"));
    result.setPixelSize(pixels);
    result.setWeight(weight);
    // Unhinted text has the same widths on every device, so an export is laid out as the screen is.
    result.setHintingPreference(QFont::PreferNoHinting);
    result.setStyleStrategy(QFont::NoSubpixelAntialias);
    return result;
}

} // namespace

QColor Ramp::at(double position) const {
    const int last = static_cast<int>(stops.size()) - 1;
    const double place = std::isnan(position) ? 0 : std::clamp(position, 0.0, 1.0) * last;
    const int below = std::min(static_cast<int>(place), last - 1);
    return mix(stops[below], stops[below + 1], place - below);
}

const Theme& theme() {
    return theme(currentMode);
}

const Theme& theme(ThemeMode mode) {
    static const Theme light = lightTheme();
    static const Theme dark = darkTheme();
    return mode == ThemeMode::Dark ? dark : light;
}

void setTheme(ThemeMode mode) {
    currentMode = mode;
    for (QWidget* widget : QApplication::allWidgets()) {
        widget->update();
    }
}

QColor textOn(const QColor& fill) {
    const double luminance =
        0.2126 * linear(fill.redF()) + 0.7152 * linear(fill.greenF()) + 0.0722 * linear(fill.blueF());
    return luminance < 0.22 ? QColor(Qt::white) : theme(ThemeMode::Light).ink;
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto between = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

QFont font(Type type) {
    static const std::array scale{inter(17, QFont::DemiBold), inter(13, QFont::DemiBold), inter(13, QFont::Normal),
                                  inter(12, QFont::Normal),   inter(12, QFont::Medium),   inter(11, QFont::Normal),
                                  inter(10, QFont::Normal),   inter(20, QFont::Medium)};
    return scale.at(static_cast<std::size_t>(type));
}

QFont font(Type type, QFont::Weight weight) {
    // Kept, since a font that is made anew has to look for its face anew.
    constexpr int types = static_cast<int>(Type::TitleWord) + 1;
    constexpr int weights = 9;
    static const std::vector<QFont> fonts = [] {
        std::vector<QFont> made;
        for (int place = 0; place < types * weights; ++place) {
            made.push_back(font(static_cast<Type>(place / weights)));
            made.back().setWeight(static_cast<QFont::Weight>(100 * (1 + place % weights)));
        }
        return made;
    }();
    return fonts.at(static_cast<int>(type) * weights + std::clamp(weight / 100, 1, weights) - 1);
}

} // namespace newsglass::viz
