#pragma once

#include "ui/views/why/why_controller.h"

namespace newsglass::ui {

/// The heading of the other models' columns. It is no part of their table, so that it stays when that scrolls.
class ModelHeads : public QWidget {
    Q_OBJECT
public:
    /// Names the `peers`, and says which of them lead with another theme than `own`, which is the `chosen` model's.
    void setPeers(std::span<const WhyController::Peer> peers, const std::string& chosen, const ThemeEffects& own);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<WhyController::Peer> peers_;
    std::string chosen_;
    QString verdict_;
};

} // namespace newsglass::ui
