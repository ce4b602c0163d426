#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace newsglass::viz {
class Canvas;
}

namespace newsglass::bench {

/// Times in milliseconds.
class Timings {
public:
    /// Times `act` together with all that it sets off on the GUI thread, repaints included.
    void measure(const std::function<void()>& act);
    /// Keeps whichever of the two has the higher 95th percentile.
    void keepSlower(const Timings& other);
    double percentile(int share) const;
    /// "p50 / p95", or a dash when nothing was timed.
    QString text() const;

    QString subject;

private:
    std::vector<double> times_;
};

/// A frame is one event and the repaint that it causes, wherever in the window that is.
struct Frames {
    Timings hover;
    Timings keys;
    Timings pan; ///< A drag where the picture zooms, else the wheel where it scrolls.
    Timings zoom;

    void keepSlower(const Frames& other);
};

/// Works a canvas that is on show, without picking anything.
Frames timeFrames(viz::Canvas& canvas);

} // namespace newsglass::bench
