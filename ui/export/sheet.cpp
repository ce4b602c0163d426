#include "ui/export/sheet.h"

#include "ui/export/export_layout.h"
#include "ui/export/figure_recorder.h"
#include "ui/export/pdf_writer.h"
#include "ui/export/png_writer.h"
#include "ui/export/svg_writer.h"
#include "ui/export/view_contents.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/widgets/label.h"

namespace newsglass::ui {
namespace {

/// The categories' marks with their names, in as many lines as they take.
class CategoryKey {
public:
    CategoryKey(const Credits& credits, int width) {
        QPointF next(viz::metric::padding, 0);
        for (const auto& [name, mark] : credits.categories) {
            const double needed = markWidth + std::min(viz::textWidth(name, viz::font(viz::Type::Caption)) + 1, 240.0);
            if (next.x() + needed > width - viz::metric::padding) {
                next = {viz::metric::padding, next.y() + pitch};
            }
            entries_.push_back({name, mark, {next, QSizeF(needed, pitch)}});
            next.rx() += needed + 12;
        }
    }

    int height() const { return entries_.empty() ? 0 : qRound(entries_.back().box.bottom()) + 6; }

    void draw(QPainter& painter, int top) const {
        for (const auto& [name, mark, box] : entries_) {
            mark.paint(painter, {box.left() + 5, top + box.center().y()});
            viz::paintText(painter, box.adjusted(markWidth, top, 0, top), name, viz::font(viz::Type::Caption),
                           viz::theme().secondary);
        }
    }

private:
    struct Entry {
        QString name;
        viz::Mark mark;
        QRectF box;
    };

    static constexpr int pitch = 17;
    static constexpr int markWidth = 15;

    std::vector<Entry> entries_;
};

/// The lines below a figure.
class Footer {
public:
    Footer(const std::vector<Remark>& remarks, int width) : width_(width - 2 * viz::metric::padding) {
        for (const auto& [name, text] : remarks) {
            const bool strong = lines_.empty();
            const QString said = name.isEmpty() ? text : name + ": " + text;
            const QStringList lines = viz::wrapped(said, type(strong), width_ - signatureWidth, mostLines);
            for (const QString& line : text.isEmpty() ? QStringList() : lines) {
                lines_.push_back({line, strong});
            }
        }
    }

    int height() const { return static_cast<int>(lines_.size()) * pitch + 10; }

    void draw(QPainter& painter, int top) const {
        QRectF box(viz::metric::padding, top - pitch, width_, pitch);
        for (const auto& [text, strong] : lines_) {
            box.translate(0, pitch);
            viz::paintText(painter, box, text, type(strong), strong ? viz::theme().ink : viz::theme().secondary);
        }
        viz::paintText(painter, box, "Newsglass", type(false), viz::theme().muted, Qt::AlignRight);
    }

private:
    struct Line {
        QString text;
        bool strong = false;
    };

    static constexpr int pitch = 17;
    static constexpr int signatureWidth = 80;
    static constexpr int mostLines = 12;

    static QFont type(bool strong) { return viz::font(viz::Type::Caption, strong ? QFont::Medium : QFont::Normal); }

    int width_;
    std::vector<Line> lines_;
};

std::vector<Remark> footnotes(const Credits& credits) {
    return {{{}, credits.subject}, {{}, credits.source}, {QObject::tr("Intervened"), credits.interventions}};
}

FigureInfo infoOf(const Credits& credits) {
    return {credits.subject,
            credits.interventions.isEmpty() ? credits.source : credits.source + " · " + credits.interventions};
}

QString textOf(const QWidget& view, const char* label) {
    const auto* found = view.findChild<const viz::Label*>(label);
    return found ? found->text() : QString();
}

} // namespace

QString extensionOf(Format format) {
    return std::array{"png", "svg", "pdf", "csv", "html"}.at(static_cast<std::size_t>(format));
}

std::optional<Format> formatOf(const std::filesystem::path& file) {
    for (const Format format : {Format::Png, Format::Svg, Format::Pdf, Format::Csv, Format::Html}) {
        if (fromPath(file).endsWith('.' + extensionOf(format), Qt::CaseInsensitive)) {
            return format;
        }
    }
    return {};
}

Sheet captureSheet(QWidget& view, const Credits& credits) {
    const ExportLayout exportLayout(view);
    std::vector<Remark> notes = footnotes(credits);
    notes.push_back({{}, credits.settings});
    for (const QString& name : exportLayout.cut()) {
        notes.push_back({{},
                         QObject::tr("%1 is cut at %2 pixels; the CSV has all its numbers.")
                             .arg(viz::quoted(name), viz::grouped(ExportLayout::tallestPicture))});
    }
    const Footer footer(notes, view.width());
    const CategoryKey key(credits, view.width());
    const QSize size = exportLayout.size() + QSize(0, key.height() + footer.height());

    Sheet sheet{.info = infoOf(credits),
                .remarks = {{QObject::tr("Subject"), credits.subject},
                            {QObject::tr("Source"), credits.source},
                            {QObject::tr("Run"), textOf(view, "runName")},
                            {QObject::tr("Intervened"), credits.interventions},
                            {QObject::tr("Settings"), credits.settings},
                            {QObject::tr("Summary"), textOf(view, "sentence")}},
                .parts = numbersOf(view),
                .ofTables = credits.ofTables};
    std::erase_if(sheet.remarks, [](const Remark& remark) { return remark.text.isEmpty(); });
    sheet.figure = recordFigure(size, [&](QPainter& painter) {
        painter.fillRect(QRect({}, size), viz::theme().canvas);
        exportLayout.draw(painter);
        key.draw(painter, exportLayout.size().height());
        footer.draw(painter, exportLayout.size().height() + key.height());
    });
    return sheet;
}

QByteArray encodeSheet(const Sheet& sheet, Format format, double scale) {
    switch (format) {
    case Format::Png:
        return pngOf(sheet.figure, sheet.info, scale);
    case Format::Svg:
        return svgOf(sheet.figure, sheet.info);
    case Format::Pdf:
        return pdfOf({&sheet.figure, 1}, sheet.info);
    case Format::Csv:
        return sheet.ofTables ? tidyCsvOf(sheet.remarks, sheet.parts) : csvOf(sheet.remarks, sheet.parts);
    case Format::Html:
        break;
    }
    throw Error("Only a report can be written as HTML.");
}

QByteArray screenshotOf(QWidget& view, const Credits& credits) {
    const Footer footer(footnotes(credits), view.width());
    QImage image((view.size() + QSize(0, footer.height())) * view.devicePixelRatioF(), QImage::Format_RGB32);
    image.setDevicePixelRatio(view.devicePixelRatioF());
    image.fill(viz::theme().canvas);
    QPainter painter(&image);
    view.render(&painter, {}, {}, QWidget::DrawChildren);
    footer.draw(painter, view.height());
    painter.end();
    return pngOf(std::move(image), infoOf(credits));
}

} // namespace newsglass::ui
