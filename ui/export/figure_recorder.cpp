#include "ui/export/figure_recorder.h"

#include <QPaintEngine>
#include <QPainter>

#include <cmath>
#include <optional>

namespace newsglass::ui {
namespace {

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(colour.alphaF() * static_cast<float>(opacity));
    return colour;
}

/// The lines of a hatching brush across a box, as far apart as Qt draws them; none for another brush.
QPainterPath hatching(Qt::BrushStyle style, const QRectF& box) {
    constexpr double pitch = 8;
    QPainterPath lines;
    const auto add = [&](QPointF across) {
        const QPointF along = QPointF(-across.y(), across.x()) * (box.width() + box.height());
        const int reach = static_cast<int>((box.width() + box.height()) / pitch / 2) + 1;
        for (int line = -reach; line <= reach; ++line) {
            lines.moveTo(box.center() + across * line * pitch - along);
            lines.lineTo(box.center() + across * line * pitch + along);
        }
    };
    if (style == Qt::HorPattern || style == Qt::CrossPattern) {
        add({0, 1});
    }
    if (style == Qt::VerPattern || style == Qt::CrossPattern) {
        add({1, 0});
    }
    if (style == Qt::BDiagPattern || style == Qt::DiagCrossPattern) {
        add({0.5, 0.5});
    }
    if (style == Qt::FDiagPattern || style == Qt::DiagCrossPattern) {
        add({0.5, -0.5});
    }
    return lines;
}

class Engine : public QPaintEngine {
public:
    explicit Engine(Figure& figure) : QPaintEngine(AllFeatures), figure_(figure) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }

    void updateState(const QPaintEngineState& changed) override {
        if (changed.state().testFlag(DirtyClipPath)) {
            clipTo(changed.clipPath(), changed.clipOperation());
        } else if (changed.state().testFlag(DirtyClipRegion)) {
            QPainterPath path;
            path.addRegion(changed.clipRegion());
            clipTo(path, changed.clipOperation());
        }
    }

    void drawPath(const QPainterPath& path) override { addShape(path, state->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        path.setFillRule(mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        addShape(path, mode == PolylineMode ? QBrush() : state->brush());
    }

    void drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& source) override {
        QImage image = pixmap.toImage().copy(source.toAlignedRect());
        image.setDevicePixelRatio(1);
        const QTransform place = QTransform::fromTranslate(target.x(), target.y())
                                     .scale(target.width() / image.width(), target.height() / image.height()) *
                                 state->transform();
        add(Figure::Bitmap{image, place}, place.mapRect(QRectF(image.rect())));
    }

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        Figure::Text text{item.text(), item.font(), faded(state->pen().color(), state->opacity()),
                          QTransform::fromTranslate(start.x(), start.y()) * state->transform(), item.width()};
        if (text.text.isEmpty()) {
            QPaintEngine::drawTextItem(start, item); // Bare glyphs, which this draws as shapes.
            return;
        }
        if (text.font.pixelSize() < 0) {
            text.font.setPixelSize(QFontInfo(text.font).pixelSize());
        }
        // Or a painter would take what the font inherited, such as its size, from elsewhere.
        text.font.setResolveMask(QFont::AllPropertiesResolved);
        // The painter has drawn these as lines.
        text.font.setUnderline(false);
        text.font.setStrikeOut(false);
        const QRectF box = text.place.mapRect(QRectF(0, -item.ascent(), item.width(), item.ascent() + item.descent()));
        add(std::move(text), box);
        joinLastTexts();
    }

private:
    void clipTo(const QPainterPath& path, Qt::ClipOperation operation) {
        const QPainterPath mapped = state->transform().map(path);
        if (operation == Qt::NoClip) {
            clip_.reset();
        } else {
            clip_ = operation == Qt::IntersectClip && clip_ ? clip_->intersected(mapped) : mapped;
        }
    }

