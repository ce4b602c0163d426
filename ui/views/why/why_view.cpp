#include "ui/views/why/why_view.h"

#include "core/explain/answer.h"
#include "core/recommend/baselines.h"
#include "core/runtime/run_data.h"
#include "core/store/other_store.h"
#include "ui/views/shared/phrases.h"
#include "ui/views/shared/view_controls.h"
#include "ui/views/why/agreement_card.h"
#include "ui/views/why/alike_row.h"
#include "ui/views/why/article_picker.h"
#include "ui/views/why/counterfactual_card.h"
#include "ui/views/why/themes_card.h"
#include "ui/views/why/words_card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/widgets/segmented_control.h"

#include <QCheckBox>
#include <QComboBox>

namespace newsglass::ui {
namespace {

QStringList modelNames() {
    QStringList names;
    for (const ModelInfo* model : allModels()) {
        names.append(viz::fromUtf8(model->name));
    }
    return names << WhyView::tr("Baseline");
}

QString warningFor(const std::optional<OtherSystem>& other, const Run& run) {
    const auto agreement = other ? other->agreementWith(run) : std::nullopt;
    // A stand-in and a connected model say themselves how far they agree with the served order.
    const bool saysSo = other && other->file.empty() && (run.data.imitatesServed || run.origin == Origin::Connected);
    if (!agreement || !agreement->isLow() || saysSo) {
        return {};
    }
    return QObject::
        tr("These reasons may not be the other system’s: %1 agrees little with %2 (Kendall’s τ %3 on %5, below %4).")
            .arg(modelName(run.model), viz::fromUtf8(other->name()), viz::number(*agreement->tau, 2),
                 viz::number(Agreement::low, 1), viz::counted(agreement->impressions, "impression"));
}

std::vector<ArticlePicker::Choice> rivalsOf(const WhyRequest& asked, const std::string& text) {
    const auto& candidates = asked.shown.scored.candidates;
    const QString wanted = viz::fromUtf8(text);
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < candidates.size(); ++place) {
        const Article& article = *candidates[place];
        if (article.id != asked.shown.article().id && !article.missing &&
            (article.id == text || headline(article).contains(wanted, Qt::CaseInsensitive))) {
            places.push_back(place);
        }
    }
    std::ranges::sort(places, {}, [&](std::size_t place) { return asked.shown.ranks[place]; });
    places.resize(std::min<std::size_t>(places.size(), ArticlePicker::limit));
    std::vector<ArticlePicker::Choice> choices;
    choices.reserve(places.size());
    for (const std::size_t place : places) {
        choices.push_back({candidates[place], viz::ordinal(asked.shown.ranks[place])});
    }
    return choices;
}

} // namespace

