#include "random_actions_watchdog.h"

#include <execinfo.h>
#include <pthread.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstring>

namespace newsglass::bench {
namespace {

constexpr int secondsOfPatience = 60;

// Plain arrays, which a signal handler may read.
std::array<std::array<char, 160>, 40> lastActions;
std::atomic<std::size_t> noted;
std::atomic<int> secondsUnfed;
std::array<struct sigaction, NSIG> formerHandlers;

void reportCrash(int signal) {
    Watchdog::printLastActions();
    std::array<void*, 64> frames{};
    backtrace_symbols_fd(frames.data(), backtrace(frames.data(), frames.size()), STDERR_FILENO);
    // It may be a sanitizer's. The fault recurs on return, and `abort` raises its signal again.
    sigaction(signal, &formerHandlers[signal], nullptr);
}

} // namespace

Watchdog::Watchdog()
    : thread_([gui = pthread_self()](const std::stop_token& stop) {
          for (; !stop.stop_requested(); std::this_thread::sleep_for(std::chrono::seconds(1))) {
              if (++secondsUnfed == secondsOfPatience) {
                  std::fprintf(stderr, "The window has handled no event for %d s.\n", secondsOfPatience);
                  pthread_kill(gui, SIGABRT); // For that thread's stack.
              } else if (secondsUnfed > secondsOfPatience + 1) {
                  std::abort();
              }
          }
      }) {
    struct sigaction handler = {};
    handler.sa_handler = reportCrash;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) {
        sigaction(signal, &handler, &formerHandlers[signal]);
    }
}

void Watchdog::note(const QString& action) {
    auto& line = lastActions[noted % lastActions.size()];
    std::snprintf(line.data(), line.size(), "  %.150s\n", qUtf8Printable(action.simplified()));
    ++noted;
}

void Watchdog::feed() {
    secondsUnfed = 0;
}

void Watchdog::printLastActions() {
    for (std::size_t place = noted - std::min<std::size_t>(noted, lastActions.size()); place < noted; ++place) {
        const char* line = lastActions[place % lastActions.size()].data();
        std::ignore = write(STDERR_FILENO, line, std::strlen(line));
    }
}

} // namespace newsglass::bench
