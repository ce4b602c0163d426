#pragma once

#include <QString>

#include <thread>

namespace newsglass::bench {

/// Prints the last actions when the program crashes, and aborts it when the GUI thread stands still. Make only one.
class Watchdog {
public:
    Watchdog();

    static void note(const QString& action);
    /// The GUI thread has handled an event.
    static void feed();
    static void printLastActions();

private:
    std::jthread thread_;
};

} // namespace newsglass::bench
