#include "ui/screens/story/brief.h"

#include "viz/canvas/text.h"

#include <QRegularExpression>

namespace newsglass::ui {

Brief::Exhibit Brief::Exhibit::shortened(std::size_t rows) const {
    Exhibit copy = *this;
    if (table.rows.size() > rows) {
        copy.table.rows.resize(table.rows[rows - 1].cells.empty() ? rows - 1 : rows);
        const auto left = std::count_if(table.rows.begin() + std::ssize(copy.table.rows), table.rows.end(),
                                        [](const Table::Row& row) { return !row.cells.empty(); });
        copy.caption +=
            (caption.isEmpty() ? "" : ". ") + QObject::tr("Not shown: %1").arg(viz::counted(left, "more row"));
    }
    return copy;
}

void Brief::narrowTo(const QString& title) {
    if (const auto found = std::ranges::find(exhibits, title, &Exhibit::title); found != exhibits.end()) {
        exhibits = {Exhibit(*found)};
    }
}

void Brief::explainTerms(QStringList texts) {
    texts << answer << details;
    for (const Exhibit& exhibit : exhibits) {
        texts << exhibit.title << exhibit.caption;
        for (const Table::Column& column : exhibit.table.columns) {
            texts << column.title << column.hint;
        }
        for (const Table::Row& row : exhibit.table.rows) {
            texts << (row.mark ? QString() : row.label) << row.detail;
        }
    }
    for (const Remark& fact : facts) {
        texts << fact.text;
    }
    const QString all = texts.join('\n');
    QStringList meanings;
    for (const auto& [term, meaning] :
         {std::pair("[Ii]mpressions?", QObject::tr("An impression is one list of articles shown to one reader.")),
          {"[Cc]andidates?", QObject::tr("Candidates are the articles that the model could choose from.")},
          {"AUC",
           QObject::tr(
               "AUC is how often a clicked article is ranked above an unclicked one: 0.5 is chance and 1 is always.")},
          {"MRR|nDCG", QObject::tr("MRR and nDCG are nearer to 1 the higher the clicked articles are ranked.")},
          {"Gini",
           QObject::tr("Gini is 0 when all articles are recommended as often, and near 1 when a few get it all.")},
          {"Shapley", QObject::tr("A Shapley value is one reason’s fair share of a result.")},
          {"[Aa]dvantages?", QObject::tr("An advantage is how far an article’s score is above the others’.")},
          {"τ", QObject::tr("τ is 1 when two orders are the same, and 0 when they are unrelated.")},
          {"dev", QObject::tr("“dev” is the part of the log that is kept back from training, to test on.")},
          {"seeds?", QObject::tr("Another seed is the same model, trained again from another random start.")}}) {
        if (all.contains(QRegularExpression(QString("(?<![A-Za-z])(%1)(?![A-Za-z])").arg(term)))) {
            meanings << meaning;
        }
    }
    if (!meanings.isEmpty()) {
        facts.push_back({QObject::tr("Terms"), meanings.join(' ')});
    }
}

} // namespace newsglass::ui
