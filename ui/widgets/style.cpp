#include "ui/widgets/style.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QSettings>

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
    palette.setColor(QPalette::Link, theme.ink);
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

std::optional<viz::ThemeMode> chosen;

} // namespace

void applyStyle(std::optional<viz::ThemeMode> mode) {
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
    }
    chosen = mode;
    // A palette that sets nothing gives the desktop's back.
    QApplication::setPalette(QPalette());
    const bool darkDesktop = QApplication::palette().color(QPalette::Window).lightness() < 128;
    viz::setTheme(chosen.value_or(darkDesktop ? viz::ThemeMode::Dark : viz::ThemeMode::Light));
    QApplication::setPalette(paletteOf(viz::theme()));
    QApplication::setFont(viz::font(viz::Type::Row));
    qApp->setStyleSheet(styleSheetOf(viz::theme()));
}

std::optional<viz::ThemeMode> chosenTheme() {
    return chosen;
}

std::optional<viz::ThemeMode> rememberedTheme() {
    const QString name = QSettings().value("theme").toString();
    return name.isEmpty() ? std::nullopt : std::optional(name == "dark" ? viz::ThemeMode::Dark : viz::ThemeMode::Light);
}

void rememberTheme(std::optional<viz::ThemeMode> mode) {
    QSettings().setValue("theme", !mode ? "" : mode == viz::ThemeMode::Dark ? "dark" : "light");
}

} // namespace newsglass::ui