WhyView::WhyView(const ViewContext& context, const std::vector<std::string>& compared)
    : ModelView(context, nullptr),
      records_(context.records),
      controller_(new WhyController(context.explaining, compared, this)),
      models_(new viz::SegmentedControl(tr("Model to explain"), modelNames())),
      list_(new QComboBox),
      rival_(button({})),
      unpin_(button({}, Look::Quiet)),
      whyNot_(button(tr("Why not…"))),
      sideBySide_(new QCheckBox(tr("Side by side"))),
      moreSeeds_(button(tr("Train two more seeds"), Look::Small)),
      warning_(problemLabel()),
      themes_(new ThemesCard(selection())),
      alike_(new AlikeRow(selection(), context.explaining)),
      words_(new WordsCard(selection())),
      counterfactual_(new CounterfactualCard(selection())),
      agreement_(new AgreementCard(selection())) {
    layOut();
    updateControls();

    connect(controller_, &WhyController::explained, this, [this] { showPicture([this] { draw(); }); });
    connect(controller_, &WhyController::compared, this, &WhyView::drawThemes);
    connect(controller_, &WhyController::failed, this, &WhyView::explainFailure);
    connect(this, &ModelView::withdrawn, controller_, &WhyController::stop);
    connect(this, &ModelView::withdrawn, alike_, &AlikeRow::forget);
    connect(this, &ModelView::stateChanged, this, &WhyView::updateControls);

    // The last segment, "Baseline", has the place of the first baseline.
    connect(models_, &viz::SegmentedControl::chosen, this,
            [this](int place) { emit modelChosen(std::string(allRecommenders()[place]->key)); });
    connect(list_, &QComboBox::activated, this,
            [this] { emit modelChosen(list_->currentData().toString().toStdString()); });
    connect(rival_, &QPushButton::clicked, this, &WhyView::pickRival);
    connect(unpin_, &QPushButton::clicked, this, [this] { selection().selectRival({}); });
    connect(whyNot_, &QPushButton::clicked, this, &WhyView::pickAbsentee);
    connect(sideBySide_, &QCheckBox::toggled, this, [this](bool on) {
        controller_->setComparing(on);
        drawThemes();
    });
    // These act only on a current picture: a former one stays on show for a moment.
    connect(counterfactual_, &CounterfactualCard::targetChosen, this, [this](Target target) {
        if (isDrawn()) {
            controller_->setTarget(target);
            draw();
        }
    });
    connect(themes_, &ThemesCard::changeWanted, this, [this](const Intervention& change, const QString& label) {
        if (isDrawn()) {
            toggle(change, label);
        }
    });
    connect(counterfactual_, &CounterfactualCard::unitChosen, this, [this] {
        if (isDrawn()) {
            draw();
        }
    });
    const auto leaveOut = [this](const std::vector<std::string>& articles) {
        if (isDrawn()) {
            emit leaveOutWanted(articles);
        }
    };
    connect(counterfactual_, &CounterfactualCard::applied, this, leaveOut);
    connect(themes_, &ThemesCard::leaveOutWanted, this, leaveOut);
    connect(moreSeeds_, &QPushButton::clicked, this, [this] { emit seedsWanted(request_.shown.run); });
    connect(&selection(), &Selection::clickChanged, this, [this] { controller_->setClick(selection().click()); });
    controller_->setClick(selection().click());
}

void WhyView::layOut() {
    list_->setAccessibleName(tr("Model or baseline to explain"));
    list_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    list_->hide();
    rival_->setAccessibleName(tr("Pin a rival"));
    rival_->setToolTip(viz::plainTooltip(tr("Why this and not that? Compare it with one other candidate")));
    setLeadingIcon(*rival_, "pin");
    unpin_->setIcon(icon("close"));
    unpin_->setFixedWidth(viz::metric::controlHeight);
    unpin_->setAccessibleName(tr("Unpin the rival"));
    unpin_->setToolTip(unpin_->accessibleName());
    whyNot_->setToolTip(viz::plainTooltip(tr("Rank and explain any article of the catalogue for this reader")));
    sideBySide_->setAccessibleName(tr("Models side by side"));
    sideBySide_->setToolTip(sideBySide_->accessibleName());
    sideBySide_->setFocusPolicy(Qt::TabFocus);
    sideBySide_->setChecked(true);

    auto* pinned = row(0);
    pinned->addWidget(rival_);
    pinned->addWidget(unpin_);
    controls().addWidget(models_);
    controls().addWidget(list_);
    controls().addSpacing(4);
    controls().addLayout(pinned);
    controls().addWidget(whyNot_);
    controls().addStretch();
    controls().addWidget(sideBySide_);
    keepControlsOnShow(tr("Why is it ranked where it is?"));

    auto* lower = row(viz::metric::cardGap);
    for (const auto& [card, share] : {std::pair<QWidget*, int>(words_, 41), {counterfactual_, 32}, {agreement_, 27}}) {
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        card->setMinimumHeight(204);
        card->setMaximumHeight(480);
        lower->addWidget(card, share);
    }
    moreSeeds_->setFixedHeight(20);
    moreSeeds_->setToolTip(
        viz::plainTooltip(tr("Train this run twice more from other random starts, to see whether they "
                             "give the same reason. This run is chosen, and stays on show.")));
    moreSeeds_->hide();
    QHBoxLayout* foot = themes_->addRow();
    foot->addWidget(alike_, 1);
    foot->addWidget(moreSeeds_);
    themes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = column(viz::metric::cardGap);
    layout->addWidget(warning_);
    layout->addWidget(themes_, 65);
    layout->addLayout(lower, 35);
    layout->addStretch();
    content().setLayout(layout);
}

