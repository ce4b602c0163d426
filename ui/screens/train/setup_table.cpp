#include "ui/screens/train/setup_table.h"

#include "core/runtime/run_title.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {

viz::FigureTable::Data setupTable(const std::vector<Setup>& setups) {
    using Table = viz::FigureTable;
    const auto figure = [](const std::optional<double>& value) {
        return value ? Table::Cell{*value, viz::number(*value, 3)} : Table::Cell();
    };
    Table::Data table{
        .columns = {{.title = QObject::tr("Seeds")},
                    {.title = QObject::tr("Validation"), .style = Table::Column::Style::Bar, .origin = 0.5},
                    {.title = QObject::tr("Test AUC")},
                    {.title = QObject::tr("SD over seeds")},
                    {.title = QObject::tr("By content"), .spare = true}}};
    for (const Setup& setup : setups) {
        const Run& run = setup.runs.front();
        QStringList departures{viz::fromUtf8(presetName(run.preset))};
        for (const auto& [key, value] : changedSettings(run)) {
            departures << viz::fromUtf8(key + '=' + value);
        }
        if (run.data.imitatesServed) {
            departures << QObject::tr("stand-in");
        }
        if (!std::ranges::all_of(
                setups, [&](const Setup& other) { return other.runs.front().data.trainOn == run.data.trainOn; })) {
            departures << QObject::tr("trained on %1").arg(viz::fromUtf8(splitsText(run.data.trainOn)));
        }
        table.rows.push_back({modelName(run.model),
                              departures.join(", "),
                              {{static_cast<double>(setup.runs.size()), QString::number(setup.runs.size())},
                               figure(setup.validationAuc),
                               figure(setup.auc),
                               figure(setup.aucSpread),
                               figure(setup.contentAuc)}});
    }
    return table;
}

} // namespace newsglass::ui
