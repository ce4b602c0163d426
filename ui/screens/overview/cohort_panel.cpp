#include "ui/screens/overview/cohort_panel.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/widgets/entry_list.h"

namespace newsglass::ui {
namespace {

constexpr std::size_t atOnce = 100;

} // namespace

/// The part of the cohort that is on show.
struct CohortPanel::Stretch {
    std::shared_ptr<const overview::Picks> all;
    std::size_t first = 0;
    std::vector<Place> places;
    std::vector<viz::EntryList::Entry> entries;
    std::vector<viz::Datum> numbers;

    void add(const Workspace& workspace, const PageBasis& basis, const Cohort& cohort, const overview::Pick& pick) {
        const StoredImpression impression = workspace.impression(pick.impression.value_or(basis.log().keys[pick.row]));
        const overview::ImpressionResult outcome =
            pick.impression ? overview::ImpressionResult()
                            : (cohort.results ? cohort.results : basis.focus)->outcomes[pick.row];
        const auto idOf = [&](ArticleIndex article) {
            return article == overview::noArticle ? std::string() : workspace.article(article)->id;
        };
        places.push_back({.impression = impression.key,
                          .candidate = idOf(pick.candidate),
                          .click = idOf(pick.click),
                          .rival = pick.rival == pick.candidate ? std::string() : idOf(pick.rival)});

        const QString title = headline(*workspace.article(pick.candidate));
        const QString value = cohort.valueName.isEmpty() ? QString() : viz::number(pick.value, cohort.decimals);
        const QString who = readerName(impression.reader) + " · " + momentText(impression.time, basis.log().zone);
        const QString candidates = viz::grouped(std::ssize(impression.candidates));
        const QString result = outcome.clickRank == 0 ? tr("%1 candidates").arg(candidates)
                               : outcome.recommends()
                                   ? tr("click %1 of %2").arg(viz::ordinal(outcome.clickRank), candidates)
                                   : tr("all %1 tie").arg(candidates);
        const QString id = tr("Impression %1").arg(viz::fromUtf8(impression.id));
        QStringList tooltip{title, id + " · " + who, result};
        if (cohort.valueName.isEmpty()) {
            numbers.push_back({title + " (" + id + " · " + who + ')', tr("Candidates"),
                               static_cast<double>(impression.candidates.size())});
        } else {
            tooltip << cohort.valueName + ": " + value;
            numbers.push_back({title + " (" + id + " · " + who + ')', cohort.valueName, pick.value});
        }
        entries.push_back(
            {.title = title, .detail = who + " · " + result, .badge = value, .tooltip = tooltip.join('\n')});
    }
};

class CohortPanel::List : public viz::EntryList {
public:
    List() : EntryList(CohortPanel::tr("Impressions behind the number"), Details::Always) {}

    std::vector<viz::Datum> numbers() const override { return exported; }