    void addShape(const QPainterPath& path, const QBrush& brush) {
        Figure::Shape shape{state->transform().map(path)};
        if (brush.style() == Qt::LinearGradientPattern) {
            shape.fill = placed(*static_cast<const QLinearGradient*>(brush.gradient()));
        } else if (const QPainterPath lines = hatching(brush.style(), shape.path.boundingRect()); !lines.isEmpty()) {
            figure_.clips.push_back(isClipped() ? clip_->intersected(shape.path) : shape.path);
            figure_.steps.push_back({Figure::Shape{lines, {}, QPen(faded(brush.color(), state->opacity()), 0.8)},
                                     static_cast<int>(figure_.clips.size()) - 1});
        } else if (brush.style() != Qt::NoBrush && brush.color().alpha() > 0) {
            shape.fill = faded(brush.color(), state->opacity());
        }
        if (const QPen pen = state->pen(); pen.style() != Qt::NoPen && pen.color().alpha() > 0) {
            shape.pen = pen;
            shape.pen.setCosmetic(false);
            shape.pen.setColor(faded(pen.color(), state->opacity()));
            const double scale = pen.isCosmetic() ? 1 : std::sqrt(std::abs(state->transform().determinant()));
            shape.pen.setWidthF(pen.widthF() > 0 ? pen.widthF() * scale : 1);
        }
        if (shape.fill.style() != Qt::NoBrush || shape.pen.style() != Qt::NoPen) {
            const double reach = shape.pen.style() == Qt::NoPen ? 0 : shape.pen.widthF();
            const QRectF box = shape.path.controlPointRect().adjusted(-reach, -reach, reach, reach);
            add(std::move(shape), box);
        }
    }

    QLinearGradient placed(const QLinearGradient& gradient) const {
        QLinearGradient result(state->transform().map(gradient.start()), state->transform().map(gradient.finalStop()));
        for (const auto& [position, colour] : gradient.stops()) {
            result.setColorAt(position, faded(colour, state->opacity()));
        }
        return result;
    }

    bool isClipped() const { return clip_ && state->isClipEnabled(); }

    /// Adds a step to the figure. Only what crosses the clip's edge keeps the clip.
    void add(decltype(Figure::Step::drawn) drawn, const QRectF& box) {
        int clip = -1;
        if (isClipped() && !clip_->contains(box)) {
            if (!clip_->controlPointRect().intersects(box)) {
                return;
            }
            if (figure_.clips.empty() || figure_.clips.back() != *clip_) {
                figure_.clips.push_back(*clip_);
            }
            clip = static_cast<int>(figure_.clips.size()) - 1;
        }
        figure_.steps.push_back({std::move(drawn), clip});
    }

    /// Joins the pieces of a line, which Qt splits by script and font, so that a headline can be searched for.
    void joinLastTexts() {
        auto& steps = figure_.steps;
        if (steps.size() < 2 || steps.back().clip != steps[steps.size() - 2].clip) {
            return;
        }
        auto* first = std::get_if<Figure::Text>(&steps[steps.size() - 2].drawn);
        const auto* second = std::get_if<Figure::Text>(&steps.back().drawn);
        if (first && second && first->font == second->font && first->colour == second->colour &&
            !first->text.isRightToLeft() && !second->text.isRightToLeft() &&
            QLineF(first->place.map(QPointF(first->width, 0)), second->place.map(QPointF())).length() < 0.1) {
            first->text += second->text;
            first->width += second->width;
            steps.pop_back();
        }
    }

    Figure& figure_;
    std::optional<QPainterPath> clip_;
};

class Device : public QPaintDevice {
public:
    explicit Device(Figure& figure) : size_(figure.size), engine_(figure) {}

    QPaintEngine* paintEngine() const override { return &engine_; }

protected:
    int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmWidth:
            return size_.width();
        case PdmHeight:
            return size_.height();
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        case PdmDepth:
            return 32;
        default:
            return 96; // Of the rest, a painter asks only for the dots per inch.
        }
    }

private:
    QSize size_;
    mutable Engine engine_;
};

} // namespace

Figure recordFigure(QSize size, const std::function<void(QPainter&)>& draw) {
    Figure figure{.size = size};
    Device device(figure);
    QPainter painter(&device);
    draw(painter);
    painter.end();
    std::erase_if(figure.steps, [](const Figure::Step& step) {
        const auto* text = std::get_if<Figure::Text>(&step.drawn);
        return text && text->text.trimmed().isEmpty();
    });
    return figure;
}

} // namespace newsglass::ui
