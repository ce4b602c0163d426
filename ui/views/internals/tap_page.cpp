#include "ui/views/internals/tap_page.h"

#include "ui/views/internals/head_card.h"
#include "ui/views/internals/head_wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/eliding_combo_box.h"
#include "viz/canvas/text.h"
#include "viz/widgets/legend.h"

#include <algorithm>

namespace newsglass::ui {
namespace {

/// The key to the letters on small tiles: "U = uniform, Z = zeroed".
QString badgeKey(const std::vector<viz::Multiples::Band>& bands) {
    QStringList parts;
    for (const auto& band : bands) {
        for (const auto& tile : band.tiles) {
            if (!tile.badge.isEmpty()) {
                parts << tile.badge.left(1) + " = " + tile.badge.toLower();
            }
        }
    }
    parts.removeDuplicates();
    return parts.join(", ");
}

} // namespace

TapPage::TapPage(Selection& selection)
    : selection_(selection),
      tapCard_(new viz::Card(tr("Taps"), tr("In the order of the pass"))),
      tapList_(new viz::EntryList(tr("Taps"), viz::EntryList::Details::IfAllFit)),
      articles_(new ElidingComboBox(tr("Article"))),
      multiplesCard_(new viz::Card),
      legend_(new viz::Legend(84)),
      multiples_(new viz::Multiples(tr("Layers and heads"))),
      headCard_(new HeadCard(selection)),
      stack_(column(viz::metric::cardGap)) {
    tapCard_->addCanvas(tapList_);
    tapCard_->setMinimumWidth(184);
    tapCard_->setMaximumWidth(250);
    multiplesCard_->addLegend(legend_);
    multiplesCard_->addCanvas(multiples_);
    for (viz::Card* card : {multiplesCard_, static_cast<viz::Card*>(headCard_)}) {
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        stack_->addWidget(card, 1);
    }
    auto* layout = row(viz::metric::cardGap);
    layout->addWidget(tapCard_, 1);
    layout->addLayout(stack_, 6);
    setLayout(layout);

    connect(tapList_, &viz::Canvas::picked, this, [this](int spot) { showHead({std::string(taps_[spot]->name)}); });
    connect(multiples_, &viz::Canvas::picked, this, [this](int spot) {
        wanted_ = drawing_.slices[spot].place;
        drawHead();
    });
    connect(articles_, &QComboBox::activated, this, &TapPage::turnTo);
    connect(headCard_, &HeadCard::toggleWanted, this, &TapPage::toggleWanted);
    connect(&selection, &Selection::clickChanged, this, [this] { follow(selection_.click()); });
    connect(&selection, &Selection::wordChanged, this, &TapPage::followWord);
    connect(&selection, &Selection::candidateChanged, this, [this] { wantedPage_ = {}; });
    connect(&selection, &Selection::impressionChanged, this, [this] { wantedPage_ = {}; });
    followWord();
}

void TapPage::addBelowTaps(QWidget* action) {
    tapCard_->addRow()->addWidget(action);
    setTabOrder(tapList_, action);
}

void TapPage::present(std::shared_ptr<const Inspections> seen, const Shown& shown) {
    seen_ = std::move(seen);
    shown_ = shown;
    taps_ = distinctTaps(seen_->own);
    std::vector<viz::EntryList::Entry> entries;
    entries.reserve(taps_.size());
    for (const Tap* tap : taps_) {
        entries.push_back(tapEntry(seen_->own, *tap));
    }
    tapList_->setEntries(std::move(entries));
    drawTap();
}

void TapPage::showHead(HeadPlace place) {
    wanted_ = std::move(place);
    drawTap();
}

void TapPage::setDifference(bool difference) {
    difference_ = difference;
    drawTap();
}

ViewOption TapPage::tapOption() {
    ViewOption option{"tap", tr("Tap")};
    std::vector<HeadPlace> places;
    for (const TapShape& shape : seen_->own.taps) {
        // A name alone stands for the first layer.
        for (const int layer : {-1, shape.layer}) {
            if (const HeadPlace place{std::string(shape.tap->name), layer}; std::ranges::count(places, place) == 0) {
                const QString key = viz::fromUtf8(place.tap) + (layer < 0 ? "" : '.' + QString::number(layer));
                option.values.push_back({key, key});
                places.push_back(place);
            }
        }
    }
    const auto current = std::ranges::find(places, HeadPlace{head_.tap, head_.layer});
    option.current = current == places.end() ? -1 : static_cast<int>(current - places.begin());
    option.set = [this, places](int place) { showHead(places.at(place)); };
    return option;
}

ViewOption TapPage::headOption() {
    ViewOption option{
        "head", tr("Head"), {}, head_.head, [this](int head) { showHead({head_.tap, head_.layer, head}); }};
    const int slice = drawing_.find(head_, false);
    for (int number = 1; number <= (slice < 0 ? 1 : drawing_.slices[slice].heads); ++number) {
        option.values.push_back({QString::number(number), QString::number(number)});
    }
    return option;
}

ViewOption TapPage::articleOption() {
    QStringList keys;
    for (const SheetPage& page : pages_) {
        keys << viz::fromUtf8(page.itemKey.article);
    }
    return optionOf("article", *articles_, keys);
}

void TapPage::drawTap() {
    if (!seen_) {
        return;
    }
    const auto wanted = std::ranges::find(taps_, wanted_.tap, &Tap::name);
    const Tap& tap = **(wanted == taps_.end() ? taps_.begin() : wanted);
    tapList_->setPicked(wanted == taps_.end() ? 0 : static_cast<int>(wanted - taps_.begin()));
    drawing_ = TapDrawing(*seen_, shown_, tap, choosePage(tap), difference_);
    drawMultiples();
    drawHead();
}

AxisItemKey TapPage::choosePage(const Tap& tap) {
    const auto& recordings = seen_->own.trace.recordings;
    const auto first = std::ranges::find(recordings, &tap, &Recording::tap);
    pages_ = first == recordings.end() ? std::vector<SheetPage>()
                                       : pagesOf(*first, ItemReader(seen_->own.trace, *shown_.marks));
    auto page = std::ranges::find(pages_, wantedPage_, &SheetPage::itemKey);
    if (page == pages_.end()) {
        page =
            std::ranges::find(pages_, wantedPage_.article, [](const SheetPage& each) { return each.itemKey.article; });
    }
    articles_->clear();
    for (const SheetPage& each : pages_) {
        const bool candidate = each.itemKey.age < 0 && each.itemKey.article == shown_.article().id;
        articles_->addItem(candidate ? tr("Candidate: %1").arg(each.headline) : each.headline);
        articles_->setItemData(articles_->count() - 1,
                               viz::plainTooltip((each.headline + '\n' + capitalised(each.role)).trimmed()),
                               Qt::ToolTipRole);
    }
    if (pages_.empty()) {
        return {};
    }
    articles_->setCurrentIndex(page == pages_.end() ? 0 : static_cast<int>(page - pages_.begin()));
    articles_->setToolTip(articles_->currentData(Qt::ToolTipRole).toString());
    return pages_[articles_->currentIndex()].itemKey;
}

void TapPage::drawMultiples() {
    const auto& slices = drawing_.slices;
    const bool several = slices.size() > 1 && !drawing_.nameOf(slices.front()).isEmpty() &&
                         std::ranges::any_of(slices, [](const Slice& slice) { return !slice.plane.values.empty(); });
    multiplesCard_->setVisible(several);
    if (!several) {
        multiples_->setBands({}, {}, {});
        return;
    }
    std::vector<const Slice*> all;
    all.reserve(slices.size());
    for (const Slice& slice : slices) {
        all.push_back(&slice);
    }
    const Tap& tap = *drawing_.tap;
    const viz::Scale scale = drawing_.scaleFor(all);
    auto bands = drawing_.bands();
    const int lines = static_cast<int>(bands.size()) * (slices.front().heads > 10 ? 2 : 1);
    const int share = std::min(27 + 7 * lines + (bands.size() > 1 ? 6 : 0), 54);
    const QString key = slices.size() > 4 ? badgeKey(bands) : QString();
    multiplesCard_->setMaximumHeight(300 + 70 * lines);
    stack_->setStretchFactor(multiplesCard_, share);
    stack_->setStretchFactor(headCard_, 100 - share);
    multiples_->setBands(std::move(bands), scale, tr("Entropy"));
    legend_->setScale(drawing_.legendTitle(), scale);
    const QString rows = capitalised(viz::fromUtf8(tap.rows.name));
    multiplesCard_->setTitle(tr("Each %1").arg(slices.front().heads > 1 ? viz::fromUtf8(tap.columns) : tr("layer")));
    multiplesCard_->setCaption(
        tap.kind == TapKind::Attention
            ? tr("%1 to %2, with its entropy%3")
                  .arg(rows, viz::fromUtf8(tap.members.name), key.isEmpty() ? tr(" (1 is even)") : ". " + key)
            : tr("%1 by %2").arg(rows, viz::fromUtf8(tap.columns)));
}

void TapPage::drawHead() {
    const bool known = drawing_.find(wanted_, false) >= 0;
    head_ = known                     ? wanted_
            : drawing_.slices.empty() ? HeadPlace{std::string(drawing_.tap->name)}
                                      : drawing_.slices.front().place;
    std::vector picked{drawing_.find(head_, false), drawing_.find(head_, true)};
    std::erase(picked, -1);
    multiples_->setPicked(std::move(picked));
    headCard_->display(drawing_, head_, shown_);
    emit changed();
}

void TapPage::turnTo(int page) {
    const AxisItemKey wanted = pages_.at(page).itemKey;
    const bool clicked = std::ranges::any_of(shown_.scored.history,
                                             [&](const ArticleRef& click) { return click->id == wanted.article; });
    selection_.selectClick(clicked ? wanted.article : "");
    wantedPage_ = wanted;
    drawTap();
}

void TapPage::followWord() {
    follow(selection_.word() ? selection_.word()->article : selection_.click());
}

void TapPage::follow(const std::string& article) {
    if (article != wantedPage_.article) {
        wantedPage_ = {article};
        if (hasPages()) {
            drawTap();
        }
    }
}

QString TapPage::sentence() const {
    const int found = drawing_.find(head_, false);
    return drawing_.sentence(found < 0 ? Slice{.place = head_} : drawing_.slices[found]);
}

QString TapPage::subLine() const {
    QString text = viz::fromUtf8(drawing_.tap->meaning);
    if (hasPages()) {
        text += tr(", in %1").arg(viz::quoted(viz::shortened(pages_[articles_->currentIndex()].headline, 40)));
    }
    return text + '.';
}

} // namespace newsglass::ui
