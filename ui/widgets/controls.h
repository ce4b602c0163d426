#pragma once

#include "viz/widgets/label.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include <optional>

namespace newsglass::ui {

// Standard widgets in the looks that resources/style.qss defines. All their text is plain.

enum class Look { Plain, Primary, Quiet, Small, Chip };

QPushButton* button(const QString& text, Look look = Look::Plain);
/// A button that triggers the action, and is enabled as that is. Its tooltip gives the action's name and keys.
QPushButton* buttonFor(QAction& action, const QString& text, Look look);
/// Gives the button a menu, and room for its arrow.
QMenu* addMenu(QPushButton& button);

/// Keeps a widget that only serves a control, such as its label, out of exported figures.
void markAsControl(QWidget& widget);
bool isMarkedAsControl(const QWidget& widget);

/// Wrapped text in the secondary colour.
QLabel* paragraph(const QString& text = {});
/// Wrapped text that says what went wrong. It is hidden while there is none.
QLabel* problemLabel();
void setProblem(QLabel& label, const QString& message);
/// A short mark on a rounded fill.
QLabel* pill(const QString& text, bool strong = false);
viz::Label* caption(const QString& text = {});

QProgressBar* progressBar(const QString& name);
/// Sets a bar's progress. Without a `fraction`, it only shows that work goes on.
void setProgress(QProgressBar& bar, std::optional<double> fraction);

/// Layouts with stated spacing, and no margins unless given.
QHBoxLayout* row(int spacing, QMargins margins = {});
QVBoxLayout* column(int spacing, QMargins margins = {});

/// A surface in the card colour, with a hairline along some of its edges.
class Panel : public QWidget {
public:
    explicit Panel(Qt::Edges lines = {}, QWidget* parent = nullptr) : QWidget(parent), lines_(lines) {}

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::Edges lines_;
};

} // namespace newsglass::ui
