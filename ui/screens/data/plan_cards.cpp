#include "ui/screens/data/plan_cards.h"

#include "ui/widgets/controls.h"
#include "viz/canvas/text.h"
#include "viz/widgets/card.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QWheelEvent>

#include <set>

namespace newsglass::ui {
namespace {

constexpr std::size_t linesShown = 100;
constexpr int nameWidth = 180;
constexpr int boxWidth = 190;

/// The entries of a role's box that are no roles.
enum Roleless { ByThePlan = -1, Kept = -2, NotKept = -3 };

/// A list box that ignores the wheel, since scrolling past it must not change the plan.
class SteadyBox : public QComboBox {
public:
    explicit SteadyBox(const QString& name) {
        setAccessibleName(name);
        setFixedWidth(boxWidth);
        setMaxVisibleItems(30);
    }

private:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QString roleText(ColumnRole role) {
    static constexpr std::array<const char*, roleCount> texts{"Article’s id",
                                                              "Headline",
                                                              "Abstract",
                                                              "Body",
                                                              "Category",
                                                              "Subcategory",
                                                              "Entities",
                                                              "URL",
                                                              "Time published",
                                                              "Reader",
                                                              "Article",
                                                              "Time",
                                                              "Date of that time",
                                                              "Impression",
                                                              "Clicked or not",
                                                              "Served position",
                                                              "Declared interests",
                                                              "History",
                                                              "Articles shown",
                                                              "Articles clicked",
                                                              "Split"};
    return PlanCards::tr(texts.at(static_cast<std::size_t>(role)));
}

QString useText(FileUse use) {
    static constexpr std::array texts{"Not used",         "Skipped",          "Articles",  "Log",
                                      "Articles and log", "Served positions", "Histories", "Bodies"};
    return PlanCards::tr(texts.at(static_cast<std::size_t>(use)));
}

QString nameOf(const TablePlan& table) {
    return viz::fromUtf8(table.files.front());
}

bool isLog(const TablePlan& table) {
    return table.use == FileUse::Log || table.use == FileUse::ArticlesAndLog;
}

QGridLayout* makeGrid(const QStringList& headings) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(6);
    grid->setColumnStretch(2, 1);
    for (int place = 0; place < headings.size(); ++place) {
        grid->addWidget(caption(headings[place]), 0, place);
    }
    return grid;
}

void addLine(QGridLayout& grid, const QString& name, QWidget* control, const QString& detail, int width = nameWidth) {
    auto* first = new viz::Label(viz::Type::Control, &viz::Theme::ink, name);
    first->setFixedWidth(width);
    auto* last = new viz::Label(viz::Type::Row, &viz::Theme::secondary, detail);
    last->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const int line = grid.rowCount();
    grid.addWidget(first, line, 0);
    grid.addWidget(last, line, 2);
    if (control != nullptr) {
        grid.addWidget(control, line, 1);
    }
}

QString detailOf(const TablePlan::Column& column) {
    QStringList values;
    if (column.fate == ColumnFate::Identifies || column.fate == ColumnFate::TooManyValues ||
        column.fate == ColumnFate::Varies) {
        const QString fate = viz::fromUtf8(fateName(column.fate));
        values.append(fate.left(1).toUpper() + fate.mid(1));
    }
    for (const std::string& value : column.values) {
        const QString text = viz::fromUtf8(value).simplified();
        values.append(text.isEmpty() ? "–" : text.size() > 80 ? text.left(79) + "…" : text);
    }
    return values.join("   ·   ");
}

/// Puts the text in `chosen`, if that is not null, and takes it out of the other lists.
void moveTo(const std::string& text, std::vector<std::string>* chosen,
            std::initializer_list<std::vector<std::string>*> lists) {
    for (std::vector<std::string>* list : lists) {
        std::erase(*list, text);
    }
    if (chosen != nullptr) {
        chosen->push_back(text);
    }
}

/// A pattern that matches this name alone.
std::string literalPattern(const std::string& name) {
    std::string pattern;
    for (const char c : name) {
        pattern.append(std::string_view("*?[\\").find(c) == std::string_view::npos ? "" : "\\") += c;
    }
    return pattern;
}

} // namespace

QWidget* PlanCards::makeTableCard(const LogPlan& plan, std::size_t table) {
    const TablePlan& shown = plan.tables[table];
    const TableChoice* planned = plan.format == LogFormat::Tables ? &plan.recipe.tables.at(table) : nullptr;
    const qlonglong more = std::ssize(shown.files) - 1;
    auto* card = new viz::Card(more == 0 ? nameOf(shown) : nameOf(shown) + tr(" and %1 more").arg(more),
                               planned != nullptr ? QString() : useText(shown.use));
    if (planned != nullptr) {
        card->addLegend(makeUseBox(shown, *planned));
    }
    if (!shown.labels.empty()) {
        card->body()->addLayout(makeLabels(shown));
        card->body()->addSpacing(10);
    }
    QGridLayout* grid = makeGrid({tr("Column"), planned != nullptr ? tr("Gives") : QString(), tr("First rows")});
    for (const TablePlan::Column& column :
         std::span(shown.columns).first(std::min(shown.columns.size(), 2 * linesShown))) {
        if (!column.name.empty()) {
            addLine(*grid, viz::fromUtf8(column.name),
                    planned != nullptr ? makeRoleBox(shown, column, *planned) : nullptr, detailOf(column));
        }
    }
    card->body()->addLayout(grid);
    card->body()->addSpacing(4);
    return card;
}

TableChoice& PlanCards::choiceFor(const TableChoice& planned) {
    const auto own = std::ranges::find_if(corrections_.tables, [&](const TableChoice& choice) {
        return choice.name == planned.name && choice.columns == planned.columns;
    });
    return own != corrections_.tables.end()
               ? *own
               : corrections_.tables.emplace_back(planned.name, planned.columns, std::nullopt, planned.roles);
}

QComboBox* PlanCards::makeUseBox(const TablePlan& table, const TableChoice& planned) {
    auto* box = new SteadyBox(tr("Use of %1").arg(nameOf(table)));
    for (const FileUse use :
         {FileUse::Articles, FileUse::Log, FileUse::ArticlesAndLog, FileUse::Positions, FileUse::Unused}) {
        box->addItem(useText(use), static_cast<int>(use));
    }
    // A table that still lacks a column is not yet used as the user said, but goes on showing that.
    const auto said = std::ranges::find(corrections_.tables, planned.columns, &TableChoice::columns);
    const bool waits = said != corrections_.tables.end() && said->name == planned.name && said->use;
    box->setCurrentIndex(box->findData(static_cast<int>(waits ? *said->use : table.use)));
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, planned] {
        choiceFor(planned).use = static_cast<FileUse>(box->currentData().toInt());
        emit corrected();
    });
    return box;
}