void WhyView::ask(WhyRequest asked) {
    request_ = std::move(asked);
    present(request_.shown);
}

void WhyView::setModels(std::string_view chosen, const std::vector<std::string>& models, std::vector<Run> runs) {
    std::erase_if(runs, [](const Run& run) { return !run.active || run.bestEpoch == 0; });
    models_->setCurrent(
        static_cast<int>(std::ranges::find(allModels(), chosen, &ModelInfo::key) - allModels().begin()));
    offerModels(*list_, models, chosen);
    // There is no room for both.
    const bool listed = isBaseline(chosen) || std::ranges::any_of(models, isConnectedName);
    list_->setVisible(listed);
    models_->setHidden(listed);
    sideBySide_->setEnabled(
        std::ranges::any_of(runs, [&](const Run& run) { return run.model != chosen && run.isOwn(); }));
    controller_->setRuns(runs);
}

void WhyView::setSeeds(const Run* chosen, std::span<const Run> all, bool canTrain) {
    std::vector<RunId> seeds;
    if (chosen != nullptr) {
        std::ranges::transform(otherSeedsOf(*chosen, all), std::back_inserter(seeds), &Run::id);
    }
    moreSeeds_->setVisible(canTrain && chosen != nullptr && areSeedsOfOneSetup(*chosen, *chosen) && seeds.empty());
    controller_->setSeeds(std::move(seeds));
}

QString WhyView::howToRead() const {
    return tr(
        "<p>Only differences between scores decide a ranking, so what is explained is the candidate’s "
        "<b>advantage</b>: its score minus the mean of the other candidates (at most 40, spread over the ranking), "
        "or minus a pinned rival’s. Orange raised it and blue lowered it.</p>"
        "<p><b>Themes</b> are groups of this reader’s clicks, by category and subject, with the number of clicks "
        "beside each. Click one to open it. The bars add up to the advantage. <b>If left out</b> is what really "
        "happens to the advantage and the rank when the model is run without that theme or click. It is usually much "
        "less than the bar, since the other clicks make up for it.</p>"
        "<p>The dots are other readers, given the same candidates. What they get on average is not <b>personal</b>; "
        "the rest, signals aside, is. A <b>seed</b> is the same model trained from another random start. Trust a theme "
        "that the seeds and the other models agree on.</p>"
        "<p><b>Trend, freshness and fatigue</b> are added to the model’s score from the log’s past: other readers’ "
        "recent clicks, the article’s age, and what this reader had passed over. They do not depend on the history, "
        "and the other tabs leave them out. Train draws their curves.</p>"
        "<p><b>Words</b> are tinted by what the advantage loses when each is deleted from its text.</p>"
        "<p><b>What would change it</b> is the smallest set of themes or clicks found, not the only one, and is "
        "confirmed by a re-run. Apply leaves them out as a what-if.</p>"
        "<p><b>Attention</b> is where the model looked, which need not be what moved it. Kendall’s τ is 1 when "
        "it orders the clicks as their effects do, and 0 when the two are unrelated.</p>"
        "<p><b>How this was measured.</b> A theme’s bar is its exact Shapley value: what it adds on average, over all "
        "the orders in which the themes could be put together. Inside it, each click has its own Shapley value, and a "
        "part of what those leave over.</p>"
        "<p>All this describes the named model, which need not be the system that served the log.</p>");
}

std::vector<ViewOption> WhyView::options() {
    ViewOption sideBySide = optionOf("side-by-side", *sideBySide_);
    sideBySide.captioned = false; // The columns name their models.
    return {sideBySide, themes_->expandOption(), words_->unitOption(), counterfactual_->targetOption(),
            counterfactual_->unitOption()};
}

void WhyView::refresh() {
    expectPicture();
    updateControls();
    checkAgreement();
    alike_->forget();
    controller_->ask(request_);
}

void WhyView::checkAgreement() {
    records_.ask(
        warning_,
        [run = request_.shown.run](JobContext& job) {
            return warningFor(store::otherSystem(job.client.workspace()), run);
        },
        [this](const QString& text) {
            disagreement_ = text;
            showWarnings();
        });
}

