#include "ui/screens/data/plan_pane.h"

#include "core/data/amend.h"
#include "ui/screens/data/ledger_card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/widgets/card.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimeZone>

#include <numeric>

namespace newsglass::ui {
namespace {

using Topic = OpenQuestion::Topic;

constexpr std::size_t tablesShown = 20;

/// What a log is imported for, in the order of its list box.
enum Purpose { Adding, NewWorkspace };

struct Problem {
    QString text; ///< The message, without the command line's options.
    std::optional<Topic> topic;
};

Problem problemOf(const LogPlan& plan) try {
    if (plan.problem) {
        std::rethrow_exception(plan.problem);
    }
    return {};
} catch (const OpenQuestion& question) {
    return {viz::fromUtf8(question.cause()), question.topic};
} catch (const Error& error) {
    return {QString::fromUtf8(error.what())};
}

QString sentenceOf(const LogPlan& plan, const Problem& problem) {
    if (plan.tables.empty()) {
        return problem.topic ? PlanPane::tr("Can the log do without this file?")
                             : PlanPane::tr("This cannot be read as a click log.");
    }
    if (plan.format != LogFormat::Tables) {
        return PlanPane::tr("This log is laid out as %1’s.").arg(plan.format == LogFormat::Mind ? "MIND" : "EB-NeRD");
    }
    const auto namesOf = [&](FileUse use) {
        QStringList names;
        for (const TablePlan& table : plan.tables) {
            if (table.use == use || table.use == FileUse::ArticlesAndLog) {
                names.append(table.files.size() == 1 ? viz::fromUtf8(table.files[0])
                                                     : PlanPane::tr("%1 files").arg(table.files.size()));
            }
        }
        return names.join(PlanPane::tr(" and "));
    };
    const QString articles = namesOf(FileUse::Articles);
    const QString log = namesOf(FileUse::Log);
    if (log.isEmpty() || articles.isEmpty()) {
        return problem.text.isEmpty()
                   ? (log.isEmpty() ? PlanPane::tr("The articles are in %1.").arg(articles)
                                    : PlanPane::tr("The log is in %1, and its articles are the workspace’s.").arg(log))
               : log.isEmpty() ? PlanPane::tr("Which columns give the reader, the article and the time?")
               : problem.topic == Topic::Columns || problem.topic == Topic::Files
                   ? PlanPane::tr("Which columns give the articles’ ids and headlines?")
                   : PlanPane::tr("The log is in %1.").arg(log);
    }
    return articles == log ? PlanPane::tr("Both the articles and the log are in %1.").arg(log)
                           : PlanPane::tr("The articles are in %1, and the log is in %2.").arg(articles, log);
}

QString adviceOn(const Problem& problem) {
    static constexpr std::array advice{"Say below what the columns give.",
                                       "Say below which column marks clicks, and what its values mean.",
                                       "Say below how the files are used, or skip one.",
                                       "Choose below whether to strip them.",
                                       "If that is as it should be, tick the box below.",
                                       "Choose the order below."};
    return problem.topic ? " " + PlanPane::tr(advice.at(static_cast<std::size_t>(*problem.topic))) : QString();
}

QWidget* makeOutcomeCard(const LogPlan& plan) {
    auto* card = new viz::Card(PlanPane::tr("What would become of the rows"));
    QStringList notes;
    std::ranges::transform(plan.notes, std::back_inserter(notes),
                           [](const std::string& note) { return viz::fromUtf8(note); });
    auto* sides = row(24, {0, 0, 0, 6});
    sides->addWidget(makeLedgerLines(plan.ledger), 1, Qt::AlignTop);
    sides->addWidget(paragraph(notes.join("\n")), 2, Qt::AlignTop);
    card->body()->addLayout(sides);
    return card;
}

} // namespace

PlanPane::PlanPane(OpenWorkspace& openWorkspace)
    : openWorkspace_(openWorkspace),
      sentence_(new viz::Label(viz::Type::Sentence)),
      detail_(new viz::Label(viz::Type::Row, &viz::Theme::secondary)),
      problem_(problemLabel()),
      purpose_(new QComboBox),
      zone_(new QLineEdit),
      order_(new QComboBox),
      html_(new QComboBox),
      allowLeftOut_(new QCheckBox(tr("Go on all the same"))),
      tables_(new QScrollArea) {
    tables_->setAccessibleName(tr("The plan"));
    tables_->setFrameShape(QFrame::NoFrame);
    tables_->setWidgetResizable(true);

    auto* texts = column(4);
    for (auto* label : {sentence_, detail_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        texts->addWidget(label);
    }
    auto* heading = row(8);
    heading->addLayout(texts, 1);
    heading->addWidget(purpose_, 0, Qt::AlignTop);
    auto* layout = column(4);
    layout->addLayout(heading);
    layout->addWidget(problem_);
    layout->addLayout(makeControls());
    layout->addWidget(tables_, 1);
    setLayout(layout);

    pause_.setSingleShot(true);
    pause_.setInterval(250);
    connect(&pause_, &QTimer::timeout, this, [this] { load(shown_ ? PlanDepth::EveryRow : PlanDepth::FirstRows); });
    connect(&cards_, &PlanCards::corrected, this, &PlanPane::replan);
}

QLayout* PlanPane::makeControls() {
    QStringList zones;
    for (const QByteArray& id : QTimeZone::availableTimeZoneIds()) {
        zones.append(id);
    }
    zone_->setAccessibleName(tr("Time zone"));
    zone_->setFixedWidth(180);
    zone_->setCompleter(new QCompleter(zones, zone_));
    zone_->completer()->setFilterMode(Qt::MatchContains);
    zone_->completer()->setCaseSensitivity(Qt::CaseInsensitive);
    purpose_->setAccessibleName(tr("Plan for"));
    purpose_->addItems({tr("Plan for adding to this workspace"), tr("Plan for a new workspace")});
    order_->setAccessibleName(tr("Date order"));
    order_->addItems({tr("03/04: as other dates show"), tr("03/04: day first"), tr("03/04: month first")});
    html_->setAccessibleName(tr("HTML"));
    html_->addItems({tr("Strip HTML"), tr("Keep HTML")});
    html_->setPlaceholderText(tr("HTML: choose…"));

    connect(zone_, &QLineEdit::editingFinished, this, [this] {
        if (zone_->isModified()) {
            zone_->setModified(false);
            replan();
        }
    });
    connect(allowLeftOut_, &QCheckBox::toggled, this, &PlanPane::replan);
    for (QComboBox* box : {purpose_, order_, html_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &PlanPane::replan);
    }
    auto* controls = row(8, {0, 6, 0, 6});
    controls->addWidget(new viz::Label(viz::Type::Row, &viz::Theme::secondary, tr("Time zone of the log")));
    for (QWidget* control : std::initializer_list<QWidget*>{zone_, order_, html_, allowLeftOut_}) {
        controls->addWidget(control);
    }
    controls->addStretch();
    return controls;
}

void PlanPane::setLog(const std::filesystem::path& log) {
    const auto& dataset = openWorkspace_.dataset();
    log_ = log;
    shown_ = false;
    cards_.clear();
    purpose_->setVisible(dataset.has_value());
    purpose_->setCurrentIndex(dataset && !dataset->synthetic ? Adding : NewWorkspace);
    zone_->setPlaceholderText("UTC");
    order_->setCurrentIndex(0);
    html_->setCurrentIndex(-1);
    html_->hide();
    allowLeftOut_->setChecked(false);
    allowLeftOut_->hide();
    delete tables_->takeWidget();
    replan();
    sentence_->setText(tr("Reading the first rows…"));
    detail_->setText(fromPath(log));
    setProblem(*problem_, {});
}

LogOptions PlanPane::options() const {
    constexpr std::array<std::optional<DateOrder>, 3> orders{std::nullopt, DateOrder::DayFirst, DateOrder::MonthFirst};
    LogOptions options = cards_.corrections();
    options.zone = zone_->text().trimmed().toStdString();
    options.dateOrder = orders.at(order_->currentIndex());
    options.allowLeftOut = allowLeftOut_->isChecked();
    if (html_->currentIndex() >= 0) {
        options.html = html_->currentIndex() == 0 ? Html::Strip : Html::Keep;
    }
    return options;
}

void PlanPane::stopChecking() {
    pause_.stop();
    openWorkspace_.files().retire(this);
}

void PlanPane::replan() {
    stopChecking();
    detail_->setText(tr("Checking every row…"));
    if (!log_.empty()) {
        pause_.start();
    }
}

void PlanPane::load(PlanDepth depth) {
    const bool adding = purpose_->currentIndex() == Adding;
    openWorkspace_.files().ask(
        this,
        [=, log = log_, chosen = options(), file = openWorkspace_.file()](JobContext& job) {
            return adding ? planAddition(file, log, chosen, depth, job.progress)
                          : planLog(log, chosen, depth, job.progress);
        },
        [this, depth](const LogPlan& plan) {
            show(plan, depth);
            if (depth == PlanDepth::FirstRows && !plan.problem) {
                load(PlanDepth::EveryRow);
            }
        },
        [this](const QString& message) { setProblem(*problem_, message); });
}

void PlanPane::show(const LogPlan& plan, PlanDepth depth) {
    const Problem problem = problemOf(plan);
    shown_ = true;
    sentence_->setText(sentenceOf(plan, problem));
    detail_->setText(plan.problem                    ? tr("An import would stop here.")
                     : depth == PlanDepth::FirstRows ? tr("Checking every row…")
                                                     : tr("Every row has been checked. Nothing is imported yet."));
    // The folder is in the field beside it.
    setProblem(*problem_, QString(problem.text).remove(fromPath(log_ / "")) + adviceOn(problem));
    zone_->setPlaceholderText(plan.recipe.zone.empty() ? "UTC" : viz::fromUtf8(plan.recipe.zone));
    order_->setVisible(plan.format == LogFormat::Tables);
    html_->setVisible(problem.topic == Topic::Html || html_->currentIndex() >= 0);
    allowLeftOut_->setVisible(problem.topic == Topic::LeftOut || allowLeftOut_->isChecked());
    showCards(plan, problem.text);
}

void PlanPane::showCards(const LogPlan& plan, const QString& problem) {
    const QString focused =
        focusWidget() && tables_->isAncestorOf(focusWidget()) ? focusWidget()->accessibleName() : QString();
    const int scrolled = tables_->verticalScrollBar()->value();
    auto* cards = column(viz::metric::cardGap);
    if (plan.counted) {
        cards->addWidget(makeOutcomeCard(plan));
    }
    // The log first, as it has most to check.
    std::vector<std::size_t> order(plan.tables.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t table) {
        const FileUse use = plan.tables[table].use;
        return std::tuple(use != FileUse::Log && use != FileUse::ArticlesAndLog, use == FileUse::Unused, table);
    });
    for (const std::size_t table : std::span(order).first(std::min(order.size(), tablesShown))) {
        cards->addWidget(cards_.makeTableCard(plan, table));
    }
    if (QWidget* files = cards_.makeFilesCard(plan, problem)) {
        cards->addWidget(files);
    }
    cards->addStretch();
    auto* content = new QWidget;
    content->setLayout(cards);
    tables_->setWidget(content);
    tables_->verticalScrollBar()->setValue(scrolled);
    for (auto* control : focused.isEmpty() ? QList<QWidget*>() : content->findChildren<QWidget*>()) {
        if (control->accessibleName() == focused) {
            control->setFocus();
        }
    }
}

} // namespace newsglass::ui
