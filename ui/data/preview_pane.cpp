#include "ui/data/preview_pane.h"

#include "ui/widgets/controls.h"
#include "ui/wording.h"
#include "viz/card.h"
#include "viz/text.h"

#include <QComboBox>
#include <QCompleter>
#include <QGridLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimeZone>
#include <QWheelEvent>

namespace newsglass::ui {
namespace {

constexpr std::size_t tablesShown = 12;
constexpr std::size_t columnsShown = 100;

/// Scrolling past it must not change a column's role.
class SteadyBox : public QComboBox {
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
    return PreviewPane::tr(texts.at(static_cast<std::size_t>(role)));
}

QString sentenceOf(const LogPreview& preview) {
    if (preview.format != LogFormat::Tables) {
        return PreviewPane::tr("This log is laid out as %1’s.")
            .arg(preview.format == LogFormat::Mind ? "MIND" : "EB-NeRD");
    }
    const auto articles = std::ranges::find_if(preview.tables, &TablePreview::articles);
    const auto log = std::ranges::find_if(preview.tables, &TablePreview::log);
    if (log == preview.tables.end()) {
        return PreviewPane::tr("Which columns give the reader, the article and the time?");
    }
    if (articles == preview.tables.end()) {
        return PreviewPane::tr("Which columns give the articles’ ids and headlines?");
    }
    return articles == log ? PreviewPane::tr("%1 holds both the articles and the log.").arg(viz::fromUtf8(log->file))
                           : PreviewPane::tr("%1 holds the articles, and %2 the log.")
                                 .arg(viz::fromUtf8(articles->file), viz::fromUtf8(log->file));
}

} // namespace

PreviewPane::PreviewPane(Workbench& workbench)
    : workbench_(workbench),
      sentence_(new viz::Label(viz::Type::Sentence)),
      detail_(new viz::Label(viz::Type::Row, &viz::Theme::secondary)),
      problem_(problemLabel()),
      zone_(new QLineEdit),
      order_(new QComboBox),
      tables_(new QScrollArea) {
    QStringList zones;
    for (const QByteArray& id : QTimeZone::availableTimeZoneIds()) {
        zones.append(id);
    }
    zone_->setAccessibleName(tr("Time zone"));
    zone_->setPlaceholderText("UTC");
    zone_->setFixedWidth(200);
    zone_->setCompleter(new QCompleter(zones, zone_));
    zone_->completer()->setFilterMode(Qt::MatchContains);
    zone_->completer()->setCaseSensitivity(Qt::CaseInsensitive);
    order_->setAccessibleName(tr("Date order"));
    order_->addItems({tr("03/04: as other dates show"), tr("03/04: day first"), tr("03/04: month first")});
    tables_->setAccessibleName(tr("Preview of the tables"));
    tables_->setFrameShape(QFrame::NoFrame);
    tables_->setWidgetResizable(true);

    auto* times = row(8, {0, 6, 0, 6});
    times->addWidget(new viz::Label(viz::Type::Row, &viz::Theme::secondary, tr("Times that state no zone are in")));
    times->addWidget(zone_);
    times->addWidget(order_);
    times->addStretch();
    auto* layout = column(4);
    for (auto* label : {sentence_, detail_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(label);
    }
    layout->addWidget(problem_);
    layout->addLayout(times);
    layout->addWidget(tables_, 1);
    setLayout(layout);

    pause_.setSingleShot(true);
    pause_.setInterval(250);
    connect(&pause_, &QTimer::timeout, this, &PreviewPane::load);
}

void PreviewPane::setLog(const std::filesystem::path& log) {
    log_ = log;
    choices_.clear();
    order_->setCurrentIndex(0);
    workbench_.files().retire(this);
    sentence_->setText(tr("Reading the first rows…"));
    detail_->setText(fromPath(log));
    setProblem(*problem_, {});
    delete tables_->takeWidget();
    log.empty() ? pause_.stop() : pause_.start();
}

LogOptions PreviewPane::options() const {
    constexpr std::array<std::optional<DateOrder>, 3> orders{std::nullopt, DateOrder::DayFirst, DateOrder::MonthFirst};
    return {choices_, zone_->text().trimmed().toStdString(), orders.at(order_->currentIndex())};
}

void PreviewPane::load() {
    workbench_.files().ask(
        this, [log = log_, choices = choices_](JobContext& job) { return previewLog(log, {choices}, job.progress); },
        [this](const LogPreview& preview) { show(preview); },
        [this](const QString& message) {
            sentence_->setText(tr("This cannot be read as a click log."));
            setProblem(*problem_, message);
        });
}

void PreviewPane::show(const LogPreview& preview) {
    const bool mappable = preview.format == LogFormat::Tables;
    sentence_->setText(sentenceOf(preview));
    detail_->setText(mappable
                         ? tr("Check what each column gives. The log’s other columns are kept; the articles’ are not.")
                         : tr("Its columns are known, so there is nothing to choose."));
    // The sentence already asks for what is lacking, and without the command line's flags.
    setProblem(*problem_, preview.tables.empty() ? viz::fromUtf8(preview.problem) : QString());
    order_->setVisible(mappable);

    const QString focused = focusWidget() ? focusWidget()->accessibleName() : QString();
    const int scrolled = tables_->verticalScrollBar()->value();
    auto* cards = column(viz::metric::cardGap);
    for (const TablePreview& table : std::span(preview.tables).first(std::min(preview.tables.size(), tablesShown))) {
        cards->addWidget(makeCard(table, mappable));
    }
    cards->addStretch();
    auto* content = new QWidget;
    content->setLayout(cards);
    tables_->setWidget(content);
    tables_->verticalScrollBar()->setValue(scrolled);
    for (auto* box : content->findChildren<QComboBox*>()) {
        if (box->accessibleName() == focused) {
            box->setFocus();
        }
    }
}

QWidget* PreviewPane::makeCard(const TablePreview& table, bool mappable) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(6);
    grid->setColumnStretch(2, 1);
    grid->addWidget(caption(tr("Column")), 0, 0);
    grid->addWidget(caption(mappable ? tr("Gives") : QString()), 0, 1);
    grid->addWidget(caption(tr("First rows")), 0, 2);
    for (const TablePreview::Column& shown :
         std::span(table.columns).first(std::min(table.columns.size(), columnsShown))) {
        QStringList values;
        for (const std::string& value : shown.values) {
            const QString text = viz::fromUtf8(value).simplified();
            values.append(text.isEmpty() ? "–" : text.size() > 80 ? text.left(79) + "…" : text);
        }
        auto* name = new viz::Label(viz::Type::Control, &viz::Theme::ink, viz::fromUtf8(shown.name));
        name->setFixedWidth(160);
        auto* first = new viz::Label(viz::Type::Row, &viz::Theme::secondary, values.join("   ·   "));
        first->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        const int line = grid->rowCount();
        grid->addWidget(name, line, 0);
        grid->addWidget(first, line, 2);
        if (mappable && !shown.name.empty()) {
            grid->addWidget(makeRoleBox(table, shown), line, 1);
        }
    }
    auto* card = new viz::Card(viz::fromUtf8(table.file), table.articles && table.log ? tr("Articles and log")
                                                          : table.articles            ? tr("Articles")
                                                          : table.log                 ? tr("Log")
                                                                                      : tr("Not used as it stands"));
    card->body()->addLayout(grid);
    card->body()->addSpacing(4);
    return card;
}

QComboBox* PreviewPane::makeRoleBox(const TablePreview& table, const TablePreview::Column& shown) {
    auto* box = new SteadyBox;
    box->setAccessibleName(tr("%1 in %2").arg(viz::fromUtf8(shown.name), viz::fromUtf8(table.file)));
    box->addItem(table.log ? tr("Other column") : tr("Nothing"), -1);
    for (int role = 0; role < roleCount; ++role) {
        box->addItem(roleText(static_cast<ColumnRole>(role)), role);
    }
    box->setMaxVisibleItems(box->count());
    box->setCurrentIndex(shown.roles.empty() ? 0 : box->findData(static_cast<int>(shown.roles.back())));
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, name = shown.name, former = shown.roles] {
        const auto choose = [this](const ColumnChoice& choice) {
            std::erase_if(choices_, [&](const ColumnChoice& other) { return other.role == choice.role; });
            choices_.push_back(choice);
        };
        for (const ColumnRole role : former) {
            choose({role, ""});
        }
        std::erase_if(choices_, [&](const ColumnChoice& other) { return other.column == name; });
        if (const int role = box->currentData().toInt(); role >= 0) {
            choose({static_cast<ColumnRole>(role), name});
        }
        pause_.start();
    });
    return box;
}

} // namespace newsglass::ui
