#pragma once

#include <QComboBox>

namespace newsglass::ui {

/// Keys with their texts.
using Items = std::vector<std::pair<std::string, std::string>>;

QComboBox* listBox(const QString& name, int width);
/// Fills a list box, but leaves an open list alone unless its items have changed.
void fill(QComboBox& box, const Items& items, const std::string& current);
/// A user's text for an item of a menu.
QString itemText(std::string_view text);

} // namespace newsglass::ui
