#pragma once

#include <chrono>
#include <string>
#include <utility>
#include <vector>

#include <unistd.h>

namespace newsglass::connected {

/// An open file descriptor, which is closed with it.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (number_ >= 0) {
            close(number_);
        }
    }

    int get() const { return number_; }

private:
    int number_;
};

/// A program in a process group of its own, so that Ctrl-C passes it by and all that it starts ends with it.
class ChildProcess {
public:
    /// Starts a program in `folder`. Throws Error.
    ChildProcess(const std::vector<std::string>& arguments, const std::string& folder);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    /// Closes its input, gives it a moment to end, and then kills it.
    ~ChildProcess();

    /// Waits a while for it to end, and says how it did: "ended with status 3". Empty if it still runs.
    std::string ending(std::chrono::milliseconds patience) const;

    /// Our ends of its standard streams, which never block.
    Descriptor input;
    Descriptor output;
    Descriptor errors;

private:
    /// The reading end of `input`. While we hold it too, writing to a program that has died raises no SIGPIPE.
    Descriptor ownInput_;
    pid_t id_ = 0;
};

} // namespace newsglass::connected
