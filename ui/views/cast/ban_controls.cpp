#include "ui/views/cast/ban_controls.h"

#include "core/models/cast/cast.h"
#include "ui/views/shared/phrases.h"
#include "ui/widgets/controls.h"
#include "viz/canvas/text.h"

#include <QMenu>
#include <QShortcut>

namespace newsglass::ui {
namespace {

constexpr std::size_t wordsInMenu = 20;

QString bannedWord(const Intervention& ban) {
    return viz::quoted(viz::shortened(viz::fromUtf8(ban.arguments.at(0)), 24));
}

Applied named(const Intervention& ban, const QString& scope = {}) {
    return {ban, (BanControls::tr("Ban %1").arg(bannedWord(ban)) + scope).toStdString()};
}

QString liftText(const Intervention& ban) {
    return BanControls::tr("Lift the ban on %1").arg(bannedWord(ban));
}

} // namespace

BanControls::BanControls(QWidget* view)
    : QObject(view),
      menuButton_(button(tr("Ban a context word"))),
      menu_(addMenu(*menuButton_)),
      pickedButtons_(new QWidget),
      everywhere_(button({}, Look::Small)),
      here_(button(tr("Only here"), Look::Small)) {
    menuButton_->setToolTip(tr("No title word of any article may look at it. You can also pick a word of the text."));
    here_->setToolTip(tr("Ban it in this article alone"));
    auto* layout = row(6);
    layout->addWidget(everywhere_);
    layout->addWidget(here_);
    pickedButtons_->setLayout(layout);
    connect(everywhere_, &QPushButton::clicked, this, [this] { want(banEverywhere_); });
    connect(here_, &QPushButton::clicked, this, [this] { want(banHere_); });
    const auto press = [this] {
        if (everywhere_->isVisible()) {
            everywhere_->click();
        }
    };
    new QShortcut(Qt::Key_Delete, view, this, press, Qt::WidgetWithChildrenShortcut);
}

void BanControls::display(const CastPicture& picture, const CastDrawing& drawing, int word, int token) {
    fillMenu(picture, drawing, word);
    pickedButtons_->setHidden(token < 0);
    if (token < 0) {
        return;
    }
    const Article& article = *drawing.reading().text.article;
    const std::string picked = drawing.contextWord(token).toStdString();
    const int held = drawing.reading().banOf(token);
    banEverywhere_ = named(held < 0 ? cast::banWord(picked) : picture.bans.at(held));
    banHere_ = named(cast::banWord(picked, article.id), tr(" in %1").arg(quotedHeadline(article, 24)));
    everywhere_->setText(
        viz::withoutShortcut(held < 0 ? viz::fromUtf8(banEverywhere_.label) : liftText(banEverywhere_.intervention)));
    everywhere_->setToolTip(held < 0 ? tr("Ban it in every article (Delete)") : tr("Lift it (Delete)"));
    here_->setHidden(held >= 0);
}

void BanControls::fillMenu(const CastPicture& picture, const CastDrawing& drawing, int word) {
    for (QAction* old : menu_->actions()) {
        menu_->removeAction(old);
        old->deleteLater(); // It may be the one that is being triggered.
    }
    const auto add = [this](const QString& text, const Applied& ban) {
        menu_->addAction(viz::withoutShortcut(text), this, [this, ban] { want(ban); });
    };
    std::vector<CastDrawing::Look> looks = drawing.looks(word);
    std::erase_if(looks, [](const auto& look) { return look.banned || look.token == CastDrawing::itself; });
    std::ranges::sort(looks, {}, [](const auto& look) { return std::pair(-look.weight, look.token); });
    looks.resize(std::min(looks.size(), wordsInMenu));
    if (!looks.empty()) {
        const QString heading = tr("What %1 draws on").arg(viz::quoted(drawing.titleWord(word)));
        menu_->addAction(viz::withoutShortcut(heading))->setEnabled(false);
    }
    for (const CastDrawing::Look& look : looks) {
        const QString text = drawing.contextWord(look.token);
        add(text + '\t' + drawing.contextScale().format(look.weight), named(cast::banWord(text.toStdString())));
    }
    menuButton_->setEnabled(!looks.empty() || !picture.bans.empty());
    menu_->addSeparator();
    for (const Intervention& ban : picture.bans) {
        add(liftText(ban) + (ban.arguments.size() > 1 ? tr(" in one article") : ""), named(ban));
    }
}

void BanControls::want(const Applied& ban) {
    emit toggleWanted(Intervention(ban.intervention), viz::fromUtf8(ban.label));
}

} // namespace newsglass::ui