    std::vector<viz::Datum> exported;
};

CohortPanel::CohortPanel(Exploration& exploration)
    : exploration_(exploration),
      list_(new List),
      note_(paragraph()),
      activate_(button(tr("Make active"), Look::Small)),
      narrow_(button(tr("Narrow to this slice"), Look::Small)),
      whoGets_(button(tr("Who gets it"), Look::Small)),
      earlier_(iconButton("back", tr("The hundred before"))),
      later_(iconButton("forward", tr("The next hundred"))),
      next_(button({}, Look::Primary)),
      range_(ui::caption()) {
    layOut();
    hide();
    connect(list_, &viz::Canvas::picked, this, [this](int spot) { openAt(stretch_->first + spot); });
    connect(next_, &QPushButton::clicked, this, [this] { turnTo(current_ ? *current_ + 1 : stretch_->first, true); });
    connect(earlier_, &QPushButton::clicked, this, [this] { turnTo(stretch_->first - atOnce, false); });
    connect(later_, &QPushButton::clicked, this, [this] { turnTo(stretch_->first + atOnce, false); });
    connect(narrow_, &QPushButton::clicked, this, [this] { emit sliceWanted(overview::Slice(cohort_.slice)); });
    connect(whoGets_, &QPushButton::clicked, this, [this] { emit articleWanted(std::string(cohort_.article)); });
    connect(activate_, &QPushButton::clicked, this,
            [this] { exploration_.openWorkspace().setActiveRun(results().recommenderId.run); });
    connect(&exploration.openWorkspace(), &OpenWorkspace::runsChanged, this, &CohortPanel::updateControls);
}

void CohortPanel::layOut() {
    QPushButton* close = iconButton("close", tr("Close the list"));
    connect(close, &QPushButton::clicked, this, &CohortPanel::dismiss);
    addLegend(close);
    addCanvas(list_);
    list_->setCursor(Qt::PointingHandCursor);
    markAsControl(*note_);
    QHBoxLayout* warning = addRow();
    warning->addWidget(note_, 1);
    warning->addWidget(activate_);
    QHBoxLayout* turning = addRow();
    turning->addWidget(earlier_);
    turning->addWidget(range_, 1, Qt::AlignHCenter);
    turning->addWidget(later_);
    QHBoxLayout* actions = addRow();
    actions->addWidget(narrow_);
    actions->addWidget(whoGets_);
    actions->addWidget(next_, 1);
}

void CohortPanel::open(const Cohort& cohort, std::shared_ptr<const PageBasis> basis) {
    cohort_ = cohort;
    basis_ = std::move(basis);
    stretch_.reset();
    current_.reset();
    setTitle(cohort.title);
    setCaption(cohort.order);
    list_->setEmptyText(tr("Listing them…"));
    list_->setEntries({});
    list_->exported.clear();
    updateControls();
    show();
    turnTo(cohort.opens.value_or(0), cohort.opens.has_value());
}

void CohortPanel::dismiss() {
    exploration_.openWorkspace().explaining().retire(this);
    hide();
    cohort_ = {};
    basis_.reset();
    emit dismissed();
}

void CohortPanel::turnTo(std::size_t place, bool thenOpen) {
    const auto list = [place, cohort = cohort_, basis = basis_,
                       known = stretch_ ? stretch_->all : nullptr](JobContext& job) {
        Stretch stretch{known ? known : std::make_shared<const overview::Picks>(cohort.picks()),
                        place / atOnce * atOnce};
        for (std::size_t each = stretch.first; each < std::min(stretch.first + atOnce, stretch.all->size()); ++each) {
            stretch.add(job.client.workspace(), *basis, cohort, (*stretch.all)[each]);
        }
        return std::make_shared<const Stretch>(std::move(stretch));
    };
    exploration_.openWorkspace().explaining().ask(
        this, list,
        [this, place, thenOpen](std::shared_ptr<const Stretch> stretch) {
            adopt(std::move(stretch));
            if (thenOpen) {
                openAt(place);
            }
        },
        [this](const QString& message) {
            list_->setEmptyText(message);
            list_->setEntries({});
        });
}

void CohortPanel::adopt(std::shared_ptr<const Stretch> stretch) {
    stretch_ = std::move(stretch);
    current_.reset();
    setCaption(viz::counted(std::ssize(*stretch_->all), "impression") + ", " + cohort_.order);
    list_->setEmptyText(tr("No impression stands behind this number."));
    list_->setEntries(stretch_->entries);
    list_->exported = stretch_->numbers;
    list_->setPicked(-1);
    list_->reveal(-1);
    updateControls();
}

void CohortPanel::openAt(std::size_t place) {
    const Place wanted = stretch_->places.at(place - stretch_->first);
    current_ = place;
    list_->setPicked(static_cast<int>(place - stretch_->first));
    updateControls();
    exploration_.setScope(SceneScope::Impression);
    exploration_.openTab(ExploreTab::Why);
    if (const std::string& model = results().recommenderId.model; !model.empty()) {
        exploration_.chooseModel(model);
    }
    if (!cohort_.rules.list.empty()) {
        Session view{.model = results().recommenderId.model, .place = wanted};
        WhatIf& edits = view.edits[wanted.impression.value()] = exploration_.allEdits()[wanted.impression.value()];
        edits.rules = cohort_.rules;
        exploration_.open(view);
    }
    exploration_.selection().selectImpression(wanted.impression.value(), wanted.candidate);
    exploration_.selection().amend(wanted);
    emit opened();
}

void CohortPanel::updateControls() {
    if (!basis_) {
        return;
    }
    const overview::RecommenderId& recommenderId = results().recommenderId;
    const Run* active = exploration_.openWorkspace().activeRun(recommenderId.model);
    const bool another = active && active->id != recommenderId.run;
    note_->setText(another ? tr("Explore shows the active run, %1, and not this one.").arg(active->id) : QString());
    note_->setVisible(another);
    activate_->setVisible(another);
    narrow_->setVisible(!cohort_.slice.empty());
    whoGets_->setVisible(!cohort_.article.empty());

    const std::size_t count = stretch_ ? stretch_->all->size() : 0;
    const std::size_t first = stretch_ ? stretch_->first : 0;
    for (QWidget* each : std::initializer_list<QWidget*>{earlier_, range_, later_}) {
        each->setVisible(count > atOnce);
    }
    earlier_->setEnabled(first > 0);
    later_->setEnabled(first + atOnce < count);
    range_->setText(tr("%1 to %2").arg(first + 1).arg(std::min(first + atOnce, count)));
    next_->setText(current_ ? tr("Open the next") : tr("Open in Explore"));
    next_->setEnabled((current_ ? *current_ + 1 : first) < count);
}

} // namespace newsglass::ui
