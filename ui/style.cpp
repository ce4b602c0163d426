#include "ui/style.h"

#include <QApplication>
#include <QFile>
#include <QPalette>

namespace newsglass::ui {
namespace {

QPalette paletteOf(const viz::Theme& theme) {
    QPalette palette(theme.card, theme.canvas);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, theme.muted);
    }
    palette.setColor(QPalette::Base, theme.card);
    palette.setColor(QPalette::AlternateBase, theme.canvas);
    palette.setColor(QPalette::Highlight, theme.selectedRow);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    return palette;
}

QString styleSheetOf(const viz::Theme& theme) {
    QFile file(":/style.qss");
    file.open(QIODevice::ReadOnly);
    auto sheet = QString::fromUtf8(file.readAll());
    // "@cardBorder" comes before "@card", which begins it.
    const std::initializer_list<std::pair<const char*, QColor>> tokens{{"@cardBorder", theme.cardBorder},
                                                                       {"@card", theme.card},
                                                                       {"@selectedRow", theme.selectedRow},
                                                                       {"@ink", theme.ink},
                                                                       {"@secondary", theme.secondary},
                                                                       {"@muted", theme.muted},
                                                                       {"@grid", theme.grid},
                                                                       {"@controlBorder", theme.controlBorder}};
    for (const auto& [token, colour] : tokens) {
        sheet.replace(token, colour.name());
    }
    return sheet.replace("@mode", theme.mode == viz::ThemeMode::Dark ? "dark" : "light");
}

} // namespace

void applyStyle(std::optional<viz::ThemeMode> mode) {
    const bool darkDesktop = QApplication::palette().color(QPalette::Window).lightness() < 128;
    viz::setTheme(mode.value_or(darkDesktop ? viz::ThemeMode::Dark : viz::ThemeMode::Light));
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(viz::theme()));
    QApplication::setFont(viz::font(viz::Type::Row));
    qApp->setStyleSheet(styleSheetOf(viz::theme()));
}

} // namespace newsglass::ui