void WhyView::showWarnings() {
    QStringList texts;
    std::ranges::transform(caveats_, std::back_inserter(texts), viz::fromUtf8);
    if (!disagreement_.isEmpty()) {
        texts << disagreement_;
    }
    setProblem(*warning_, texts.join('\n'));
}

void WhyView::showEvent(QShowEvent* event) {
    ModelView::showEvent(event);
    controller_->setPaused(false);
}

void WhyView::hideEvent(QHideEvent* event) {
    ModelView::hideEvent(event);
    controller_->setPaused(true);
}

void WhyView::resizeEvent(QResizeEvent* event) {
    ModelView::resizeEvent(event);
    updateControls();
}

void WhyView::draw() {
    const Explanation& explanation = *controller_->explanation();
    const Answer answer = answerOf(explanation, *valueNames());
    setSentence(viz::fromUtf8(answer.lead), viz::fromUtf8(request_.absence + " " + answer.details).trimmed());
    caveats_ = explanation.caveats;
    showWarnings();
    drawThemes();
    words_->draw(explanation, request_.shown.marks);
    counterfactual_->draw(explanation, request_, controller_->target());
    agreement_->draw(explanation, *request_.shown.marks);
    alike_->follow(explanation, request_);
}

void WhyView::drawThemes() {
    if (const auto& explanation = controller_->explanation()) {
        std::vector<WhyController::Peer> peers = controller_->peers();
        const bool compared = sideBySide_->isChecked() && sideBySide_->isEnabled();
        std::erase_if(peers, [=](const WhyController::Peer& peer) { return !compared || !peer.run; });
        themes_->draw(*explanation, request_, peers);
    }
}

void WhyView::updateControls() {
    // In a narrow tab, a rival's headline takes the room of the last segment.
    const bool crowded = request_.rival && width() < 950;
    if (const QStringList names = modelNames().first(std::ssize(allModels()) + (crowded ? 0 : 1));
        names != models_->segments()) {
        models_->setSegments(names);
    }
    const int othersWidth = models_->isHidden() ? 480 : crowded ? 690 : 770;
    const bool asking = request_.shown.marks && (isDrawn() || isLoading());
    rival_->setEnabled(asking && request_.shown.candidates > 1);
    whyNot_->setEnabled(asking);
    unpin_->setHidden(!request_.rival);
    const QString rival = request_.rival ? headline(*request_.shown.scored.candidates[*request_.rival]) : QString();
    rival_->setAccessibleDescription(rival);
    rival_->setText(request_.rival ? viz::withoutShortcut(viz::elided(rival, viz::font(viz::Type::Control),
                                                                      std::clamp(width() - othersWidth - 30, 50, 300)))
                                   : tr("Pin a rival"));
}

void WhyView::pickRival() {
    auto* picker = new ArticlePicker(tr("Why this and not…"), request_.shown.marks, rival_);
    connect(picker, &ArticlePicker::searched, this,
            [this, picker](const std::string& text) { picker->setChoices(rivalsOf(request_, text)); });
    connect(picker, &ArticlePicker::chosen, &selection(), &Selection::selectRival);
    picker->open();
}

void WhyView::pickAbsentee() {
    auto* picker = new ArticlePicker(tr("Search the catalogue"), request_.shown.marks, whyNot_);
    connect(picker, &ArticlePicker::searched, this, [this, picker](const std::string& text) {
        const auto search = [text](JobContext& job) {
            const Workspace& workspace = job.client.workspace();
            std::vector<ArticlePicker::Choice> choices;
            for (const ArticleRef& article : workspace.articles(workspace.searchArticles(text, ArticlePicker::limit))) {
                choices.push_back({article, categoryText(article->category)});
            }
            return choices;
        };
        records_.ask(
            picker, search,
            [picker](const std::vector<ArticlePicker::Choice>& choices) { picker->setChoices(choices); },
            [picker](const QString& message) { picker->say(message); });
    });
    connect(picker, &ArticlePicker::chosen, this, &WhyView::whyNotWanted);
    picker->open();
}

} // namespace newsglass::ui
