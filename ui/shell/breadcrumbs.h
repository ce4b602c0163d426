#pragma once

#include "ui/screens/explore/exploration.h"

#include <QPushButton>

namespace newsglass::ui {

/// The selection in words: reader, impression, candidate, click and word. Pressing it offers their ids for copying.
class Breadcrumbs : public QAbstractButton {
    Q_OBJECT
public:
    explicit Breadcrumbs(Exploration& exploration);

    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Crumb {
        QString kind;
        QString text;
        QString id;
        bool strong = false;
        bool whole = false; ///< Whether it is never cut.

        QFont font() const;
    };

    /// The room for each crumb's text. The longest are cut first.
    std::vector<double> textWidths() const;
    void offerIds();

    Exploration& exploration_;
    std::vector<Crumb> crumbs_;
};

} // namespace newsglass::ui
