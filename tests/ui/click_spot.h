#pragma once

#include "viz/canvas/canvas.h"

#include <QTest>

namespace newsglass::test {

inline void clickSpot(viz::Canvas& canvas, int spot) {
    QCoreApplication::processEvents();
    canvas.reveal(spot);
    QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.spotBox(spot).center().toPoint());
}

} // namespace newsglass::test