QLayout* PlanCards::makeLabels(const TablePlan& table) {
    const auto column = std::ranges::find_if(table.columns, [](const TablePlan::Column& one) {
        return std::ranges::count(one.roles, ColumnRole::Clicked) > 0;
    });
    const bool named = column == table.columns.end();
    QGridLayout* grid =
        makeGrid({named ? tr("No column marks clicks") : tr("Value of %1").arg(viz::fromUtf8(column->name)),
                  tr("Means"), tr("Rows")});
    for (const TablePlan::Label& label : std::span(table.labels).first(std::min(table.labels.size(), linesShown))) {
        const QString name = named ? tr("Every row") : viz::fromUtf8(label.value);
        auto* box = new SteadyBox(tr("Meaning of %1 in %2").arg(name, nameOf(table)));
        box->addItems(
            {tr("A click"), tr("Shown, not clicked"), tr("Leave out")}); // In the order of Meaning, after Open.
        box->setPlaceholderText(tr("Choose…"));
        box->setCurrentIndex(static_cast<int>(label.meaning) - 1);
        connect(box, &QComboBox::currentIndexChanged, this,
                [this, labels = table.labels, changed = label.value](int index) {
                    const std::array lists{&corrections_.clicks, &corrections_.shown, &corrections_.ignored};
                    // To name one value as a click would otherwise say that the rest are none.
                    for (const TablePlan::Label& one : labels) {
                        if (one.value == changed || one.meaning == Meaning::Click) {
                            moveTo(one.value, one.value == changed ? lists.at(index) : lists[0],
                                   {lists[0], lists[1], lists[2]});
                        }
                    }
                    emit corrected();
                });
        addLine(*grid, name, box, QLocale(QLocale::English).toString(qlonglong{label.rows}));
    }
    return grid;
}

