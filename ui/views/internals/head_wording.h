#pragma once

#include "core/runtime/scan.h"

#include <QString>

// Taps, heads and findings in the window's words.

namespace newsglass::ui {

QString capitalised(const QString& text);
/// A tap's title: "Title attention" for "title_attention".
QString tapTitle(std::string_view tap);
/// A head's title: "Title attention, layer 2, head 3", without a layer or a head that is negative.
QString placeTitle(std::string_view tap, int layer, int head);
/// A scanned head's title, without the number of a head that is the only one.
QString placeTitle(const HeadHealth& head);
QString findingTitle(const Finding& finding, const Scan& scan);

/// A flaw's name: "Uniform".
QString flawName(Flaw flaw);
/// The measure beside its threshold: "Entropy 0.995; the threshold is 0.99".
QString findingMeasure(const Finding& finding, const Scan& scan);
/// The finding on this very head, or null.
const Finding* findingOn(const HeadHealth& head, const std::vector<Finding>& findings);

} // namespace newsglass::ui
