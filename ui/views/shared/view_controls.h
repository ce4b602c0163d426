#pragma once

#include "ui/views/view_option.h"

#include <QWidget>

#include <QComboBox>
#include <vector>

class QComboBox;
class QHBoxLayout;
class QSlider;

namespace newsglass::viz {
class SegmentedControl;
class Plot;
} // namespace newsglass::viz

namespace newsglass::ui {

/// A control with its name before it and a gap after it, as one widget that can be hidden.
QWidget* labelled(const QString& name, QWidget* control);

/// A horizontal slider in ink, where the style would use its accent colour.
QSlider* inkSlider();

/// Leaves the keys for Undo and Redo to the window while a text field is empty, and in a spin box always. Either would
/// else swallow them just after it has made an edit.
void leaveUndoToWindow(QWidget& field);

/// Buttons that zoom these canvases out, in, and back to the whole.
void addZoomButtons(QHBoxLayout& row, const std::vector<viz::Plot*>& canvases);

/// A control that chooses the mean of all heads, or one of them: side by side when they are few, else in a list.
class HeadChooser : public QWidget {
    Q_OBJECT

public:
    explicit HeadChooser(QWidget* parent = nullptr);

    /// Sets the number of heads, and keeps the choice if there still is such a head.
    void setHeads(int heads);
    /// Says whether all heads together are their sum, or their mean.
    void setSummed(bool summed);
    /// The chosen head from 0, or `meanOfHeads`.
    int head() const;
    ViewOption option();

signals:
    void chosen();

private:
    viz::SegmentedControl* few_;
    QComboBox* many_;
};

/// Fills a list with these models, each with its key as its data, and marks the chosen one. Emits nothing.
void offerModels(QComboBox& list, const std::vector<std::string>& models, std::string_view chosen);

} // namespace newsglass::ui
