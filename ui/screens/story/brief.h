#pragma once

#include "ui/export/csv_writer.h"
#include "viz/charts/figure_table.h"

namespace newsglass::ui {

/// A page for an editor, as plain values: a question, its answer in words, and tables to show for it.
struct Brief {
    using Table = viz::FigureTable;

    struct Exhibit {
        QString title;
        QString caption;
        Table::Data table;
        QString emptyText;

        /// A copy with at most this many rows, whose caption says if any were left out.
        Exhibit shortened(std::size_t rows) const;
    };

    QString question;
    QString answer;
    QString details;
    std::vector<Exhibit> exhibits;
    std::vector<Remark> facts; ///< How sure it is, and whose model it describes.
    QString footnote;          ///< The methods and the source.

    /// Keeps only the exhibit with this title, if there is one.
    void narrowTo(const QString& title);
    /// Adds a fact that explains the terms of the trade that the page uses outside its footnote, if any.
    /// `texts` are those of a figure that goes with it.
    void explainTerms(QStringList texts = {});
};

} // namespace newsglass::ui
