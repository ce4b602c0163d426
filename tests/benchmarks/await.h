#pragma once

#include "datasets/error.h"

#include <QApplication>
#include <QElapsedTimer>
#include <functional>

namespace newsglass::test {

/// Runs the window until `condition` holds.
inline void await(const std::function<bool()>& condition) {
    QElapsedTimer clock;
    for (clock.start(); !condition(); QApplication::processEvents(QEventLoop::WaitForMoreEvents)) {
        if (clock.hasExpired(300'000)) {
            throw Error("The window did not come to rest.");
        }
    }
}

} // namespace newsglass::test
