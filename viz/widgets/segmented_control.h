#pragma once

#include <QStringList>
#include <QWidget>

namespace newsglass::viz {

/// One choice among a few, side by side. The arrow keys move it.
class SegmentedControl : public QWidget {
    Q_OBJECT

public:
    /// `name` is for screen readers.
    explicit SegmentedControl(const QString& name, const QStringList& segments = {}, QWidget* parent = nullptr);

    const QStringList& segments() const { return segments_; }
    /// Keeps the current index if there still is such a segment, else takes the first. Emits nothing.
    void setSegments(const QStringList& segments);
    int current() const { return current_; }
    /// Emits nothing.
    void setCurrent(int index);
    /// As the user would.
    void choose(int index);
    QRect segmentRect(int index) const;

    QSize sizeHint() const override;

signals:
    /// The user chose another segment.
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    QStringList segments_;
    int current_ = 0;
    bool tabbedTo_ = false; ///< Focus that a window hands out as it opens gets no ring.
};

} // namespace newsglass::viz
