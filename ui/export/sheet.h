#pragma once

#include "ui/explore/scene.h"

#include <QImage>

class QWidget;

namespace newsglass::ui {

/// What an exported picture must say of itself, as it travels without the window around it.
struct Credits {
    QString subject; ///< The candidate, the reader and the impression.
    QString source;  ///< The dataset, and whether it is synthetic, edited or used in training.
};

Credits creditsFor(const DatasetSummary& dataset, const Scene& scene, std::size_t candidate, const WhatIf& whatIf);

inline constexpr int creditsHeight = 44;

/// The view above its credits, with `scale` pixels for each of the screen's.
QImage drawSheet(QWidget& view, const Credits& credits, double scale);

/// Writes a PNG whole or not at all. Throws Error.
void saveSheet(const QImage& sheet, const std::filesystem::path& file);

} // namespace newsglass::ui
