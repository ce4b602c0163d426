#include "ui/views/shared/view_controls.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/charts/plot.h"
#include "viz/widgets/label.h"
#include "viz/widgets/segmented_control.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSlider>

namespace newsglass::ui {
namespace {

/// A square button that bears a few strokes, given around its centre.
class StrokeButton : public QAbstractButton {
public:
    StrokeButton(const QString& name, QList<QLineF> strokes) : strokes_(std::move(strokes)) {
        setAccessibleName(name);
        setToolTip(name);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setFixedSize(viz::metric::controlHeight, viz::metric::controlHeight);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const viz::Theme& colours = viz::theme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        viz::paintRounded(painter, rect(), viz::metric::controlRadius,
                          underMouse() ? colours.selectedRow : colours.card,
                          hasFocus() ? colours.ink : colours.controlBorder);
        painter.translate(QRectF(rect()).center());
        painter.setPen(QPen(colours.ink, 1.4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(strokes_);
    }

private:
    QList<QLineF> strokes_;
};

class InkSlider : public QSlider {
public:
    InkSlider() : QSlider(Qt::Horizontal) { setFixedHeight(viz::metric::controlHeight); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const viz::Theme& colours = viz::theme();
        const QRectF track(8, height() / 2.0 - 2, width() - 16, 4);
        const double reached = track.width() * (value() - minimum()) / std::max(maximum() - minimum(), 1);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor ink = isEnabled() ? colours.ink : colours.controlBorder;
        viz::paintRounded(painter, track, 2, colours.controlBorder);
        viz::paintRounded(painter, {track.topLeft(), QSizeF(reached, track.height())}, 2, ink);
        painter.setPen(QPen(ink, hasFocus() ? 3 : 1.6));
        painter.setBrush(colours.card);
        painter.drawEllipse(QPointF(track.left() + reached, track.center().y()), 6.2, 6.2);
    }
};

class UndoPass : public QObject {
public:
    explicit UndoPass(QWidget& field) : QObject(&field) { field.installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        const auto* key = static_cast<QKeyEvent*>(event);
        const auto* line = qobject_cast<QLineEdit*>(watched);
        return (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) &&
               (line == nullptr || line->text().isEmpty());
    }
};

} // namespace

void leaveUndoToWindow(QWidget& field) {
    new UndoPass(field);
}

QSlider* inkSlider() {
    return new InkSlider;
}

QWidget* labelled(const QString& name, QWidget* control) {
    auto* group = new QWidget;
    markAsControl(*group);
    auto* row = new QHBoxLayout(group);
    row->setContentsMargins(0, 0, 12, 0);
    row->setSpacing(8);
    auto* label = new viz::Label(viz::Type::Row, &viz::Theme::muted, name);
    label->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    row->addWidget(label);
    row->addWidget(control);
    return group;
}

void addZoomButtons(QHBoxLayout& row, const std::vector<viz::Plot*>& canvases) {
    const auto add = [&](const QString& name, const QList<QLineF>& strokes, void (viz::Plot::*act)()) {
        auto* button = new StrokeButton(name, strokes);
        for (viz::Plot* canvas : canvases) {
            QObject::connect(button, &QAbstractButton::clicked, canvas, act);
        }
        row.addWidget(button);
    };
    QList<QLineF> corners;
    for (const QPointF corner : {QPointF(-5, -5), QPointF(5, -5), QPointF(5, 5), QPointF(-5, 5)}) {
        corners << QLineF(corner, {corner.x() * 0.4, corner.y()}) << QLineF(corner, {corner.x(), corner.y() * 0.4});
    }
    add(QObject::tr("Zoom out"), {{-5, 0, 5, 0}}, &viz::Plot::zoomOut);
    add(QObject::tr("Zoom in"), {{-5, 0, 5, 0}, {0, -5, 0, 5}}, &viz::Plot::zoomIn);
    add(QObject::tr("Show the whole"), corners, &viz::Plot::resetZoom);
}

HeadChooser::HeadChooser(QWidget* parent)
    : QWidget(parent), few_(new viz::SegmentedControl(tr("Head"))), many_(new QComboBox) {
    markAsControl(*this);
    many_->setAccessibleName(tr("Head"));
    many_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(few_);
    row->addWidget(many_);
    // The list holds the choice, even while it is hidden.
    connect(few_, &viz::SegmentedControl::chosen, many_, &QComboBox::setCurrentIndex);
    connect(many_, &QComboBox::currentIndexChanged, few_, &viz::SegmentedControl::setCurrent);
    connect(many_, &QComboBox::currentIndexChanged, this, &HeadChooser::chosen);
    setHeads(1);
}

void HeadChooser::setHeads(int heads) {
    if (many_->count() == heads + 1) {
        return;
    }
    const int kept = head() < heads ? head() + 1 : 0;
    QStringList names{tr("Mean")};
    for (int number = 1; number <= heads; ++number) {
        names << QString::number(number);
    }
    const QSignalBlocker quiet(many_);
    many_->clear();
    many_->addItems(names);
    many_->setCurrentIndex(kept);

    // Hidden while it is filled: twenty segments on show, even for a moment, would widen the window.
    few_->hide();
    many_->setHidden(heads <= 4);
    few_->setSegments(names);
    few_->setCurrent(kept);
    few_->setHidden(heads > 4);
}

void HeadChooser::setSummed(bool summed) {
    QStringList names = few_->segments();
    names[0] = summed ? tr("Sum") : tr("Mean");
    many_->setItemText(0, names[0]);
    few_->setSegments(names);
}

ViewOption HeadChooser::option() {
    ViewOption option = optionOf("head", *many_, numberedKeys("mean", many_->count()));
    option.captioned = isVisible() && isEnabled();
    return option;
}

int HeadChooser::head() const {
    return std::max(many_->currentIndex(), 0) - 1;
}

void offerModels(QComboBox& list, const std::vector<std::string>& models, std::string_view chosen) {
    const auto isListed = [&, place = 0](const std::string& model) mutable {
        return list.itemData(place++) == viz::fromUtf8(model);
    };
    if (list.count() != std::ssize(models) || !std::all_of(models.begin(), models.end(), isListed)) {
        list.clear();
        for (const std::string& model : models) {
            list.addItem(modelName(model), viz::fromUtf8(model));
        }
    }
    list.setCurrentIndex(list.findData(viz::fromUtf8(chosen)));
}

} // namespace newsglass::ui
