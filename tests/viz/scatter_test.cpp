#include "support/suite.h"
#include "viz/charts/scatter.h"

#include <QPainter>
#include <QPicture>
#include <QSignalSpy>

using namespace newsglass::viz;

namespace {

/// Rows of ten, one unit apart.
Scatter::Data grid(int count) {
    Scatter::Data data{.describe = [](int point) { return QString("Blåbær %1\n<b>😀</b>").arg(point); }};
    for (int i = 0; i < count; ++i) {
        data.points.push_back({QPointF(QPoint(i % 10, i / 10)),
                               {i % 6, static_cast<Shape>(i % 8)},
                               i % 3 == 0 ? MarkStyle::Hollow : MarkStyle::Filled});
    }
    return data;
}

int lightnessAround(const QImage& image, QPoint centre) {
    int sum = 0;
    for (int y = -8; y <= 8; ++y) {
        for (int x = -8; x <= 8; ++x) {
            sum += qGray(image.pixel(centre + QPoint(x, y)));
        }
    }
    return sum;
}

} // namespace

class ScatterTest : public QObject {
    Q_OBJECT

private slots:
    void theScreensStampsLookLikeTheShapesThatAreExported() {
        Scatter map("map");
        map.setData(grid(100));
        map.resize(400, 400);
        map.show();
        const auto drawn = [&](const std::function<void(QPainter&)>& draw) {
            QImage image(map.size(), QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            draw(painter);
            return image;
        };
        for (const int key : {Qt::Key_0, Qt::Key_Plus}) {
            QTest::keyClick(&map, static_cast<Qt::Key>(key));
            QPicture shapes;
            QPainter recorder(&shapes);
            map.render(&recorder, {}, {}, {});
            recorder.end();
            QVERIFY2(!QByteArray(shapes.data(), shapes.size()).contains("PNG"), "An image was recorded");

            const QImage exported = drawn([&](QPainter& painter) { painter.drawPicture(0, 0, shapes); });
            const QImage screen = drawn([&](QPainter& painter) { map.render(&painter, {}, {}, {}); });
            for (const int spot : {33, 34, 45, 56, 66}) {
                const QPoint at = map.spotBox(spot).center().toPoint();
                QCOMPARE_LT(lightnessAround(screen, at), 17 * 17 * 250);
                QCOMPARE_LT(std::abs(lightnessAround(screen, at) - lightnessAround(exported, at)), 400);
            }
        }
    }

    void aDraggedLassoHoldsWhatIsInsideThroughAZoom() {
        Scatter map("map");
        map.setData(grid(100));
        map.resize(400, 400);
        map.show();
        map.setLassoing(true);
        const QSignalSpy picked(&map, &Canvas::picked);
        const QRect box = map.spotBox(11).united(map.spotBox(22)).toRect();
        QTest::mousePress(&map, Qt::LeftButton, {}, box.topLeft());
        for (const QPoint corner : {box.topRight(), box.bottomRight(), box.bottomLeft(), box.topLeft()}) {
            QTest::mouseMove(&map, corner);
        }
        QTest::mouseRelease(&map, Qt::LeftButton, {}, box.topLeft());
        const std::vector held{11, 12, 21, 22};
        QCOMPARE(map.lassoed(), held);
        QVERIFY(picked.isEmpty());

        map.zoomIn();
        map.setData(grid(100));
        QCOMPARE(map.lassoed(), held);
        QTest::keyClick(&map, Qt::Key_Escape);
        QVERIFY(!map.hasLasso() && map.lassoed().empty());
    }

    void itsNumbersStandUnderWholeLabels() {
        Scatter map("map");
        map.setData(grid(20));
        const Datum last = map.numbers().back();
        QCOMPARE(last.row, "Blåbær 19; <b>😀</b>");
        QCOMPARE(last.column, "y");
        QCOMPARE(last.value, 1.0);
    }
};

NEWSGLASS_SUITE(ScatterTest);
#include "scatter_test.moc"
