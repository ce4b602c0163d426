#include "ui/screens/overview/question_bar.h"

#include "core/analysis/editorial/changes.h"
#include "core/recommend/ruling.h"
#include "ui/screens/overview/editorial_page.h"
#include "ui/screens/overview/list_box.h"
#include "ui/views/shared/phrases.h"
#include "ui/views/shared/view_controls.h"
#include "ui/widgets/controls.h"
#include "viz/canvas/text.h"

#include <QLineEdit>
#include <QMenu>
#include <QSlider>

namespace newsglass::ui {
namespace {

using Part = OverviewChoice::Part;

constexpr int longestHeadline = 300;
constexpr int oldestHours = 168;

std::string keyOf(const QComboBox& box) {
    return box.currentData().toString().toStdString();
}

} // namespace

QuestionBar::QuestionBar()
    : top_(listBox(tr("List"), 90)),
      headline_(new QLineEdit),
      category_(listBox(tr("Try a category"), 170)),
      addRule_(button(tr("Add a rule"))),
      chips_(row(6)),
      amount_(inkSlider()),
      from_(listBox(tr("Before"), 190)),
      to_(listBox(tr("After"), 190)),
      earlier_(listBox(tr("Model before"), 180)) {
    headline_->setAccessibleName(tr("Try a headline"));
    headline_->setMaxLength(longestHeadline);
    headline_->setFixedWidth(380);
    amount_->setAccessibleName(tr("The last rule’s number"));
    amount_->setFixedWidth(140);
    amount_->setPageStep(1);
    auto* layout = row(8, {0, 8, 0, 0});
    for (QWidget* control : std::initializer_list<QWidget*>{top_, headline_, category_, from_, to_, earlier_}) {
        layout->addWidget(labelled(control->accessibleName(), control));
    }
    layout->addWidget(addRule_);
    layout->addLayout(chips_);
    layout->addWidget(amount_);
    layout->addStretch(1);
    setLayout(layout);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    markAsControl(*this);
    hide();

    connect(top_, &QComboBox::activated, this, [this] {
        emit edited([this](OverviewChoice& choice) { choice.rules.top = top_->currentData().toInt(); });
    });
    const auto rewrite = [this] {
        const std::string headline = headline_->text().trimmed().toStdString();
        if (headline != page_->settled.headline || keyOf(*category_) != page_->settled.category) {
            emit edited([&](OverviewChoice& choice) {
                choice.headline = headline;
                choice.category = keyOf(*category_);
            });
        }
    };
    connect(headline_, &QLineEdit::editingFinished, this, rewrite);
    connect(category_, &QComboBox::activated, this, rewrite);
    for (QComboBox* box : {from_, to_, earlier_}) {
        connect(box, &QComboBox::activated, this, [this] {
            emit edited([this](OverviewChoice& choice) {
                choice.from = keyOf(*from_);
                choice.to = keyOf(*to_);
                choice.earlier = keyOf(*earlier_) == page_->settled.focus ? "" : keyOf(*earlier_);
            });
        });
    }
    connect(amount_, &QSlider::valueChanged, this, [this](int amount) {
        emit edited([&](OverviewChoice& choice) {
            choice.rules.list = page_->settled.rules.list;
            choice.rules.list.back().amount = amount;
        });
    });
    QMenu* menu = addMenu(*addRule_);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillRuleMenu(*menu); });
}

void QuestionBar::addRule(OverviewChoice& choice, const Rule& rule) {
    std::erase_if(choice.rules.list, [&](const Rule& each) {
        return std::tie(each.kind, each.column, each.value) == std::tie(rule.kind, rule.column, rule.value);
    });
    choice.rules.list.push_back(rule);
}

