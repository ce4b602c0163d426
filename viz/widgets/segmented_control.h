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
    /// Sets the segments. The current index stays if it still has one, else it is the first. Emits nothing.
    void setSegments(const QStringList& segments);
    int current() const { return current_; }
    /// Makes a segment current. Emits nothing.
    void setCurrent(int index);
    /// Chooses a segment as the user would.
    void choose(int index);
    QRect segmentRect(int index) const;

    QSize sizeHint() const override;

signals:
    /// Emitted when the user chooses another segment.
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    QStringList segments_;
    int current_ = 0;
    bool tabbedTo_ = false; ///< Whether the focus came by Tab; what a window hands out on opening gets no ring.
};

} // namespace newsglass::viz