QComboBox* PlanCards::makeRoleBox(const TablePlan& table, const TablePlan::Column& column, const TableChoice& planned) {
    auto* box = new SteadyBox(tr("%1 in %2").arg(viz::fromUtf8(column.name), nameOf(table)));
    box->addItem(isLog(table) ? tr("Other column") : tr("Nothing"), ByThePlan);
    if (isLog(table)) {
        box->addItem(tr("Other column, kept"), Kept);
        box->addItem(tr("Other column, not kept"), NotKept);
    }
    for (int role = 0; role < roleCount; ++role) {
        box->addItem(roleText(static_cast<ColumnRole>(role)), role);
    }
    const int roleless = column.fate == ColumnFate::Unread || !isLog(table) ? ByThePlan
                         : column.fate == ColumnFate::Kept                  ? Kept
                                                                            : NotKept;
    box->setCurrentIndex(box->findData(column.roles.empty() ? roleless : static_cast<int>(column.roles.back())));
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, box, planned, name = column.name, former = column.roles] {
                const int chosen = box->currentData().toInt();
                std::vector<ColumnChoice>& roles = choiceFor(planned).roles;
                const auto choose = [&](const ColumnChoice& choice) {
                    std::erase_if(roles, [&](const ColumnChoice& other) { return other.role == choice.role; });
                    roles.push_back(choice);
                };
                std::erase_if(roles, [&](const ColumnChoice& other) { return other.column == name; });
                for (const ColumnRole role : former) {
                    if (std::ranges::count(roles, role, &ColumnChoice::role) == 0) {
                        choose({role, ""});
                    }
                }
                if (chosen >= 0) {
                    choose({static_cast<ColumnRole>(chosen), name});
                }
                moveTo(name,
                       chosen == Kept      ? &corrections_.keep
                       : chosen == NotKept ? &corrections_.drop
                                           : nullptr,
                       {&corrections_.keep, &corrections_.drop});
                emit corrected();
            });
    return box;
}

QWidget* PlanCards::makeFilesCard(const LogPlan& plan, const QString& problem) {
    std::set<std::string> inTables;
    for (const TablePlan& table : plan.tables) {
        inTables.insert(table.files.begin(), table.files.end());
    }
    std::vector<Ledger::File> files;
    std::ranges::copy_if(plan.ledger.files, std::back_inserter(files),
                         [&](const Ledger::File& file) { return !inTables.contains(file.path); });
    if (files.empty()) {
        return nullptr;
    }
    std::ranges::sort(files, {}, [&](const Ledger::File& file) {
        return std::pair(!problem.contains(viz::fromUtf8(file.path)), file.path);
    });
    QGridLayout* grid = makeGrid({});
    for (const Ledger::File& file : std::span(files).first(std::min(files.size(), linesShown))) {
        auto* skip = new QCheckBox(tr("Skip"));
        skip->setAccessibleName(tr("Skip %1").arg(viz::fromUtf8(file.path)));
        skip->setChecked(file.use == FileUse::Skipped);
        // What the recipe skips, it skips for good.
        skip->setEnabled(!skip->isChecked() || std::ranges::count(corrections_.skip, literalPattern(file.path)) > 0);
        connect(skip, &QCheckBox::toggled, this, [this, pattern = literalPattern(file.path)](bool skipped) {
            moveTo(pattern, skipped ? &corrections_.skip : nullptr, {&corrections_.skip});
            emit corrected();
        });
        addLine(*grid, viz::fromUtf8(file.path), skip,
                file.isUsed()         ? useText(file.use)
                : file.reason.empty() ? QString()
                                      : tr("Not used: ") + viz::fromUtf8(file.reason),
                2 * nameWidth);
    }
    auto* card = new viz::Card(plan.tables.empty() ? tr("Files") : tr("Other files"),
                               files.size() > linesShown ? tr("The first %1 of %2").arg(linesShown).arg(files.size())
                                                         : QString());
    card->body()->addLayout(grid);
    card->body()->addSpacing(4);
    return card;
}

} // namespace newsglass::ui
