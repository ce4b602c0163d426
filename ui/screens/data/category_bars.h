#pragma once

#include "core/values/dataset_summary.h"
#include "core/values/run.h"
#include "viz/canvas/category_marks.h"

#include <QWidget>

namespace newsglass::ui {

/// Bars of how many articles each category has, largest first. A long tail is gathered into one row.
class CategoryBars : public QWidget {
    Q_OBJECT
public:
    CategoryBars(const std::vector<CategorySummary>& categories, const viz::CategoryMarks& marks);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Bar {
        QString name;
        viz::Mark mark;
        std::int64_t articles = 0;
    };

    std::vector<Bar> bars_;
};

} // namespace newsglass::ui
