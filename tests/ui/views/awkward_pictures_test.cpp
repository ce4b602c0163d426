#include "support/suite.h"
#include "ui/views/cast/cast_view.h"
#include "ui/views/deepvt/deepvt_view.h"
#include "ui/views/digat/digat_view.h"
#include "ui/views/fum/fum_view.h"
#include "ui/views/gazrec/gazrec_view.h"
#include "view_bench.h"

#include <QPainter>

using namespace newsglass;

namespace {

/// Whether a canvas leaves any ink in the boxes of its spots.
bool inksItsSpots(viz::Canvas& canvas) {
    QImage drawn(canvas.width(), canvas.wholeHeight(), QImage::Format_ARGB32_Premultiplied);
    drawn.fill(Qt::transparent);
    canvas.reveal(-1);
    QPainter painter(&drawn);
    canvas.drawWhole(painter, drawn.height());
    painter.end();
    for (int spot = 0; spot < canvas.spotCount(); ++spot) {
        if (const QRect box = canvas.spotBox(spot).toRect() & drawn.rect(); !box.isEmpty()) {
            QImage plain(box.size(), drawn.format());
            plain.fill(drawn.pixel(box.topLeft()));
            if (drawn.copy(box) != plain) {
                return true;
            }
        }
    }
    return false;
}

/// Draws one awkward picture after another in the same tab, so that what one leaves behind meets the next.
template <class View, class Picture>
void checkView(Picture (test::MadePictures::*make)(), const std::vector<ui::ViewChoice>& choices = {}) {
    const std::vector<test::PictureRecipe> recipes{
        {.clicks = 50, .heads = 20, .categories = 12, .neighbours = 25, .longTitles = true},
        {.clicks = 0, .neighbours = 0, .texts = false},
        {.clicks = 1, .heads = 1, .neighbours = 1, .texts = false},
        {.clicks = 30, .categories = 1, .spread = 0}};
    for (const QSize size : {QSize(810, 660), QSize(2000, 1330)}) {
        test::MadePictures first;
        test::ViewBench<View> bench((first.*make)(), first.shown(), size);
        for (const auto& recipe : recipes) {
            test::MadePictures made(recipe);
            bench.view.draw((made.*make)(), made.shown());
            bench.view.choose(choices);
            QCoreApplication::processEvents();
            bench.view.grab();
            QCOMPARE(bench.view.size(), size);
            QVERIFY(bench.view.sentence().endsWith('.') && !bench.view.sentence().contains("nan"));
            int pictures = 0;
            for (viz::Canvas* canvas : bench.view.template findChildren<viz::Canvas*>()) {
                if (!canvas->isVisible()) {
                    continue;
                }
                const QByteArray name = canvas->accessibleName().toUtf8();
                if (canvas->spotCount() == 0) {
                    // With a full picture, only FUM's response may be missing, as no model runs here.
                    const bool excused = recipe.clicks < 30 || name == "Words that respond most";
                    QVERIFY2(excused && !canvas->emptyText().isEmpty(), name + " is empty");
                    continue;
                }
                ++pictures;
                QVERIFY2(inksItsSpots(*canvas), name + " is blank");
                QVERIFY2(canvas->parentWidget()->rect().contains(canvas->geometry()), name);
                for (int spot = 0; spot < canvas->spotCount(); ++spot) {
                    const QRectF box = canvas->spotBox(spot);
                    QVERIFY2(box.left() >= 0 && box.right() <= canvas->width(), name);
                }
                QVERIFY2(!canvas->describe(0).isEmpty(), name);
                test::clickSpot(*canvas, canvas->spotCount() - 1);
            }
            QVERIFY2(pictures > 0 || recipe.clicks == 0, "No picture is on show");
        }
    }
}

} // namespace

class AwkwardPicturesTest : public QObject {
    Q_OBJECT

private slots:
    void castFits() {
        checkView<ui::CastView>(&test::MadePictures::cast);
        checkView<ui::CastView>(&test::MadePictures::cast, {{"quantity", "attention"}});
    }

    void deepVtFits() {
        checkView<ui::DeepVtView>(&test::MadePictures::deepVt);
        checkView<ui::DeepVtView>(&test::MadePictures::deepVt, {{"maps", "activation"}});
    }

    void digatFits() {
        checkView<ui::DigatView>(&test::MadePictures::digat);
        checkView<ui::DigatView>(&test::MadePictures::digat, {{"quantity", "attention"}});
    }

    void fumFits() {
        checkView<ui::FumView>(&test::MadePictures::fum);
        checkView<ui::FumView>(&test::MadePictures::fum, {{"weights", "pooling"}});
    }

    void gazrecFits() {
        checkView<ui::GazrecView>(&test::MadePictures::gazrec);
        checkView<ui::GazrecView>(&test::MadePictures::gazrec, {{"map", "readers"}});
    }
};

NEWSGLASS_SUITE(AwkwardPicturesTest);
#include "awkward_pictures_test.moc"
