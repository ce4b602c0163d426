#include "ui/views/why/alike_row.h"

#include "core/explain/answer.h"
#include "ui/views/shared/phrases.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <QMenu>

namespace newsglass::ui {
namespace {

QString sentenceFor(const overview::Alike& alike, int rank) {
    if (alike.clicks.empty()) {
        return {};
    }
    const auto clicks = std::ssize(alike.clicks);
    const bool all = clicks > 1 && alike.withAll > 0;
    QString text =
        AlikeRow::tr("%1 of %2 also read the %3")
            .arg(viz::grouped(all ? alike.withAll : alike.withStrongest), viz::counted(alike.readers, "other reader"),
                 !all          ? "strongest click"
                 : clicks == 2 ? "two strongest clicks"
                               : "three strongest clicks");
    if (!alike.listed.empty()) {
        const auto same = std::ranges::count_if(
            alike.listed, [&](const auto& reader) { return alike.raised ? reader.rank <= rank : reader.rank >= rank; });
        text +=
            AlikeRow::tr("; it ranks %1 for %2 of the %3 tried")
                .arg(alike.raised ? "as high" : "as low", QString::number(same), QString::number(alike.listed.size()));
    }
    return text + '.';
}

} // namespace

AlikeRow::AlikeRow(Selection& selection, Worker& worker)
    : selection_(selection),
      worker_(worker),
      text_(new viz::Label(viz::Type::Caption, &viz::Theme::secondary)),
      list_(button(tr("List them"), Look::Small)) {
    setAccessibleName(tr("Other readers with the same driving clicks"));
    list_->setAccessibleName(tr("List the readers with the same driving clicks"));
    addMenu(*list_);
    list_->hide();
    list_->setFixedHeight(20);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = row(8);
    layout->addWidget(text_, 1);
    layout->addWidget(list_);
    setLayout(layout);
}

void AlikeRow::forget() {
    worker_.retire(this);
    alike_.reset();
    requested_ = false;
    text_->setText({});
    list_->hide();
}

void AlikeRow::follow(const Explanation& explanation, const WhyRequest& asked) {
    if (!explanation.complete || answerOf(explanation).reason != Reason::Click || std::exchange(requested_, true)) {
        return;
    }
    const auto count = [run = asked.shown.run, question = asked.question(), reader = asked.reader,
                        effects = explanation.effects.value()](JobContext& job) {
        return overview::alikeReaders(job.client.recommender(run), job.client.workspace(), question, effects, reader,
                                      job.progress);
    };
    worker_.ask(
        this, count, [this, rank = explanation.rank](overview::Alike alike) { adopt(std::move(alike), rank); },
        [this](const QString& message) { text_->setText(message); });
}

void AlikeRow::adopt(overview::Alike alike, int rank) {
    text_->setText(sentenceFor(alike, rank));
    list_->setHidden(alike.listed.empty());
    alike_ = std::move(alike);
    fillMenu();
    // Again each time, as pseudonyms may have been switched since.
    connect(list_->menu(), &QMenu::aboutToShow, this, &AlikeRow::fillMenu, Qt::UniqueConnection);
}

void AlikeRow::fillMenu() {
    if (!alike_) {
        return;
    }
    const overview::Alike& alike = *alike_;
    QMenu& menu = *list_->menu();
    menu.clear();
    const std::size_t shared = alike.withAll > 0 ? alike.clicks.size() : std::min<std::size_t>(alike.clicks.size(), 1);
    for (const ArticleRef& click : std::span(alike.clicks).first(shared)) {
        menu.addAction(viz::withoutShortcut(tr("Read %1").arg(quotedHeadline(*click))))->setEnabled(false);
    }
    menu.addSeparator();
    for (const auto& [id, impression, itsRank] : alike.listed) {
        menu.addAction(viz::withoutShortcut(tr("%1 would get it %2").arg(readerName(id), viz::ordinal(itsRank))), this,
                       [this, impression] { selection_.selectImpression(impression); });
    }
}

std::vector<viz::Datum> AlikeRow::numbers() const {
    if (!alike_ || alike_->clicks.empty()) {
        return {};
    }
    const auto datum = [](const QString& name, std::int64_t count) {
        return viz::Datum{name, tr("Readers"), static_cast<double>(count)};
    };
    return {datum(tr("With every driving click"), alike_->withAll),
            datum(tr("With the strongest"), alike_->withStrongest), datum(tr("All others"), alike_->readers)};
}

} // namespace newsglass::ui
