#include "ui/screens/data/names_dialog.h"

#include "core/data/naming.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QScrollArea>

namespace newsglass::ui {
namespace {

constexpr std::size_t mostRows = 200;
/// The fewest readers whose value is listed, since a rarer value could point to one of them.
constexpr std::int64_t leastReaders = 10;

bool isOfArticles(std::string_view field) {
    return field == categoryField || field == subcategoryField;
}

} // namespace

NamesDialog::NamesDialog(OpenWorkspace& openWorkspace, QWidget* parent)
    : QDialog(parent),
      openWorkspace_(openWorkspace),
      field_(new QComboBox),
      list_(new QScrollArea),
      problem_(problemLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Name coded values"));
    setObjectName("namesDialog");
    const DatasetSummary& dataset = *openWorkspace.dataset();
    field_->setAccessibleName(tr("Values to name"));
    field_->addItem(tr("Categories"), viz::fromUtf8(categoryField));
    if (dataset.counts.withSubcategory > 0) {
        field_->addItem(tr("Subcategories"), viz::fromUtf8(subcategoryField));
    }
    for (const std::string& column : dataset.extraColumns) {
        field_->addItem(viz::fromUtf8(column), viz::fromUtf8(column));
    }
    list_->setAccessibleName(tr("Values"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setWidgetResizable(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->viewport()->setAutoFillBackground(false);
    list_->setFocusPolicy(Qt::NoFocus);

    auto* table = button(tr("From a table…"));
    table->setToolTip(viz::plainTooltip(tr("A file with a column of codes and a column of names")));
    auto* choice = row(8);
    choice->addWidget(field_, 1);
    choice->addWidget(table);
    auto* cancel = button(tr("Cancel"));
    auto* apply = button(tr("Save the names"), Look::Primary);
    auto* buttons = row(8);
    buttons->addStretch(1);
    buttons->addWidget(cancel);
    buttons->addWidget(apply);
    auto* heading = column(4);
    heading->addWidget(new viz::Label(viz::Type::Sentence, &viz::Theme::ink, windowTitle()));
    heading->addWidget(paragraph(tr("Names show everywhere, also for logs that you add later. They change no score.")));
    auto* layout = column(14, {20, 18, 20, 18});
    layout->addLayout(heading);
    layout->addLayout(choice);
    layout->addWidget(list_, 1);
    layout->addWidget(problem_);
    layout->addLayout(buttons);
    setLayout(layout);
    apply->setDefault(true);
    resize(760, 600);

    connect(field_, &QComboBox::currentIndexChanged, this, &NamesDialog::loadValues);
    connect(table, &QPushButton::clicked, this, [this] {
        askForFile(this, FileKind::Log, tr("Choose a table of codes and names"), {},
                   [this](const std::filesystem::path& file) { loadTable(file); });
    });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(apply, &QPushButton::clicked, this, &NamesDialog::save);
    loadValues();
}

std::string NamesDialog::field() const {
    return field_->currentData().toString().toStdString();
}

void NamesDialog::showInList(QWidget* content) {
    list_->setWidget(content);
    content->setAutoFillBackground(false);
}

void NamesDialog::loadValues() {
    values_.clear();
    showInList(paragraph(tr("Reading the values…")));
    openWorkspace_.explaining().ask(
        list_, [field = field()](JobContext& job) { return store::codedValues(job.client.workspace(), field); },
        [this](std::vector<store::CodedValue> values) {
            values_ = std::move(values);
            if (!isOfArticles(field())) {
                std::erase_if(values_, [](const store::CodedValue& value) { return value.readers < leastReaders; });
            }
            showValues();
        },
        [this](const QString& message) { setProblem(*problem_, message); });
}

void NamesDialog::showValues() {
    const std::string chosen = field();
    const bool ofArticles = isOfArticles(chosen);
    auto* grid = new QGridLayout;
    grid->setContentsMargins(0, 0, 8, 0);
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(6);
    grid->setColumnStretch(3, 1);
    grid->addWidget(caption(tr("Code")), 0, 0);
    grid->addWidget(caption(tr("Name")), 0, 1);
    grid->addWidget(caption(ofArticles ? tr("Articles") : tr("Impressions")), 0, 2, Qt::AlignRight);
    grid->addWidget(caption(ofArticles ? tr("For example") : QString()), 0, 3);
    for (const store::CodedValue& value : std::span(values_).first(std::min(values_.size(), mostRows))) {
        const ValueNames::ByCode& typed = changes_.byField[chosen];
        const std::string stored = openWorkspace_.dataset()->names.nameOf(chosen, value.code);
        const QString code = viz::shortened(viz::fromUtf8(value.code), 24);
        auto* name = new QLineEdit(viz::fromUtf8(typed.contains(value.code) ? typed.at(value.code)
                                                 : stored == value.code     ? std::string()
                                                                            : stored));
        name->setAccessibleName(tr("Name of %1").arg(code));
        name->setPlaceholderText(code);
        name->setFixedWidth(180);
        connect(name, &QLineEdit::textEdited, this, [this, chosen, own = value.code](const QString& text) {
            changes_.byField[chosen][own] = text.simplified().toStdString();
            setProblem(*problem_, {});
        });
        auto* example = new viz::Label(viz::Type::Row, &viz::Theme::secondary, viz::fromUtf8(value.example));
        example->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        const int line = grid->rowCount();
        grid->addWidget(new viz::Label(viz::Type::Control, &viz::Theme::ink, code), line, 0);
        grid->addWidget(name, line, 1);
        grid->addWidget(new viz::Label(viz::Type::Row, &viz::Theme::ink, viz::grouped(value.count)), line, 2,
                        Qt::AlignRight);
        grid->addWidget(example, line, 3);
    }
    const QString rest = values_.size() > mostRows ? tr("These are the %1 commonest of %2. A table can name them all.")
                                                         .arg(viz::grouped(mostRows), viz::grouped(std::ssize(values_)))
                         : ofArticles ? QString()
                                      : tr("Values that fewer than ten readers hold are not listed.");
    grid->addWidget(caption(rest), grid->rowCount(), 0, 1, 4);
    grid->setRowStretch(grid->rowCount(), 1);
    auto* rows = new QWidget;
    rows->setLayout(grid);
    showInList(rows);
}

void NamesDialog::loadTable(const std::filesystem::path& file) {
    openWorkspace_.explaining().ask(
        field_,
        [file, field = field()](JobContext& job) { return readLookupTable(job.client.workspace(), field, file); },
        [this, field = field()](ValueNames::ByCode names) {
            names.merge(changes_.byField[field]);
            changes_.byField[field] = std::move(names);
            setProblem(*problem_, {});
            showValues();
        },
        [this](const QString& message) { setProblem(*problem_, message); });
}

void NamesDialog::save() {
    const auto work = [this, changes = changes_](JobContext& job) -> Delivery {
        nameValues(job.client.workspace(), changes);
        return [this] {
            openWorkspace_.refresh();
            accept();
        };
    };
    openWorkspace_.records().add(
        this, {.work = work, .failed = [this](const QString& message) { setProblem(*problem_, message); }});
}

} // namespace newsglass::ui
