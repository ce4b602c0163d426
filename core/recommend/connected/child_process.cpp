#include "core/recommend/connected/child_process.h"

#include "datasets/error.h"

#include <array>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <thread>

namespace newsglass::connected {
namespace {

using namespace std::chrono_literals;

/// A pipe's reading and writing ends.
std::pair<Descriptor, Descriptor> newPipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw Error(std::string("cannot be started: ") + std::strerror(errno) + ".");
    }
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

} // namespace

ChildProcess::ChildProcess(const std::vector<std::string>& arguments, const std::string& folder) {
    Descriptor ownOutput;
    Descriptor ownErrors;
    std::tie(ownInput_, input) = newPipe();
    std::tie(output, ownOutput) = newPipe();
    std::tie(errors, ownErrors) = newPipe();
    for (const Descriptor* end : {&input, &output, &errors}) {
        fcntl(end->get(), F_SETFL, O_NONBLOCK);
    }

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ownInput_.get(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ownOutput.get(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ownErrors.get(), STDERR_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    std::vector<char*> words;
    words.reserve(arguments.size() + 1);
    for (const std::string& argument : arguments) {
        words.push_back(const_cast<char*>(argument.c_str()));
    }
    words.push_back(nullptr);
    const int problem = posix_spawn(&id_, words.front(), &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (problem != 0) {
        throw Error("cannot be started with " + arguments.front() + " in " + folder + ": " + std::strerror(problem) +
                    ".");
    }
}

ChildProcess::~ChildProcess() {
    input = Descriptor();
    ending(500ms);
    kill(-id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

std::string ChildProcess::ending(std::chrono::milliseconds patience) const {
    for (constexpr auto pause = 5ms;; patience -= pause) {
        // It is not reaped here, so its id cannot pass to another process before the group has been killed.
        siginfo_t state{};
        if (waitid(P_PID, id_, &state, WEXITED | WNOHANG | WNOWAIT) != 0) {
            return "ended";
        }
        if (state.si_pid != 0) {
            return state.si_code == CLD_EXITED ? "ended with status " + std::to_string(state.si_status)
                                               : std::string("crashed (") + strsignal(state.si_status) + ")";
        }
        if (patience <= 0ms) {
            return {};
        }
        std::this_thread::sleep_for(pause);
    }
}

} // namespace newsglass::connected
