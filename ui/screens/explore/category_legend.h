#pragma once

#include "ui/screens/explore/exploration.h"

#include <QWidget>

namespace newsglass::ui {

/// The marks of the categories in the history and the ranking, on as many lines as they need.
class CategoryLegend : public QWidget {
    Q_OBJECT
public:
    explicit CategoryLegend(Exploration& exploration);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Entry {
        QString name;
        QString icon; ///< An icon in place of a category's mark.
        QRectF box;
        QString code; ///< The category's code.
    };

    void gather();
    void arrange();

    Exploration& exploration_;
    std::vector<Entry> entries_;
};

} // namespace newsglass::ui
