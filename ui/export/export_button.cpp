#include "ui/export/export_button.h"

#include "core/store/outputs.h"
#include "ui/export/panel_figure.h"
#include "ui/export/png_writer.h"
#include "ui/export/sheet.h"
#include "ui/jobs/worker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/menu_keys.h"
#include "viz/canvas/text.h"
#include "viz/widgets/card.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace newsglass::ui {
namespace {

/// A view as it was when the menu opened. It may have moved on by the time a format and a file are chosen.
struct Taken {
    Sheet sheet;
    std::string stem;
    double scale = 2;
};

void exportAs(Format format, const std::shared_ptr<const Taken>& taken, Worker& writer, QWidget* owner) {
    const auto save = [format, taken, &writer, owner](const std::filesystem::path& file) {
        const auto work = [format, taken, file](JobContext& job) {
            const QByteArray bytes = encodeSheet(taken->sheet, formatOf(file).value_or(format), taken->scale);
            store::writeOutput(job.client.workspace(), file, bytes.toStdString());
            return Delivery();
        };
        writer.add(owner, {.work = work,
                           .failed = [owner](const QString& message) { showProblem(owner, message); },
                           .outlastsClosing = true});
    };
    askForFile(owner, FileKind::Export, QObject::tr("Export as %1").arg(extensionOf(format).toUpper()),
               taken->stem + '.' + extensionOf(format).toStdString(), save);
}

/// The menu of formats. It and its dialog are not the button's children, or a reloading view would disable them.
class ExportMenu : public QMenu {
public:
    ExportMenu(QPushButton* opener, Worker& writer, std::function<Exportable()> exportable)
        : exportable_(std::move(exportable)) {
        const auto offer = [&](Format format, const QString& text) {
            addAction(text, opener, [this, format, opener, &writer] {
                exportAs(format, std::exchange(taken_, {}), writer, opener->parentWidget());
            });
        };
        offer(Format::Png, QObject::tr("Picture as PNG…"));
        offer(Format::Svg, QObject::tr("Drawing as SVG…"));
        offer(Format::Pdf, QObject::tr("Drawing as PDF…"));
        offer(Format::Csv, QObject::tr("Numbers as CSV…"));
        QMenu* panels = addMenu(QObject::tr("One panel, for a paper"));
        connect(panels, &QMenu::aboutToShow, opener,
                [this, panels, opener, &writer] { offerPanels(*panels, writer, opener->parentWidget()); });
        addSeparator();
        addAction(QObject::tr("Copy as image"), opener, [this] { copy(Copy::Image); });
        addAction(QObject::tr("Copy as text"), opener, [this] { copy(Copy::Text); });
        connect(this, &QMenu::aboutToShow, opener, [this] { take(); });
        connect(opener, &QObject::destroyed, this, [this] { delete this; });
    }

    void take() {
        const Exportable subject = exportable_();
        taken_ = std::make_shared<Taken>(Taken{captureSheet(subject.view, subject.credits), subject.stem});
    }

    void copy(Copy as) {
        const auto taken = std::exchange(taken_, {});
        if (as == Copy::Image) {
            QApplication::clipboard()->setImage(imageOf(taken->sheet.figure, 2));
        } else {
            QApplication::clipboard()->setText(plainTextOf(taken->sheet.remarks, taken->sheet.parts));
        }
    }

private:
    void offerPanels(QMenu& menu, Worker& writer, QWidget* owner) {
        menu.clear();
        const Exportable subject = exportable_();
        for (const PaperWidth width : {PaperWidth::Column, PaperWidth::Page}) {
            menu.addSection(width == PaperWidth::Column ? QObject::tr("A column wide, 85 mm")
                                                        : QObject::tr("A page wide, 176 mm"));
            for (viz::Card* panel : panelsOf(subject.view)) {
                const QString form =
                    width == PaperWidth::Column ? QObject::tr("%1, column…") : QObject::tr("%1, page…");
                menu.addAction(form.arg(viz::withoutShortcut(panel->title())), panel,
                               [=, &writer, credits = subject.credits, stem = subject.stem] {
                                   exportAs(Format::Pdf,
                                            std::make_shared<Taken>(Taken{capturePanel(*panel, credits, width),
                                                                          stem + "-panel", paperScale}),
                                            writer, owner);
                               });
            }
        }
    }

    std::function<Exportable()> exportable_;
    std::shared_ptr<const Taken> taken_;
};

} // namespace

QPushButton* exportButton(Worker& writer, std::function<Exportable()> exportable) {
    auto* result = button(QObject::tr("Export"), Look::Quiet);
    setLeadingIcon(*result, "export");
    setMenuKeys(*result, Qt::CTRL | Qt::Key_E);
    result->setProperty("menu", true);
    result->setMenu(new ExportMenu(result, writer, std::move(exportable)));
    return result;
}

bool copyView(const QWidget& screen, Copy as) {
    for (const auto* opener : screen.findChildren<QPushButton*>()) {
        if (auto* menu = dynamic_cast<ExportMenu*>(opener->menu());
            menu && opener->isVisible() && opener->isEnabled()) {
            menu->take();
            menu->copy(as);
            return true;
        }
    }
    return false;
}

} // namespace newsglass::ui
