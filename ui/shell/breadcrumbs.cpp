#include "ui/shell/breadcrumbs.h"

#include "ui/state/edit_wording.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/canvas/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QPainter>

#include <numeric>

namespace newsglass::ui {
namespace {

constexpr double margin = 6;
constexpr double kindGap = 6;
constexpr double separator = 24;

double kindWidth(const QString& kind) {
    return viz::textWidth(kind, viz::font(viz::Type::Caption)) + kindGap;
}

} // namespace

QFont Breadcrumbs::Crumb::font() const {
    return viz::font(viz::Type::Control, strong ? QFont::DemiBold : QFont::Medium);
}

Breadcrumbs::Breadcrumbs(Exploration& exploration) : exploration_(exploration) {
    setAccessibleName(tr("Selection"));
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(viz::metric::controlHeight);
    connect(&exploration, &Exploration::whatIfChanged, this, &Breadcrumbs::refresh);
    connect(&exploration.selection(), &Selection::changed, this, [this] {
        if (!exploration_.isLoading()) {
            refresh();
        }
    });
    connect(this, &QAbstractButton::clicked, this, &Breadcrumbs::offerIds);
    refresh();
}

void Breadcrumbs::refresh() {
    crumbs_.clear();
    if (const auto& scene = exploration_.scene()) {
        const Place& place = exploration_.selection().place();
        const auto& impression = scene->impression;
        const WhatIf& whatIf = exploration_.whatIf();
        crumbs_.push_back({tr("Reader"), readerTitle(scene->logged, whatIf),
                           whatIf.madeUp ? QString() : readerName(impression.reader)});
        crumbs_.push_back(
            {tr("Impression"), momentText(impression.time, scene->zone), viz::fromUtf8(impression.id), false, true});
        if (const auto candidate = scene->findCandidate(place.candidate)) {
            crumbs_.push_back({tr("Candidate"), headline(*whatIf.versionOf(scene->logged.candidates[*candidate])),
                               viz::fromUtf8(place.candidate), true});
        }
        if (const auto rival = scene->findCandidate(place.rival)) {
            crumbs_.push_back({tr("Rival"), headline(*whatIf.versionOf(scene->logged.candidates[*rival])),
                               viz::fromUtf8(place.rival)});
        }
        for (const Click& click : whatIf.clicks(scene->logged)) {
            if (click.article->id == place.click) {
                crumbs_.push_back({tr("Click"), headline(*click.article), viz::fromUtf8(place.click)});
                break;
            }
        }
        if (place.word) {
            crumbs_.push_back({tr("Word"), viz::fromUtf8(place.word->text)});
        }
    }
    QStringList lines;
    for (const Crumb& crumb : crumbs_) {
        lines.append((crumb.kind + ' ' + crumb.id).trimmed() + ": " + crumb.text);
    }
    setAccessibleDescription(lines.join('\n'));
    setToolTip(viz::plainTooltip(lines.join('\n')));
    setEnabled(!crumbs_.empty());
    update();
}

std::vector<double> Breadcrumbs::textWidths() const {
    double room = width() - 2 * margin + separator;
    std::vector<double> widths;
    for (const Crumb& crumb : crumbs_) {
        room -= kindWidth(crumb.kind) + separator;
        widths.push_back(viz::textWidth(crumb.text, crumb.font()) + 1);
    }
    for (int most = qRound(room); most > 0 && std::reduce(widths.begin(), widths.end()) > room; most -= 2) {
        for (std::size_t place = 0; place < widths.size(); ++place) {
            if (!crumbs_[place].whole) {
                widths[place] = std::min(widths[place], most * (crumbs_[place].strong ? 1.6 : 1.0));
            }
        }
    }
    return widths;
}

void Breadcrumbs::paintEvent(QPaintEvent* /*event*/) {
    const auto& theme = viz::theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus()) {
        painter.setPen(theme.ink);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
    const auto widths = textWidths();
    const double tall = height();
    double x = margin;
    for (std::size_t place = 0; place < crumbs_.size(); ++place) {
        const Crumb& crumb = crumbs_[place];
        if (place > 0) {
            paintIcon(painter, "forward", {x + 5, tall / 2 - 7, 14, 14}, theme.muted);
            x += separator;
        }
        viz::paintText(painter, {x, 0, kindWidth(crumb.kind), tall}, crumb.kind, viz::font(viz::Type::Caption),
                       theme.muted);
        x += kindWidth(crumb.kind);
        viz::paintText(painter, {x, 0, widths[place], tall}, crumb.text, crumb.font(), theme.ink);
        x += widths[place];
    }
}

void Breadcrumbs::offerIds() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Crumb& crumb : crumbs_) {
        if (!crumb.id.isEmpty()) {
            menu->addAction(tr("Copy %1 id %2").arg(crumb.kind.toLower(), viz::withoutShortcut(crumb.id)),
                            [id = crumb.id] { QApplication::clipboard()->setText(id); });
        }
    }
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

} // namespace newsglass::ui
