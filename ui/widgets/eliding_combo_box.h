#pragma once

#include "viz/canvas/text.h"

#include <QComboBox>
#include <QStylePainter>

namespace newsglass::ui {

/// A list of headlines that takes the width it is given. A plain one would cut its text in the middle of a letter.
class ElidingComboBox : public QComboBox {
public:
    explicit ElidingComboBox(const QString& name) {
        setAccessibleName(name);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(8);
        setMaxVisibleItems(20);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect field = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        option.currentText = viz::elided(option.currentText, font(), field.width() - 2);
        QStylePainter painter(this);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

} // namespace newsglass::ui
