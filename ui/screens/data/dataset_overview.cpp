#include "ui/screens/data/dataset_overview.h"

#include "core/data/data_health.h"
#include "ui/screens/data/category_bars.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/widgets/card.h"

#include <QGridLayout>

namespace newsglass::ui {
namespace {

QString tr(const char* text) {
    return QObject::tr(text);
}

QString shareOf(std::int64_t part, std::int64_t whole) {
    return viz::percent(static_cast<double>(part) / static_cast<double>(std::max<std::int64_t>(1, whole)));
}

QWidget* figureCard(const QString& figure, const QString& meaning) {
    auto* card = new viz::Card;
    card->setAccessibleName(figure + ' ' + meaning);
    card->body()->setSpacing(0);
    card->addContent(new viz::Label(viz::Type::TitleWord, &viz::Theme::ink, figure), 0);
    card->addContent(caption(meaning), 0);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return card;
}

QWidget* splitsCard(const DatasetSummary& dataset) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(20);
    grid->setVerticalSpacing(8);
    grid->setColumnStretch(3, 1);
    const auto addRow = [grid](int line, const QStringList& cells) {
        for (int place = 0; place < cells.size(); ++place) {
            const auto type = place == 0 ? viz::Type::Control : viz::Type::Row;
            auto* cell = line == 0 ? caption(cells[place]) : new viz::Label(type, &viz::Theme::ink, cells[place]);
            grid->addWidget(cell, line, place, place == 1 || place == 2 ? Qt::AlignRight : Qt::Alignment());
        }
    };
    addRow(0, {tr("Split"), tr("Impressions"), tr("Clicks"), tr("Days (%1)").arg(zoneText(dataset.zone))});
    for (const SplitSummary& split : dataset.splits) {
        const auto first = dayText(split.first, dataset.zone);
        const auto last = dayText(split.last, dataset.zone);
        addRow(grid->rowCount(), {viz::fromUtf8(split.name), viz::grouped(split.impressions),
                                  split.labelled ? viz::grouped(split.clicks) : tr("unlabelled"),
                                  first == last ? first : tr("%1 to %2").arg(first, last)});
    }
    auto* card = new viz::Card(tr("Splits"), tr("A run learns from some and is measured on another"));
    card->body()->addLayout(grid);
    card->body()->addSpacing(4);
    return card;
}

QStringList findings(const DatasetSummary& dataset) {
    const auto& vectors = dataset.vectors;
    const auto size = tr("%1 of %2 numbers each").arg(viz::counted(vectors.words, "word")).arg(vectors.width);
    QStringList lines{vectors.file.empty()
                          ? tr("Word vectors were computed from the articles: %1.").arg(size)
                          : tr("Word vectors come from %1, which covers %2 of the training text: %3.")
                                .arg(viz::fromUtf8(vectors.file), viz::percent(vectors.coverage), size)};
    QStringList columns;
    std::ranges::transform(dataset.extraColumns, std::back_inserter(columns),
                           [](const std::string& name) { return viz::fromUtf8(name); });
    if (!columns.isEmpty()) {
        lines.append(tr("These other columns were kept: %1.").arg(columns.join(", ")));
    }
    for (const auto& note : dataset.notes) {
        lines.append(viz::fromUtf8(note));
    }
    return lines;
}

QWidget* notesCard(const DatasetSummary& dataset) {
    auto* card = new viz::Card(tr("Good to know"));
    for (const QString& line : findings(dataset)) {
        card->addContent(paragraph(line), 0);
    }
    card->body()->addSpacing(4);
    return card;
}

QWidget* healthCard(const DatasetSummary& dataset) {
    const std::vector<DataGap> gaps = gapsIn(dataset);
    auto* card = new viz::Card(tr("Health"), gaps.empty() ? tr("Nothing is missing")
                                                          : tr("What the data lacks, and what that costs"));
    for (const DataGap& gap : gaps) {
        auto* text = new viz::Label(viz::Type::Control, &viz::Theme::ink, viz::fromUtf8(gap.text));
        text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* both = column(1, {0, 2, 0, 2});
        both->addWidget(text);
        both->addWidget(paragraph(viz::fromUtf8(gap.cost)));
        card->body()->addLayout(both);
    }
    card->body()->addSpacing(4);
    return card;
}

std::int64_t impressionsOf(const DatasetSummary& dataset) {
    std::int64_t count = 0;
    for (const SplitSummary& split : dataset.splits) {
        count += split.impressions;
    }
    return count;
}

} // namespace

QString datasetSentence(const DatasetSummary& dataset) {
    return tr("%1 has %2 by %3.")
        .arg(viz::quoted(viz::fromUtf8(dataset.name)), viz::counted(impressionsOf(dataset), "impression"),
             viz::counted(dataset.readers, "reader"));
}

QWidget* makeDatasetOverview(const DatasetSummary& dataset, const viz::CategoryMarks& marks, QWidget* naming) {
    constexpr int gap = viz::metric::cardGap;
    auto* figures = row(gap);
    figures->addWidget(figureCard(viz::grouped(dataset.articles), tr("articles")), 1);
    figures->addWidget(figureCard(shareOf(dataset.withAbstract, dataset.articles),
                                  tr("have an abstract (%1)").arg(viz::grouped(dataset.withAbstract))),
                       1);
    figures->addWidget(figureCard(shareOf(dataset.withBody, dataset.articles),
                                  tr("have a body (%1)").arg(viz::grouped(dataset.withBody))),
                       1);
    figures->addWidget(figureCard(viz::grouped(std::ssize(marks.names())), tr("categories")), 1);

    auto* categories = new viz::Card(tr("Categories"), tr("Articles in each"));
    categories->addLegend(naming);
    categories->addContent(new CategoryBars(dataset.categories, marks), 0);
    categories->body()->addStretch();
    auto* left = column(gap);
    left->addWidget(splitsCard(dataset));
    left->addWidget(healthCard(dataset));
    left->addStretch(1);
    auto* right = column(gap);
    right->addWidget(categories);
    right->addWidget(notesCard(dataset));
    right->addStretch(1);
    auto* both = row(gap);
    both->addLayout(left, 1);
    both->addLayout(right, 1);

    auto* layout = column(gap);
    layout->addLayout(figures);
    layout->addLayout(both);
    layout->addStretch(1);
    auto* overview = new QWidget;
    overview->setLayout(layout);
    return overview;
}

} // namespace newsglass::ui
