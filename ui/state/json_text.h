#pragma once

#include <QJsonValue>

namespace newsglass::ui {

/// As UTF-8. Empty for what is no string.
inline std::string jsonText(const QJsonValue& value) {
    return value.toString().toStdString();
}

} // namespace newsglass::ui
