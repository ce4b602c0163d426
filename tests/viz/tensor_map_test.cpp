#include "support/suite.h"
#include "viz/charts/multiples.h"
#include "viz/charts/tensor_map.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <cmath>

namespace newsglass::test {
namespace {

/// Replays a canvas as the exports do.
template <class Base>
struct Replayed : Base {
    using Base::Base;

    QByteArray pdf() {
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        QPdfWriter writer(&file);
        QPainter painter(&writer);
        this->spotCount();
        this->draw(painter, this->rect());
        painter.end();
        return file.data();
    }
};

viz::Plane square(int side, float value) {
    auto matrix = std::make_shared<viz::LabelledMatrix>();
    for (int row = 0; row < side; ++row) {
        matrix->rows.push_back({"ferry", "ferry"});
        matrix->columns.push_back({"strike", "strike"});
        for (int column = 0; column < side; ++column) {
            matrix->cells.push_back({row, column});
        }
    }
    return {matrix, std::vector<float>(matrix->cells.size(), value)};
}

} // namespace

class TensorMapTest : public QObject {
    Q_OBJECT

private slots:
    void aValueThatIsNoNumberIsMarkedAndSetsNoScale() {
        viz::Plane plane = square(2, -0.5F);
        plane.values[1] = NAN;
        plane.values[2] = INFINITY;
        QCOMPARE(plane.reach(), 0.5);
        viz::TensorMap map("Map");
        map.setPalette(QPalette(viz::theme().card, viz::theme().card));
        map.resize(400, 200);
        map.setData({plane, {viz::Language::Activation, 1}, "Activation"});
        QVERIFY(map.describe(0).endsWith("−0.5000") && map.describe(1).endsWith("not a finite number"));
        const QImage image = map.grab().toImage();
        const auto cornerOf = [&](int spot) {
            return image.pixelColor(map.spotBox(spot).topLeft().toPoint() + QPoint(5, 5));
        };
        QCOMPARE(cornerOf(0).rgb(), viz::theme().activation.at(0.5).rgb());
        QCOMPARE(cornerOf(1), viz::theme().card);
        QVERIFY(image.pixelColor(map.spotBox(1).center().toPoint()) != viz::theme().card);
    }

    void everyColumnHasItsNumbersOrNoneHas() {
        viz::TensorMap map("Map");
        map.setData({square(7, 0), {}, "Attention"});
        for (int width = 200; width < 320; width += 3) {
            map.resize(width, 200);
            const QImage image = map.grab().toImage();
            const auto numbered = [&](int spot) {
                const QImage inside = image.copy(map.spotBox(spot).toRect().adjusted(3, 3, -3, -3));
                QImage plain = inside;
                plain.fill(inside.pixel(0, 0));
                return inside != plain;
            };
            for (int column = 1; column < 7; ++column) {
                QCOMPARE(numbered(column), numbered(0));
            }
        }
    }

    void twentyHeadsFitASmallCard() {
        viz::Multiples multiples("Heads");
        multiples.resize(564, 130);
        multiples.setBands({{{}, std::vector<viz::Multiples::Tile>(20, {square(50, 0.02F)})}}, {}, "Entropy");
        for (int spot = 0; spot < 20; ++spot) {
            QVERIFY(QRectF(multiples.rect()).contains(multiples.spotBox(spot)));
            QVERIFY(spot == 0 || !multiples.spotBox(spot).intersects(multiples.spotBox(spot - 1)));
        }
    }

    void aVectorDeviceGetsNoPixels() {
        Replayed<viz::TensorMap> map("Map");
        map.setData({square(12, 0.1F)});
        Replayed<viz::Multiples> multiples("Heads");
        multiples.resize(200, 100);
        multiples.setBands({{{}, {{square(50, 0.02F), "Head 1", "1"}}}}, {}, "Entropy");
        for (const QByteArray& pdf : {map.pdf(), multiples.pdf()}) {
            QVERIFY(pdf.contains("/FontDescriptor") && !pdf.contains("/Subtype /Image"));
        }
    }
};

NEWSGLASS_SUITE(TensorMapTest);

} // namespace newsglass::test

#include "tensor_map_test.moc"
