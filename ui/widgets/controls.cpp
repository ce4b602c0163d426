#include "ui/widgets/controls.h"

#include "viz/canvas/text.h"

#include <QMenu>
#include <QPainter>

namespace newsglass::ui {
namespace {

QLabel* plainLabel(const QString& text, const char* look) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty(look, true);
    return label;
}

template <class Layout>
Layout* box(int spacing, QMargins margins) {
    auto* layout = new Layout;
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    return layout;
}

} // namespace

QPushButton* button(const QString& text, Look look) {
    static constexpr std::array properties{"plain", "primary", "quiet", "small", "chip"};
    auto* result = new QPushButton(viz::withoutShortcut(text));
    result->setProperty(properties.at(static_cast<std::size_t>(look)), true);
    result->setCheckable(look == Look::Chip);
    // So that the focus ring shows only to those who use the keyboard.
    result->setFocusPolicy(Qt::TabFocus);
    return result;
}

QPushButton* buttonFor(QAction& action, const QString& text, Look look) {
    QPushButton* result = button(text, look);
    result->setToolTip(QString("%1 (%2)").arg(action.toolTip(), action.shortcut().toString(QKeySequence::NativeText)));
    result->setEnabled(action.isEnabled());
    QObject::connect(&action, &QAction::enabledChanged, result, &QWidget::setEnabled);
    QObject::connect(result, &QPushButton::clicked, &action, &QAction::trigger);
    return result;
}

QMenu* addMenu(QPushButton& button) {
    auto* menu = new QMenu(&button);
    button.setProperty("menu", true);
    button.setMenu(menu);
    return menu;
}

void markAsControl(QWidget& widget) {
    widget.setProperty("control", true);
}

bool isMarkedAsControl(const QWidget& widget) {
    return widget.property("control").toBool();
}

QLabel* paragraph(const QString& text) {
    auto* label = plainLabel(text, "aside");
    label->setWordWrap(true);
    return label;
}

QLabel* problemLabel() {
    auto* label = plainLabel({}, "problem");
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path must not widen the card.
    QSizePolicy policy = label->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    label->setSizePolicy(policy);
    label->hide();
    return label;
}

void setProblem(QLabel& label, const QString& message) {
    label.setText(message);
    label.setVisible(!message.isEmpty());
}

QLabel* pill(const QString& text, bool strong) {
    auto* label = plainLabel(text, "pill");
    label->setProperty("strong", strong);
    label->setIndent(0);
    return label;
}

viz::Label* caption(const QString& text) {
    return new viz::Label(viz::Type::Caption, &viz::Theme::muted, text);
}

QProgressBar* progressBar(const QString& name) {
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setAccessibleName(name);
    return bar;
}

void setProgress(QProgressBar& bar, std::optional<double> fraction) {
    bar.setRange(0, fraction ? 1000 : 0);
    bar.setValue(qRound(std::clamp(fraction.value_or(0), 0.0, 1.0) * 1000));
}

QHBoxLayout* row(int spacing, QMargins margins) {
    return box<QHBoxLayout>(spacing, margins);
}

QVBoxLayout* column(int spacing, QMargins margins) {
    return box<QVBoxLayout>(spacing, margins);
}

void Panel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), viz::theme().card);
    if (lines_.testFlag(Qt::TopEdge)) {
        painter.fillRect(0, 0, width(), 1, viz::theme().cardBorder);
    }
    if (lines_.testFlag(Qt::BottomEdge)) {
        painter.fillRect(0, height() - 1, width(), 1, viz::theme().cardBorder);
    }
}

} // namespace newsglass::ui
