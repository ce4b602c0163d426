#pragma once

#include <QByteArray>

#include <string>

namespace newsglass::test {

/// Every occurrence is replaced.
inline std::string replaced(const std::string& text, const char* from, const char* to) {
    return QByteArray::fromStdString(text).replace(from, to).toStdString();
}

} // namespace newsglass::test
