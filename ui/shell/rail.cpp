#include "ui/shell/rail.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/theme.h"

#include <QButtonGroup>
#include <QPainter>
#include <QShortcut>

namespace newsglass::ui {
namespace {

/// The rail's colours, which are dark in both themes.
const viz::Theme& railTheme() {
    return viz::theme(viz::ThemeMode::Dark);
}

class RailButton : public QAbstractButton {
public:
    RailButton(const QString& title, QString icon) : icon_(std::move(icon)) {
        setText(title);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setFixedSize(52, 52);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(railTheme().ink) : Qt::NoPen);
        painter.setBrush(viz::withAlpha(Qt::white, isChecked() ? 0.15 : underMouse() ? 0.07 : 0));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
        const QColor colour = isChecked() ? QColor(Qt::white) : railTheme().secondary;
        paintIcon(painter, icon_, {16, 8, 20, 20}, colour);
        viz::paintText(painter, {0, 32, 52, 14}, text(),
                       viz::font(viz::Type::Tick, isChecked() ? QFont::DemiBold : QFont::Normal), colour,
                       Qt::AlignHCenter);
    }

private:
    QString icon_;
};

} // namespace

QString screenTitle(Screen screen) {
    return std::array{Rail::tr("Explore"), Rail::tr("Overview"), Rail::tr("Audit"),
                      Rail::tr("Train"),   Rail::tr("Data"),     Rail::tr("Story")}
        .at(static_cast<std::size_t>(screen));
}

QKeySequence screenKeys(Screen screen) {
    return Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(screen));
}

Rail::Rail() : buttons_(new QButtonGroup(this)) {
    setAccessibleName(tr("Screens"));
    setFixedWidth(viz::metric::rail);
    auto* layout = column(6, {4, 56, 4, 4});
    for (const auto& [screen, icon] : {std::pair(Screen::Explore, "search"),
                                       {Screen::Overview, "overview"},
                                       {Screen::Audit, "audit"},
                                       {Screen::Train, "train"},
                                       {Screen::Data, "data"},
                                       {Screen::Story, "bookmark"}}) {
        const int place = static_cast<int>(screen);
        const QKeySequence keys = screenKeys(screen);
        auto* entry = new RailButton(screenTitle(screen), icon);
        entry->setToolTip(QString("%1 (%2)").arg(entry->text(), keys.toString(QKeySequence::NativeText)));
        connect(new QShortcut(keys, this), &QShortcut::activated, entry, &QAbstractButton::click);
        buttons_->addButton(entry, place);
        layout->addWidget(entry);
    }
    layout->addStretch();
    setLayout(layout);
    connect(buttons_, &QButtonGroup::idClicked, this, [this](int place) { emit chosen(static_cast<Screen>(place)); });
}

void Rail::setCurrent(Screen screen) {
    buttons_->button(static_cast<int>(screen))->setChecked(true);
}

void Rail::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), viz::theme().rail);
    paintIcon(painter, "logo", {17, 10, 26, 26}, Qt::white);
}

} // namespace newsglass::ui
