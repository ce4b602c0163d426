#pragma once

#include "viz/canvas/theme.h"

#include <QWidget>

namespace newsglass::viz {

/// Plain text in a theme colour. It never reads markup, and elides what does not fit, with the whole in a tooltip.
class Label : public QWidget {
    Q_OBJECT

public:
    explicit Label(Type type, QColor Theme::* colour = &Theme::ink, const QString& text = {},
                   QWidget* parent = nullptr);

    const QString& text() const { return text_; }
    void setText(const QString& text);
    /// Lets the label wrap, and so grow, to this many lines.
    void setMaximumLines(int lines);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList lines(int width) const;
    int lineHeight() const;

    Type type_;
    QColor Theme::* colour_;
    QString text_;
    int maximumLines_ = 1;
};

} // namespace newsglass::viz
