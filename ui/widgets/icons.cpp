#include "ui/widgets/icons.h"

#include "ui/widgets/controls.h"
#include "viz/canvas/theme.h"

#include <QFile>
#include <QPainter>
#include <QPushButton>
#include <QSvgRenderer>

#include <QIconEngine>
#include <map>

namespace newsglass::ui {
namespace {

/// An icon that is drawn when it is wanted, so that it follows the theme.
class InkIcon : public QIconEngine {
public:
    InkIcon(QString name, int gap) : name_(std::move(name)), gap_(gap) {}

    QIconEngine* clone() const override { return new InkIcon(name_, gap_); }

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State /*state*/) override {
        const double side = std::min<double>(box.height(), box.width() * 16.0 / (16 + gap_));
        paintIcon(*painter, name_, QRectF(box.left(), box.top() + (box.height() - side) / 2, side, side),
                  mode == QIcon::Disabled ? viz::theme().controlBorder : viz::theme().ink);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    QString name_;
    int gap_;
};

} // namespace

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
    return QIcon(new InkIcon(name, gap));
}

QPushButton* iconButton(const QString& picture, const QString& name, const QKeySequence& keys) {
    QPushButton* result = button({}, Look::Quiet);
    result->setIcon(icon(picture));
    result->setFixedWidth(viz::metric::controlHeight);
    result->setAccessibleName(name);
    result->setToolTip(keys.isEmpty() ? name : QString("%1 (%2)").arg(name, keys.toString(QKeySequence::NativeText)));
    return result;
}

void setLeadingIcon(QPushButton& button, const QString& name) {
    constexpr int gap = 4;
    button.setIcon(icon(name, gap));
    button.setIconSize({16 + gap, 16});
}

} // namespace newsglass::ui
