#include "ui/screens/story/brief_view.h"

#include "ui/widgets/controls.h"

namespace newsglass::ui {
namespace {

/// About the height that an exhibit needs. Only a short table is set densely.
int shareOf(const Brief::Exhibit& exhibit) {
    const int rows = std::min(static_cast<int>(exhibit.table.rows.size()), 12);
    return rows <= 6 && exhibit.table.columns.size() == 1 ? 80 + 19 * rows : 104 + 23 * rows;
}

} // namespace

ExhibitCard::ExhibitCard(const Brief::Exhibit& exhibit) : Card(exhibit.title, exhibit.caption) {
    auto* table = new viz::FigureTable(exhibit.title);
    table->setEmptyText(exhibit.emptyText);
    table->setData(exhibit.table);
    addCanvas(table);
    setNarrow(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

BriefView::BriefView(const Brief& brief) {
    auto* layout = column(6, {16, 14, 16, 12});
    const auto say = [&](const QString& text, viz::Type type, QColor viz::Theme::* colour) {
        if (!text.isEmpty()) {
            auto* label = new viz::Label(type, colour, text);
            label->setMaximumLines(10);
            layout->addWidget(label);
        }
    };
    say(brief.answer, viz::Type::Sentence, &viz::Theme::ink);
    say(brief.details, viz::Type::Text, &viz::Theme::secondary);

    auto* columns = row(viz::metric::cardGap, {0, 4, 0, 4});
    const std::size_t across = brief.exhibits.size() > 2 ? 2 : 1;
    std::vector<QVBoxLayout*> stacks;
    for (std::size_t place = 0; place < brief.exhibits.size(); ++place) {
        if (place < across) {
            columns->addLayout(stacks.emplace_back(column(viz::metric::cardGap)), 1);
        }
        const Brief::Exhibit& exhibit = brief.exhibits[place];
        stacks[place % across]->addWidget(new ExhibitCard(exhibit), shareOf(exhibit));
    }
    columns->addStretch();
    layout->addLayout(columns, 1);
    QStringList facts;
    for (const auto& [name, text] : brief.facts) {
        facts << name + ": " + text;
    }
    say(facts.join(" · "), viz::Type::Caption, &viz::Theme::secondary);
    setLayout(layout);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

} // namespace newsglass::ui
