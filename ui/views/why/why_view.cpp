#include "ui/views/why/why_view.h"

#include "core/recommend/baselines.h"
#include "core/store/other_store.h"
#include "ui/views/shared/phrases.h"
#include "ui/views/shared/view_controls.h"
#include "ui/views/why/agreement_card.h"
#include "ui/views/why/alike_row.h"
#include "ui/views/why/article_picker.h"
#include "ui/views/why/clicks_card.h"
#include "ui/views/why/counterfactual_card.h"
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

QString subLineOf(const Explanation& explanation, const WhyRequest& asked) {
    const auto others = std::ssize(explanation.references);
    QStringList parts;
    if (!asked.absence.empty()) {
        parts << viz::fromUtf8(asked.absence);
    }
    if (asked.rival) {
        parts << WhyView::tr("The advantage is its score minus the rival’s.");
    } else if (others == 0) {
        return WhyView::tr("It is the only candidate, so there is nothing to have an advantage over.");
    } else {
        parts << WhyView::tr("The advantage is its score minus the mean score of %1.")
                     .arg(viz::counted(others, "other candidate"));
    }
    parts << WhyView::tr("Orange raised it and blue lowered it.");
    return parts.join(' ');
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
    std::ranges::sort(places, {}, [&](std::size_t place) { return asked.ranks[place]; });
    places.resize(std::min<std::size_t>(places.size(), ArticlePicker::limit));
    std::vector<ArticlePicker::Choice> choices;
    choices.reserve(places.size());
    for (const std::size_t place : places) {
        choices.push_back({candidates[place], viz::ordinal(asked.ranks[place])});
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
      warning_(problemLabel()),
      clicks_(new ClicksCard(selection())),
      alike_(new AlikeRow(selection(), context.explaining)),
      words_(new WordsCard(selection())),
      counterfactual_(new CounterfactualCard(selection())),
      agreement_(new AgreementCard(selection())) {
    layOut();
    updateControls();

    connect(controller_, &WhyController::explained, this, [this] { showPicture([this] { draw(); }); });
    connect(controller_, &WhyController::compared, this, &WhyView::drawClicks);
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
        drawClicks();
    });
    // These act only on a current picture: a former one stays on show for a moment.
    connect(counterfactual_, &CounterfactualCard::targetChosen, this, [this](Target target) {
        if (isDrawn()) {
            controller_->setTarget(target);
            draw();
        }
    });
    connect(clicks_, &ClicksCard::changeWanted, this, [this](const Intervention& change, const QString& label) {
        if (isDrawn()) {
            toggle(change, label);
        }
    });
    connect(counterfactual_, &CounterfactualCard::applied, this, [this](const std::vector<std::string>& articles) {
        if (isDrawn()) {
            emit leaveOutWanted(articles);
        }
    });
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
    clicks_->addRow()->addWidget(alike_);
    clicks_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = column(viz::metric::cardGap);
    layout->addWidget(warning_);
    layout->addWidget(clicks_, 65);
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

QString WhyView::howToRead() const {
    return tr(
        "<p>Only differences between scores decide a ranking, so what is explained is the candidate’s "
        "<b>advantage</b>: its score minus the mean of up to eight other candidates, or minus a pinned "
        "rival’s. An <b>effect</b> is a change in it, measured by running the model again.</p>"
        "<p><b>The waterfall</b> shares the advantage out among the clicks. A click’s Shapley value is what it "
        "adds on average, over all the orders in which the history could be put together. Whiskers are one "
        "standard error where those were sampled. The dots below are other readers: if they lie as far right, "
        "the clicks get credit for an article that everyone is given. The <b>driving clicks</b> are the fewest, "
        "up to three, that make up half of the push.</p>"
        "<p><b>Trend, freshness and fatigue</b> are added to the model’s score from the log’s past: other readers’ "
        "recent clicks, the article’s age, and what this reader had passed over. They do not depend on the history, "
        "and the other tabs leave them out. Train draws their curves.</p>"
        "<p><b>Words</b> are tinted by integrated gradients, or for a model without gradients by leaving each out. "
        "The completeness error is how far their sum is from the change that they explain; above 5%, do not rely on "
        "them.</p>"
        "<p><b>What would change it</b> is the smallest set of clicks found, not the only one. Apply leaves "
        "them out as a what-if.</p>"
        "<p><b>Attention</b> is where the model looked, which need not be what moved it. Kendall’s τ is 1 when "
        "it orders the clicks as their effects do, and 0 when the two are unrelated.</p>"
        "<p>All this describes the named model, which need not be the system that served the log.</p>");
}

std::vector<ViewOption> WhyView::options() {
    ViewOption sideBySide = optionOf("side-by-side", *sideBySide_);
    sideBySide.captioned = false; // The columns name their models.
    return {sideBySide, clicks_->expandOption(), words_->unitOption(), counterfactual_->targetOption()};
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
    setSentence(viz::fromUtf8(sentenceOf(explanation, *valueNames())), subLineOf(explanation, request_));
    caveats_ = explanation.caveats;
    showWarnings();
    drawClicks();
    words_->draw(explanation, request_.shown.marks);
    counterfactual_->draw(explanation, request_, controller_->target());
    agreement_->draw(explanation, *request_.shown.marks);
    alike_->follow(explanation, request_);
}

void WhyView::drawClicks() {
    if (const auto& explanation = controller_->explanation()) {
        const bool compared = sideBySide_->isChecked() && sideBySide_->isEnabled();
        clicks_->draw(*explanation, request_, compared ? controller_->peers() : std::span<const WhyController::Peer>());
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
