#pragma once

#include "ui/screens/story/brief.h"

namespace newsglass::ui {

/// An HTML element of the class `style` that holds plain text; nothing if that is empty.
QByteArray htmlElement(const QByteArray& tag, const QString& text, const QByteArray& style = {});

/// An exhibit as an HTML table with bars, whose columns carry their own titles for when a phone stacks them.
QByteArray htmlOf(const Brief::Exhibit& exhibit);

} // namespace newsglass::ui
