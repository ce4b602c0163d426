#include "stop_signals.h"

#include <atomic>
#include <csignal>
#include <semaphore.h>
#include <thread>
#include <unistd.h>

namespace newsglass {
namespace {

sem_t asked;
std::atomic_flag askedBefore;

extern "C" void onSignal(int signal) {
    if (askedBefore.test_and_set()) {
        _exit(128 + signal);
    }
    sem_post(&asked);
}

} // namespace

std::stop_token stopOnSignals() {
    // Requesting a stop is not safe in a signal handler, so the handler wakes a thread that does.
    sem_init(&asked, 0, 0);
    const std::stop_source source;
    std::thread([source] {
        while (sem_wait(&asked) != 0) {
        }
        source.request_stop();
    }).detach();
    struct sigaction action = {};
    action.sa_handler = onSignal;
    action.sa_flags = SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    return source.get_token();
}

} // namespace newsglass
