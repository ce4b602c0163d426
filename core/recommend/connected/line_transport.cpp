#include "core/recommend/connected/transport.h"

#include "core/recommend/connected/child_process.h"
#include "core/recommend/connected/message.h"
#include "datasets/plain_text.h"

#include <array>
#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>

namespace newsglass::connected {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// The script that serves a Python function, so that the user's interpreter needs no package of ours.
constexpr const char* pythonHost =
#include "python_host.inc"
    ;

Descriptor socketAt(const std::string& path) {
    sockaddr_un address{.sun_family = AF_UNIX};
    path.copy(address.sun_path, sizeof address.sun_path - 1);
    Descriptor end(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    ucred peer{};
    socklen_t size = sizeof peer;
    // Once a session has ended, another user could put a socket in its place.
    if (connect(end.get(), reinterpret_cast<sockaddr*>(&address), sizeof address) != 0 ||
        getsockopt(end.get(), SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0 || peer.uid != geteuid()) {
        throw Error("was connected by a Python session that has ended. Connect it again.");
    }
    return end;
}

class LineTransport : public Transport {
public:
    explicit LineTransport(Connection connection) : connection_(std::move(connection)) {
        if (connection_.kind == Connection::Kind::Socket) {
            socket_ = socketAt(connection_.target);
        } else if (connection_.kind == Connection::Kind::Python) {
            child_.emplace(std::vector<std::string>{connection_.interpreter, "-c", pythonHost, connection_.target},
                           connection_.folder);
        } else {
            child_.emplace(std::vector<std::string>{"/bin/sh", "-c", connection_.target}, connection_.folder);
        }
    }

    std::string exchange(const std::string& message, const Progress& progress) override {
        // The replies to calls that were cancelled come first.
        for (; unanswered_ > 0; --unanswered_) {
            awaitLine(progress);
        }
        pump(0ms);
        if (!trimmed(received_).empty()) {
            throw Error("wrote something that nobody asked for: “" + startOf(received_) +
                        "”. Standard output is for answers alone; print anything else to standard error.");
        }
        errors_.clear();
        unsent_ = message + '\n';
        sent_ = 0;
        ++unanswered_;
        std::string reply = awaitLine(progress);
        --unanswered_;
        return reply;
    }

private:
    std::string awaitLine(const Progress& progress) {
        const auto deadline = Clock::now() + std::chrono::duration<double>(connection_.timeout);
        for (std::size_t searched = 0;;) {
            if (const std::size_t end = received_.find('\n', searched); end != std::string::npos) {
                std::string line = received_.substr(0, end);
                received_.erase(0, end + 1);
                if (!trimmed(line).empty()) {
                    return line;
                }
                searched = 0;
            } else if (searched = received_.size(); closed_ || searched > longestReply) {
                fail(!closed_ ? "wrote more than 256 MB without ending its line." : endingText());
            } else {
                pump(50ms);
            }
            progress.check();
            if (Clock::now() > deadline) {
                fail(timeoutText(connection_) +
                     (child_ ? " A program must end each answer with a line break, and flush it." : ""));
            }
        }
    }

    /// Writes and reads whatever can be, after waiting at most `patience` for any of that.
    void pump(std::chrono::milliseconds patience) {
        const int input = child_ ? child_->input.get() : socket_.get();
        std::array<pollfd, 3> watched{{{sent_ < unsent_.size() ? input : -1, POLLOUT},
                                       {child_ ? child_->output.get() : socket_.get(), POLLIN},
                                       {child_ ? child_->errors.get() : -1, POLLIN}}};
        poll(watched.data(), watched.size(), static_cast<int>(patience.count()));
        if (watched[0].revents != 0) {
            const std::string_view rest = std::string_view(unsent_).substr(sent_);
            sent_ += std::max<ssize_t>(0, child_ ? write(input, rest.data(), rest.size())
                                                 : send(input, rest.data(), rest.size(), MSG_NOSIGNAL));
        }
        closed_ = closed_ || (watched[1].revents != 0 && !readInto(received_, watched[1].fd));
        if (watched[2].revents != 0) {
            passOnErrors();
        }
    }

    /// Appends what there is to read. Returns false at the end.
    bool readInto(std::string& text, int descriptor) {
        const ssize_t count = read(descriptor, buffer_.data(), buffer_.size());
        text.append(buffer_.data(), std::max<ssize_t>(count, 0));
        return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
    }

    /// Shows the program's standard error on ours, and keeps its end for messages.
    void passOnErrors() {
        constexpr std::size_t longest = 1500;
        std::string text;
        if (!readInto(text, child_->errors.get())) {
            child_->errors = Descriptor();
        }
        std::ignore = write(STDERR_FILENO, text.data(), text.size());
        errors_ += text;
        errors_.erase(0, errors_.size() - std::min(errors_.size(), longest));
    }

    std::string endingText() {
        if (!child_) {
            return "was connected by a Python session that has ended. Connect it again.";
        }
        const std::string ending = child_->ending(1s);
        passOnErrors();
        return (ending.empty() ? "closed its output" : ending) + " before it answered.";
    }

    [[noreturn]] void fail(const std::string& what) const {
        const std::string last(trimmed(errors_ + received_.substr(0, 300)));
        throw Error(what + (last.empty() ? "" : " Its last words were:\n" + last));
    }

    Connection connection_;
    std::optional<ChildProcess> child_;
    Descriptor socket_;
    std::string unsent_;
    std::size_t sent_ = 0;
    std::string received_;
    std::string errors_;
    std::vector<char> buffer_ = std::vector<char>(1 << 16);
    int unanswered_ = 0;
    bool closed_ = false;
};

} // namespace

std::string timeoutText(const Connection& connection) {
    std::array<char, 32> seconds{};
    std::snprintf(seconds.data(), seconds.size(), "%g", connection.timeout);
    return "gave no answer within " + std::string(seconds.data()) +
           " s. If it is only slow, connect it with a longer time-out.";
}

std::unique_ptr<Transport> lineTransport(const Connection& connection) {
    return std::make_unique<LineTransport>(connection);
}

} // namespace newsglass::connected
