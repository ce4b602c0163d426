#include "ui/export/sheet.h"

#include "ui/what_if/edit_wording.h"
#include "ui/widgets/row_view.h"
#include "ui/wording.h"
#include "viz/text.h"

#include <QPainter>
#include <QSaveFile>

namespace newsglass::ui {

Credits creditsFor(const DatasetSummary& dataset, const Scene& scene, std::size_t candidate, const WhatIf& whatIf) {
    const auto& impression = scene.impression;
    QStringList source;
    if (dataset.synthetic) {
        source.append(QObject::tr("Synthetic data"));
    }
    if (!whatIf.empty()) {
        source.append(QObject::tr("Edited: %1").arg(describeEdits(whatIf)));
    }
    if (impression.role != Role::HeldOut) {
        source.append(QObject::tr("Used in training"));
    }
    if (scene.outcomes[candidate] == Outcome::NotShown) {
        source.append(QObject::tr("Not shown in this impression"));
    }
    source.append(QObject::tr("%1, %2 impression %3, %4")
                      .arg(viz::fromUtf8(dataset.name), viz::fromUtf8(impression.split), viz::fromUtf8(impression.id),
                           dayText(impression.time)));
    const auto reader =
        whatIf.madeUp ? QObject::tr("no real reader") : QObject::tr("reader %1").arg(viz::fromUtf8(impression.reader));
    return {.subject = QObject::tr("%1 for %2 (%3)")
                           .arg(viz::quoted(headline(*whatIf.versionOf(scene.logged.candidates[candidate]))), reader,
                                readerTitle(scene.logged, whatIf)),
            .source = source.join(" · ")};
}

QImage drawSheet(QWidget& view, const Credits& credits, double scale) {
    const auto& theme = viz::theme();
    QImage sheet(QSize(view.width(), view.height() + creditsHeight) * scale, QImage::Format_RGB32);
    sheet.setDevicePixelRatio(scale);
    sheet.setText("Description", credits.subject);
    sheet.setText("Source", credits.source);
    sheet.fill(theme.canvas);
    QPainter painter(&sheet);
    view.render(&painter, {}, {}, QWidget::DrawChildren);

    const QRect line(viz::metric::padding, view.height(), view.width() - 2 * viz::metric::padding, 17);
    const auto small = viz::font(viz::Type::Caption);
    paintText(painter, line, credits.subject, viz::font(viz::Type::Caption, QFont::Medium), theme.ink);
    paintText(painter, line.adjusted(0, 17, -80, 17), credits.source, small, theme.secondary);
    paintText(painter, line.translated(0, 17), "Newsglass", small, theme.muted, Qt::AlignRight);
    painter.end();
    return sheet;
}

void saveSheet(const QImage& sheet, const std::filesystem::path& file) {
    QSaveFile output(fromPath(file));
    if (!output.open(QIODevice::WriteOnly) || !sheet.save(&output, "PNG") || !output.commit()) {
        throw Error("Cannot write " + file.string() + ": " + output.errorString().toStdString() + ".");
    }
}

} // namespace newsglass::ui
