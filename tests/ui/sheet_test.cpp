#include "exported.h"
#include "support/suite.h"
#include "ui/export/export_layout.h"
#include "ui/export/figure_recorder.h"
#include "ui/export/sheet.h"
#include "ui/screens/train/curve_plot.h"
#include "ui/views/shared/view_controls.h"
#include "ui/widgets/controls.h"
#include "viz/charts/bar_list.h"
#include "viz/widgets/legend.h"
#include "viz/widgets/segmented_control.h"

#include <QPainter>
#include <QProcess>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTemporaryDir>

namespace newsglass::test {
namespace {

const QStringList awkward{"<b>R&D</b> at 100%1", "Færgen til Ærø: blåbærgrød (24-7)", "τ = −0.25 1->2 3x4 [A:B] Москва",
                          "“Quoted”, \"twice\"; ﬁne office"};

/// A row of controls above a list that scrolls, with a short card beside that and another below both.
class View : public QWidget {
public:
    explicit View(const QStringList& labels) {
        std::vector<viz::BarList::Row> rows;
        for (const QString& label : labels) {
            rows.push_back({.label = label, .value = 1.0 / (3 + static_cast<double>(rows.size())), .key = label});
        }
        list->setRows(rows, {}, "Attention");
        auto* legend = new viz::Legend;
        legend->setScale("Mean of 4 heads", {});
        auto* card = new viz::Card("Long");
        card->addLegend(legend);
        card->addCanvas(list);
        card->addRow()->addWidget(ui::button("Press me"));
        auto* upper = ui::row(12);
        upper->addWidget(card, 3);
        upper->addWidget(new viz::Card("Beside"), 1);
        auto* layout = ui::column(12, {16, 16, 16, 16});
        layout->addWidget(ui::labelled("Choose", new viz::SegmentedControl("Weights", {"Query", "Key"})));
        layout->addLayout(upper, 1);
        layout->addWidget(new viz::Card("Below"));
        setLayout(layout);
        resize(800, 400);
        show();
        QCoreApplication::processEvents();
    }

    viz::BarList* list = new viz::BarList("Clicks", viz::BarList::Style::Stacked);
};

QStringList numbered(int count) {
    QStringList labels;
    for (int number = 1; number <= count; ++number) {
        labels.append(QString("Click %1").arg(number));
    }
    return labels;
}

/// Where a text's baseline is; NaN if the figure lacks it.
double heightOf(const ui::Sheet& sheet, const QString& wanted) {
    for (const ui::Figure::Step& step : sheet.figure.steps) {
        if (const auto* text = std::get_if<ui::Figure::Text>(&step.drawn); text && text->text.contains(wanted)) {
            return text->place.dy();
        }
    }
    return std::nan("");
}

} // namespace

class SheetTest : public QObject {
    Q_OBJECT

    QString saved(const ui::Sheet& sheet, ui::Format format) const {
        QString file = folder_.filePath("sheet." + ui::extensionOf(format));
        QFile written(file);
        written.open(QIODevice::WriteOnly);
        written.write(ui::encodeSheet(sheet, format, 1));
        return file;
    }

    QTemporaryDir folder_;
    const ui::Credits credits_{"Subject", "Synthetic data"};

private slots:
    void showsAllThatScrollsAndLeavesTheViewAlone() {
        View view(numbered(50));
        view.list->setPicked("Click 40");
        const QImage before = view.grab().toImage();
        const ui::Sheet sheet = ui::captureSheet(view, credits_);
        QCOMPARE(view.grab().toImage(), before);

        QVERIFY(heightOf(sheet, "Long") < heightOf(sheet, "Click 1"));
        QVERIFY(heightOf(sheet, "Click 50") < heightOf(sheet, "Below"));
        QVERIFY(heightOf(sheet, "Below") < heightOf(sheet, "Synthetic data"));
        QVERIFY(heightOf(sheet, "Synthetic data") < sheet.figure.size.height());
        QCOMPARE(heightOf(sheet, "Beside"), heightOf(sheet, "Long"));
        QVERIFY(heightOf(sheet, "Mean of 4 heads") > 0);
    }

