#include "ui/screens/data/ledger_card.h"

#include "core/store/import_store.h"
#include "ui/widgets/controls.h"
#include "viz/canvas/text.h"
#include "viz/widgets/card.h"

#include <QGridLayout>

namespace newsglass::ui {
namespace {

QString tr(const char* text) {
    return QCoreApplication::translate("Ledger", text);
}

QString unusedFiles(const Ledger& ledger) {
    constexpr std::size_t named = 5;
    QStringList names;
    for (const Ledger::File& file : std::span(ledger.files).first(std::min(ledger.files.size(), named))) {
        names.append(viz::fromUtf8(file.path + " (" + file.reason + ")"));
    }
    return tr("Files not used: ") + names.join(", ") + (ledger.files.size() > named ? tr(" and more.") : ".");
}

} // namespace

QWidget* makeLedgerLines(const Ledger& ledger) {
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    const auto add = [grid](std::int64_t rows, const QString& text, viz::Type type = viz::Type::Row) {
        const int line = grid->rowCount();
        auto* words = new viz::Label(type, type == viz::Type::Row ? &viz::Theme::secondary : &viz::Theme::ink, text);
        words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(new viz::Label(type, &viz::Theme::ink, QLocale(QLocale::English).toString(qlonglong{rows})),
                        line, 0, Qt::AlignRight);
        grid->addWidget(words, line, 1);
    };
    add(ledger.rows, tr("rows in the log"), viz::Type::Control);
    add(ledger.shown, tr("that only show articles"));
    add(ledger.clicks, tr("with a click"));
    if (ledger.historyOnly > 0) {
        add(ledger.historyOnly, tr("clicks that count in histories only"));
    }
    for (const auto& [reason, rows] : ledger.leftOut) {
        add(rows, tr("left out: ") + viz::fromUtf8(reasonName(reason)));
    }
    auto* lines = new QWidget;
    lines->setLayout(grid);
    return lines;
}

QWidget* makeLatestImportCard(OpenWorkspace& openWorkspace, QWidget* parent) {
    auto* card = new viz::Card(tr("The latest import"), {}, parent);
    card->hide();
    const auto show = [card](const std::optional<Ledger>& ledger) {
        delete card->findChild<QWidget*>("ledger");
        card->setVisible(ledger.has_value());
        if (ledger) {
            auto* layout = column(6, {0, 0, 0, 6});
            layout->addWidget(makeLedgerLines(*ledger));
            if (!ledger->files.empty()) {
                layout->addWidget(paragraph(unusedFiles(*ledger)));
            }
            auto* content = new QWidget;
            content->setObjectName("ledger");
            content->setLayout(layout);
            card->addContent(content, 0);
        }
    };
    const auto load = [&openWorkspace, card, show] {
        openWorkspace.files().ask(
            card, [](JobContext& job) { return store::latestLedger(job.client.workspace()); }, show,
            [card](const QString& /*message*/) { card->hide(); });
    };
    QObject::connect(&openWorkspace, &OpenWorkspace::datasetChanged, card, load);
    if (openWorkspace.dataset()) {
        load();
    }
    return card;
}

} // namespace newsglass::ui
