#include "ui/views/why/model_heads.h"

#include "ui/widgets/wording.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/charts/waterfall.h"

#include <QHelpEvent>
#include <QToolTip>

namespace newsglass::ui {
namespace {

constexpr int columnWidth = viz::Waterfall::columnWidth;

QString verdictOn(std::span<const WhyController::Peer> peers, const ThemeEffects& own) {
    QStringList others;
    for (const WhyController::Peer& peer : peers) {
        if (!peer.effects && peer.failure.isEmpty()) {
            return ModelHeads::tr("Working on %1…").arg(modelName(peer.model));
        }
        if (peer.effects && !own.leadsAlso(*peer.effects)) {
            others << modelName(peer.model);
        }
    }
    return own.leading() == nullptr ? ModelHeads::tr("Each column is in its own model’s units")
           : others.isEmpty()       ? ModelHeads::tr("They agree on the leading theme")
           : others.size() > 2      ? ModelHeads::tr("%1 of them lead with another theme").arg(others.size())
                                    : ModelHeads::tr("Another theme leads in %1").arg(others.join(", "));
}

} // namespace

void ModelHeads::setPeers(std::span<const WhyController::Peer> peers, const std::string& chosen,
                          const ThemeEffects& own) {
    peers_.assign(peers.begin(), peers.end());
    chosen_ = chosen;
    verdict_ = verdictOn(peers, own);
    QStringList states{verdict_};
    for (const WhyController::Peer& peer : peers) {
        states << (runTitle(peer.run.value()) + '\n' + peer.failure).trimmed();
    }
    setAccessibleName(tr("Each model’s reasons"));
    setAccessibleDescription(states.join('\n'));
    setFixedSize(std::max(static_cast<int>(peers.size()), 4) * columnWidth, 52);
    setHidden(peers.empty());
    update();
}

bool ModelHeads::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), viz::plainTooltip(accessibleDescription()), this);
    return true;
}

void ModelHeads::paintEvent(QPaintEvent* /*event*/) {
    const viz::Theme& theme = viz::theme();
    QPainter painter(this);
    viz::paintText(painter, QRectF(1, 0, width(), 18), accessibleName(), viz::font(viz::Type::CardTitle), theme.ink);
    viz::paintText(painter, QRectF(1, 19, width(), 15), verdict_, viz::font(viz::Type::Caption), theme.muted);
    QRectF box(width() - static_cast<int>(peers_.size()) * columnWidth, 40, columnWidth, 12);
    for (const WhyController::Peer& peer : peers_) {
        const bool chosen = peer.model == chosen_;
        QFont type = viz::font(viz::Type::Caption, chosen ? QFont::DemiBold : QFont::Normal);
        type.setStrikeOut(!peer.failure.isEmpty());
        viz::paintText(painter, box, modelName(peer.model), type, chosen ? theme.ink : theme.muted, Qt::AlignHCenter);
        box.translate(columnWidth, 0);
    }
}

} // namespace newsglass::ui