    void namesItsSettingsInPlaceOfItsControls() {
        View view(numbered(2));
        const ui::Sheet sheet = ui::captureSheet(view, {.settings = "Weights: Query"});
        QVERIFY(std::isnan(heightOf(sheet, "Choose")) && std::isnan(heightOf(sheet, "Press me")));
        QVERIFY(heightOf(sheet, "Long") < 50);
        QVERIFY(heightOf(sheet, "Weights: Query") > heightOf(sheet, "Below"));
    }

    void explainsTheMarksOfItsCategories() {
        View view(numbered(2));
        ui::Credits credits = credits_;
        for (int number = 1; number <= 18; ++number) {
            credits.categories.emplace_back(QString("Category %1").arg(number), viz::Mark{number % 6});
        }
        const ui::Sheet sheet = ui::captureSheet(view, credits);
        QVERIFY(heightOf(sheet, "Below") < heightOf(sheet, "Category 1"));
        QVERIFY(heightOf(sheet, "Category 1") < heightOf(sheet, "Category 18"));
        QVERIFY(heightOf(sheet, "Category 18") < heightOf(sheet, "Subject"));
    }

    void saysWhereItCutsAPicture() {
        View view(numbered(400));
        const ui::Sheet sheet = ui::captureSheet(view, credits_);
        QVERIFY(sheet.figure.size.height() < ui::ExportLayout::tallestPicture + view.height());
        QVERIFY(std::isnan(heightOf(sheet, "Click 400")));
        QVERIFY(heightOf(sheet, "“Clicks” is cut at 8,000 pixels") > 0);
        QCOMPARE(csvValue(csvRows(saved(sheet, ui::Format::Csv)), "Clicks", "Click 400", "Attention"), 1.0 / 402);
    }

    void unrollsAScrollArea() {
        QScrollArea area;
        auto* view = new View(numbered(2));
        area.setWidget(view);
        area.resize(820, 150);
        area.show();
        area.ensureVisible(0, 400);
        const ui::Sheet sheet = ui::captureSheet(area, credits_);
        QVERIFY(heightOf(sheet, "Long") > 0 && heightOf(sheet, "Below") > 150);
    }

    void vectorFilesKeepEveryLetterAndHoldNoBitmap() {
        View view(awkward);
        const ui::Sheet sheet = ui::captureSheet(view, credits_);
        const QString svg = saved(sheet, ui::Format::Svg);
        const QString pdf = saved(sheet, ui::Format::Pdf);
        for (const QString& label : awkward) {
            QVERIFY2(svgTexts(svg).contains(label), qPrintable(svgTexts(svg).join('|')));
            QVERIFY2(pdfText(pdf).contains(label), qPrintable(pdfText(pdf)));
        }
        QVERIFY(!bytesOf(svg).contains("<image") && !bytesOf(pdf).contains("/Subtype /Image"));
    }

    void anEmojiIsThePdfsOnlyBitmapAndLeavesItsLineSearchable() {
        View view({"Ferry 🚢 sails"});
        const ui::Sheet sheet = ui::captureSheet(view, credits_);
        QVERIFY(svgTexts(saved(sheet, ui::Format::Svg)).contains("Ferry 🚢 sails"));
        const QString pdf = saved(sheet, ui::Format::Pdf);
        QVERIFY2(pdfText(pdf).simplified().contains("Ferry sails"), qPrintable(pdfText(pdf)));
        QCOMPARE(bytesOf(pdf).count("/Subtype /Image"), 2); // Its colours and its transparency.
    }

    void aPdfNamesNoAuthorAndNoPath() {
        View view(numbered(2));
        const QByteArray pdf = bytesOf(saved(ui::captureSheet(view, credits_), ui::Format::Pdf));
        const QString about = QString::fromLatin1(pdf).section("<<", 1).section(">>", 0, 0);
        QStringList keys;
        for (const auto& key : QRegularExpression(R"(\n/(\w+) \((?!\)))").globalMatch(about)) {
            keys.append(key.captured(1));
        }
        keys.removeAll("ModDate");
        QCOMPARE(keys, (QStringList{"Title", "Creator", "Producer", "CreationDate"}));
    }

