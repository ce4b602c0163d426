#include "ui/widgets/icons.h"

#include "viz/theme.h"

#include <QFile>
#include <QPainter>
#include <QPushButton>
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

QIcon icon(const QString& name, int gap) {
    QIcon result;
    for (const int scale : {1, 2, 3}) {
        for (const auto mode : {QIcon::Normal, QIcon::Disabled}) {
            QPixmap pixmap(QSize(16 + gap, 16) * scale);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            paintIcon(painter, name, QRectF(0, 0, 16 * scale, 16 * scale),
                      mode == QIcon::Normal ? viz::theme().ink : viz::theme().controlBorder);
            painter.end();
            result.addPixmap(pixmap, mode);
        }
    }
    return result;
}

void setLeadingIcon(QPushButton& button, const QString& name) {
    constexpr int gap = 4;
    button.setIcon(icon(name, gap));
    button.setIconSize({16 + gap, 16});
}

} // namespace newsglass::ui