void QuestionBar::reflect(std::shared_ptr<const Page> page) {
    page_ = std::move(page);
    const OverviewChoice& choice = page_->settled;
    setVisible(choice.isEditorial() && choice.part != Part::Parameters);
    for (QWidget* control : std::initializer_list<QWidget*>{headline_, category_}) {
        control->parentWidget()->setVisible(choice.part == Part::Reach);
    }
    for (const QComboBox* box : {from_, to_, earlier_}) {
        box->parentWidget()->setVisible(choice.part == Part::Changes);
    }
    Items lengths;
    for (const int length : std::set{1, 3, 5, 10, choice.rules.top}) {
        lengths.emplace_back(std::to_string(length), tr("Top %1").arg(length).toStdString());
    }
    fill(*top_, lengths, std::to_string(choice.rules.top));

    Items categories{{{}, tr("As it is").toStdString()}};
    for (const std::string& category : page_->basis->log().categories) {
        if (!category.empty()) {
            categories.emplace_back(category, categoryText(category).toStdString());
        }
    }
    fill(*category_, categories, choice.category);
    headline_->setPlaceholderText(page_->article);
    if (!headline_->hasFocus()) {
        headline_->setText(viz::fromUtf8(choice.headline));
    }
    showRules();
    showPeriods();
}

void QuestionBar::showRules() {
    const Rules& rules = page_->settled.rules;
    const bool shown = page_->settled.part == Part::Rules && !rules.list.empty();
    addRule_->setVisible(shown);
    amount_->setVisible(shown);
    while (const std::unique_ptr<QLayoutItem> item{chips_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    if (!shown) {
        return;
    }
    for (const Rule& rule : rules.list) {
        const QString text = viz::fromUtf8(ruleText(rule, page_->names));
        QPushButton* chip = button(
            viz::shortened(text, std::clamp(110 / static_cast<int>(rules.list.size()), 8, 40)) + "  ×", Look::Chip);
        chip->setChecked(true);
        chip->setAccessibleName(text);
        chip->setToolTip(viz::plainTooltip(tr("Remove: %1").arg(text)));
        connect(chip, &QPushButton::clicked, this,
                [this, rule] { emit edited([&](OverviewChoice& choice) { std::erase(choice.rules.list, rule); }); });
        chips_->addWidget(chip);
        chip->show();
    }
    if (const Rule& last = rules.list.back(); !amount_->isSliderDown()) {
        const QSignalBlocker quiet(amount_);
        amount_->setRange(last.kind == Rule::Kind::Cap ? 0 : 1,
                          std::max(last.amount, last.kind == Rule::Kind::MaxAge ? oldestHours : rules.top));
        amount_->setValue(last.amount);
    }
}

void QuestionBar::showPeriods() {
    constexpr std::size_t week = 7;
    const OverviewChoice& choice = page_->settled;
    std::vector<std::string> days = page_->basis->log().facet("day").values;
    std::erase_if(days, [](const std::string& day) { return !overview::Period::parse(day); });
    std::ranges::sort(days);
    Items periods{{std::string(OverviewChoice::wholeSplit), tr("All days").toStdString()}};
    for (std::size_t first = 0; days.size() >= 2 * week && first + week <= days.size(); first += week) {
        periods.emplace_back(overview::Period{days[first], days[first + week - 1]}.text(),
                             tr("Week from %1").arg(dayText(days[first])).toStdString());
    }
    for (const std::string& day : days) {
        periods.emplace_back(day, dayText(day).toStdString());
    }
    fill(*from_, periods, choice.from);
    fill(*to_, periods, choice.to);
    Items recommenders;
    for (const auto& results : page_->basis->survey.splitResults) {
        recommenders.emplace_back(results->recommenderId.key, results->recommenderId.title());
    }
    fill(*earlier_, recommenders, choice.earlier);
}

void QuestionBar::fillRuleMenu(QMenu& menu) {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const auto offer = [this](QMenu& within, const QString& text, const Rule& rule) {
        within.addAction(text, this,
                         [this, rule] { emit edited([&](OverviewChoice& choice) { addRule(choice, rule); }); });
    };
    const ValueNames& names = page_->basis->log().names;
    for (const auto& [kind, title] : {std::pair(Rule::Kind::Cap, tr("At most")), {Rule::Kind::Floor, tr("At least")}}) {
        QMenu* columns = menu.addMenu(title);
        for (const auto& [column, values] : page_->columns) {
            QMenu* ofColumn = columns->addMenu(itemText(column));
            for (const std::string& value : values) {
                offer(*ofColumn, itemText(names.nameOf(column, value)), {kind, column, value, 1});
            }
        }
    }
    offer(menu, tr("A limit on age"), {Rule::Kind::MaxAge, {}, {}, 24});
}

} // namespace newsglass::ui