    void aViewerDrawsThePdfAsThePngIs() {
        View view(awkward + QStringList{"السلام عليكم 24", "e\u0301 👩‍👩‍👧 🇩🇰"});
        const ui::Sheet sheet = ui::captureSheet(view, credits_);
        QProcess process;
        process.start("pdftoppm", {"-r", "96", "-png", saved(sheet, ui::Format::Pdf)});
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.readAllStandardError(), "");
        // Small, so that only what is missing or misplaced differs, and not how edges are smoothed.
        const auto small = [](const QImage& image) {
            return image.scaled(80, 40, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage viewed = small(QImage::fromData(process.readAllStandardOutput()));
        const QImage direct = small(QImage(saved(sheet, ui::Format::Png)));
        int worst = 0;
        for (int pixel = 0; pixel < 80 * 40; ++pixel) {
            const QPoint at(pixel % 80, pixel / 80);
            worst = std::max(worst, std::abs(qGray(viewed.pixel(at)) - qGray(direct.pixel(at))));
        }
        QVERIFY2(worst < 32, qPrintable(QString::number(worst)));
    }

    void keepsClipsHatchingAndBitmaps() {
        const auto draw = [](QPainter& painter) {
            QImage red(4, 4, QImage::Format_RGB32);
            red.fill(Qt::red);
            painter.drawImage(QRect(0, 0, 20, 20), red);
            painter.fillRect(QRect(20, 0, 20, 20), QBrush(Qt::black, Qt::BDiagPattern));
            painter.setClipRect(QRect(50, 0, 10, 20));
            painter.fillRect(QRect(40, 0, 40, 20), Qt::blue);
            painter.fillRect(QRect(70, 0, 5, 5), Qt::green);
        };
        const ui::Sheet sheet{.figure = ui::recordFigure({80, 20}, draw)};
        QCOMPARE(sheet.figure.steps.size(), 3);
        const QImage image(saved(sheet, ui::Format::Png));
        QVERIFY(qRed(image.pixel(10, 10)) > 240 && qGreen(image.pixel(10, 10)) < 16);
        const int hatched = qGray(image.copy(20, 0, 20, 20).scaled(1, 1, {}, Qt::SmoothTransformation).pixel(0, 0));
        QVERIFY(hatched > 180 && hatched < 245);
        QCOMPARE(image.pixelColor(45, 10), Qt::white);
        QCOMPARE(image.pixelColor(55, 10), Qt::blue);
        QCOMPARE(image.pixelColor(65, 10), Qt::white);
        const QImage viewed = QImage(saved(sheet, ui::Format::Svg));
        QCOMPARE(viewed.pixelColor(10, 10), Qt::red);
    }

    void csvKeepsTextAsTextAndEveryDigit() {
        const QStringList formulas{"=1+1", "+45 is Denmark", "-3 degrees", "@reader", " =A1"};
        View view(awkward + formulas + QStringList{"Two\nlines"});
        const auto rows = csvRows(saved(ui::captureSheet(view, credits_), ui::Format::Csv));
        QCOMPARE(rows.front(), (QStringList{"part", "row", "column", "value"}));
        QVERIFY(rows.contains(QStringList{"About", "Source", "Synthetic data", ""}));
        for (const viz::BarList::Row& row : view.list->rows()) {
            const QString cell = formulas.contains(row.label) ? '\'' + row.label : row.label;
            QVERIFY2(csvValue(rows, "Clicks", cell, "Attention") == row.value, qPrintable(row.label));
        }
    }

    void aTrainingCurveBecomesShapesAndNumbers() {
        ui::CurvePlot plot("Loss", {});
        plot.draw({.points = {{1, 0.75}, {2, 0.5}}, .epochs = 2});
        plot.resize(500, 300);
        plot.show();
        QCoreApplication::processEvents();
        const ui::Sheet sheet = ui::captureSheet(plot, credits_);
        QVERIFY(heightOf(sheet, "Epoch") > 250);
        QCOMPARE(csvValue(csvRows(saved(sheet, ui::Format::Csv)), "Loss by epoch", "Epoch 2", ""), 0.5);
    }
};

NEWSGLASS_SUITE(SheetTest);

} // namespace newsglass::test

#include "sheet_test.moc"
