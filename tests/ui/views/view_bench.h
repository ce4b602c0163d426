#pragma once

#include "made_pictures.h"
#include "ui/click_spot.h"
#include "viz/widgets/segmented_control.h"

#include <QStackedWidget>
#include <QTest>

namespace newsglass::test {

/// A model's tab on show, drawing a given picture without a worker or a model behind it.
template <class View>
class ViewBench {
public:
    template <class Picture>
    ViewBench(const Picture& picture, const ui::Shown& shown, QSize size = {1044, 842})
        : view({selection, worker, worker, worker}) {
        worker.close();
        selection.selectImpression(1, shown.article().id);
        auto* pages = view.template findChild<QStackedWidget*>();
        pages->setCurrentIndex(pages->count() - 1);
        view.draw(picture, shown);
        view.resize(size);
        view.show();
        QCoreApplication::processEvents();
    }

    /// The widget that a screen reader would call by this name.
    template <class Widget>
    Widget& find(const QString& name) {
        for (Widget* widget : view.template findChildren<Widget*>()) {
            if (widget->accessibleName() == name) {
                return *widget;
            }
        }
        throw std::out_of_range(name.toStdString());
    }

    void choose(const QString& control, const QString& segment) {
        auto& found = find<viz::SegmentedControl>(control);
        QTest::mouseClick(&found, Qt::LeftButton, {}, found.segmentRect(found.segments().indexOf(segment)).center());
    }

    ui::Selection selection;
    ui::Worker worker{std::make_shared<api::Client>("", "cpu")}; ///< Closed, so it takes no job.
    View view;
};

} // namespace newsglass::test
