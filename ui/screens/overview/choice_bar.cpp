#include "ui/screens/overview/choice_bar.h"

#include "core/analysis/overview/accuracy.h"
#include "ui/screens/overview/list_box.h"
#include "ui/screens/overview/question_bar.h"
#include "ui/views/shared/view_controls.h"
#include "ui/views/why/article_picker.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/icons.h"
#include "viz/widgets/segmented_control.h"

#include <QMenu>

namespace newsglass::ui {
namespace {

using Part = OverviewChoice::Part;
} // namespace

ChoiceBar::ChoiceBar(OpenWorkspace& openWorkspace, OverviewLoader& loader)
    : openWorkspace_(openWorkspace),
      loader_(loader),
      parts_(new viz::SegmentedControl(tr("Page"), {tr("Accuracy"), tr("Agreement"), tr("Exposure"), tr("Drivers"),
                                                    tr("One article"), tr("Cases"), tr("Reach"), tr("Bubble"),
                                                    tr("Rules"), tr("What changed"), tr("Parameters")})),
      focus_(listBox(tr("Run"), 180)),
      rival_(listBox(tr("Against"), 180)),
      metric_(listBox(tr("Metric"), 100)),
      split_(listBox(tr("Split"), 130)),
      article_(button(tr("Choose an article…"))),
      filter_(button(tr("Filter"))),
      save_(button(tr("Save filter…"), Look::Quiet)),
      chips_(row(6)) {
    layOut();
    connect(parts_, &viz::SegmentedControl::chosen, this, [this](int part) {
        emit edited([part](OverviewChoice& choice) { choice.part = static_cast<Part>(part); });
    });
    connect(metric_, &QComboBox::activated, this,
            [this](int metric) { emit edited([metric](OverviewChoice& choice) { choice.metric = metric; }); });
    for (const auto& [box, member] : {std::pair(focus_, &OverviewChoice::focus),
                                      {rival_, &OverviewChoice::rival},
                                      {split_, &OverviewChoice::split}}) {
        connect(box, &QComboBox::activated, this, [this, box, member] {
            emit edited([&](OverviewChoice& choice) { choice.*member = box->currentData().toString().toStdString(); });
        });
    }
    QMenu* menu = addMenu(*filter_);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillFilterMenu(*menu); });
    connect(save_, &QPushButton::clicked, this, &ChoiceBar::askFilterName);
    connect(article_, &QPushButton::clicked, this, &ChoiceBar::pickArticle);
}

void ChoiceBar::layOut() {
    setLeadingIcon(*article_, "search");
    auto* upper = row(8);
    upper->addWidget(parts_);
    upper->addWidget(article_);
    upper->addStretch(1);
    auto* lower = row(8);
    lower->addWidget(labelled(tr("Run"), focus_));
    lower->addWidget(labelled(tr("Against"), rival_));
    lower->addWidget(labelled(tr("Metric"), metric_));
    lower->addWidget(labelled(tr("Split"), split_));
    lower->addWidget(filter_);
    lower->addLayout(chips_);
    lower->addWidget(save_);
    lower->addStretch(1);
    auto* layout = column(8);
    layout->addLayout(upper);
    layout->addLayout(lower);
    setLayout(layout);
    // Many chips must not widen the window.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    markAsControl(*this);
}

void ChoiceBar::reflect(const OverviewChoice& choice) {
    choice_ = choice;
    Items recommenderIds;
    for (const auto& recommenderId :
         overview::recommenderIdsOf(openWorkspace_.recommenders(), openWorkspace_.otherSystem())) {
        recommenderIds.emplace_back(recommenderId.key, recommenderId.title());
    }
    fill(*focus_, recommenderIds, choice.focus);
    std::erase_if(recommenderIds, [&](const auto& item) { return item.first == choice.focus; });
    fill(*rival_, recommenderIds, choice.rival);
    Items metrics;
    for (const auto& metric : overview::allMetrics) {
        metrics.emplace_back(metric.key, metric.name);
    }
    fill(*metric_, metrics, metrics.at(choice.metric).first);
    Items splits;
    for (const SplitSummary& split : openWorkspace_.dataset()->splits) {
        splits.emplace_back(split.name, split.name);
    }
    fill(*split_, splits, choice.split);

    focus_->setFixedWidth(choice.part == Part::Accuracy ? 180 : 340);
    parts_->setCurrent(static_cast<int>(choice.part));
    rival_->parentWidget()->setVisible(choice.part == Part::Accuracy || choice.part == Part::Cases);
    metric_->parentWidget()->setVisible(choice.part == Part::Accuracy);
    article_->setVisible(choice.part == Part::Article || choice.part == Part::Reach || choice.part == Part::Rules);
    article_->setText(choice.part == Part::Rules ? tr("Pin an article…") : tr("Choose an article…"));
    filter_->setEnabled(loader_.survey().log != nullptr);
    save_->setVisible(loader_.survey().log && !choice.slice.empty());
    showChips();
}

