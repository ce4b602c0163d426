#include "ui/widgets/icons.h"

#include "viz/theme.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

#include <map>

namespace newsglass::ui {

void paintIcon(QPainter& painter, const QString& name, const QRectF& box, const QColor& colour) {
    static std::map<QString, QByteArray> sources;
    auto& source = sources[name];
    if (source.isEmpty()) {
        QFile file(":/icons/" + name + ".svg");
        file.open(QIODevice::ReadOnly);
        source = file.readAll();
    }
    QSvgRenderer(QByteArray(source).replace("currentColor", colour.name().toLatin1())).render(&painter, box);
}

QIcon icon(const QString& name) {
    QIcon result;
    for (const int size : {16, 32, 48}) {
        for (const auto mode : {QIcon::Normal, QIcon::Disabled}) {
            QPixmap pixmap(size, size);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            paintIcon(painter, name, pixmap.rect(),
                      mode == QIcon::Normal ? viz::theme().ink : viz::theme().controlBorder);
            painter.end();
            result.addPixmap(pixmap, mode);
        }
    }
    return result;
}

} // namespace newsglass::ui
