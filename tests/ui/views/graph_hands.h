#pragma once

#include "viz/graph/graph.h"

#include <QTest>

namespace newsglass::test {

inline void drag(QWidget& widget, QPoint from, QPoint to) {
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    QTest::mouseMove(&widget, to);
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
}

/// Where each node is, and then each label.
inline std::vector<QRectF> placesIn(viz::Graph& graph) {
    std::vector<QRectF> boxes;
    boxes.reserve(graph.spotCount() + graph.tags().size());
    for (int node = 0; node < graph.spotCount(); ++node) {
        boxes.push_back(graph.spotBox(node));
    }
    for (const auto& tag : graph.tags()) {
        if (tag.kind == viz::Graph::Tag::Kind::Label) {
            boxes.push_back(tag.box);
        }
    }
    return boxes;
}

} // namespace newsglass::test