void ChoiceBar::showChips() {
    const auto& log = loader_.survey().log;
    QStringList texts;
    // Only the log can tell whether a stored value may be shown.
    for (const auto& condition : log ? choice_.slice : overview::Slice()) {
        texts.append(viz::fromUtf8(log->describe(condition)));
    }
    if (std::exchange(chipTexts_, texts) == texts) {
        return;
    }
    while (const std::unique_ptr<QLayoutItem> item{chips_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (int place = 0; place < texts.size(); ++place) {
        QPushButton* chip = button(viz::shortened(texts[place], 40) + "  ×", Look::Chip);
        chip->setChecked(true);
        chip->setAccessibleName(texts[place]);
        chip->setToolTip(viz::plainTooltip(tr("Remove %1").arg(viz::quoted(texts[place]))));
        connect(chip, &QPushButton::clicked, this, [this, condition = choice_.slice[place]] {
            emit edited([&](OverviewChoice& choice) { std::erase(choice.slice, condition); });
        });
        chips_->addWidget(chip);
    }
}

void ChoiceBar::fillFilterMenu(QMenu& menu) {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const Survey& survey = loader_.survey();
    for (const overview::Facet& facet : survey.log->facets) {
        QMenu* values = menu.addMenu(itemText(facet.title));
        values->setEnabled(!facet.values.empty());
        for (const std::string& value : facet.values) {
            const overview::Condition condition{facet.key, value};
            QAction* action = values->addAction(itemText(survey.log->nameOf(condition)), this, [this, condition] {
                emit edited([&](OverviewChoice& choice) {
                    if (std::erase(choice.slice, condition) == 0) {
                        choice.slice.push_back(condition);
                    }
                });
            });
            action->setCheckable(true);
            action->setChecked(std::ranges::count(choice_.slice, condition) > 0);
        }
    }
    const std::vector<overview::SavedFilter> filters = survey.log->nameable(survey.filters);
    if (filters.empty()) {
        return;
    }
    menu.addSeparator();
    for (const overview::SavedFilter& filter : filters) {
        menu.addAction(itemText(filter.name), this, [this, slice = filter.slice] {
            emit edited([&](OverviewChoice& choice) { choice.slice = slice; });
        });
    }
    QMenu* forget = menu.addMenu(tr("Delete a saved filter"));
    for (const overview::SavedFilter& filter : filters) {
        forget->addAction(itemText(filter.name), this, [this, name = filter.name] { loader_.saveFilter({name}); });
    }
}

void ChoiceBar::askFilterName() {
    askForName(this, tr("Name the filter; one of that name is replaced"), chipTexts_.join(", "),
               [this, slice = choice_.slice](const QString& name) { loader_.saveFilter({name.toStdString(), slice}); });
}

void ChoiceBar::pickArticle() {
    auto* picker = new ArticlePicker(tr("Search the split’s articles"), openWorkspace_.marks(), article_);
    connect(picker, &ArticlePicker::searched, this, [this, picker](const std::string& text) {
        const auto search = [text, log = loader_.survey().log](JobContext& job) {
            const Workspace& workspace = job.client.workspace();
            std::vector<int> offers(log ? log->categoryOf.size() : 0);
            for (const ArticleIndex article : log ? std::span(log->candidates) : std::span<const ArticleIndex>()) {
                ++offers[article];
            }
            std::vector<ArticleIndex> found = workspace.searchArticles(text, -1);
            std::erase_if(found, [&](ArticleIndex each) { return each >= std::ssize(offers) || offers[each] == 0; });
            std::ranges::sort(found, {},
                              [&](ArticleIndex each) { return std::pair(-offers[each], log->placeById[each]); });
            std::vector<ArticlePicker::Choice> choices;
            for (const ArticleIndex each :
                 std::span(found).first(std::min<std::size_t>(found.size(), ArticlePicker::limit))) {
                choices.push_back({workspace.article(each), viz::counted(offers[each], "offer")});
            }
            return choices;
        };
        openWorkspace_.explaining().ask(
            picker, search,
            [picker](const std::vector<ArticlePicker::Choice>& choices) { picker->setChoices(choices); },
            [picker](const QString& message) { picker->say(message); });
    });
    connect(picker, &ArticlePicker::chosen, this, [this](const std::string& article) {
        emit edited([&](OverviewChoice& choice) {
            if (choice.part == Part::Rules) {
                QuestionBar::addRule(choice, {Rule::Kind::Pin, {}, article, 1});
            } else {
                choice.article = article;
            }
        });
    });
    picker->open();
}

} // namespace newsglass::ui
