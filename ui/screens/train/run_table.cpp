#include "ui/screens/train/run_table.h"

#include "core/runtime/run_title.h"
#include "core/store/story_runs.h"
#include "core/train/weight_file.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/canvas/theme.h"

namespace newsglass::ui {
namespace {

struct Heading {
    const char* title;
    bool numeric = false;
    const char* meaning = "";
};

constexpr std::array<Heading, RunTable::Changes + 1> headings{{
    {"Run", true},
    {"Model"},
    {"Name"},
    {"Preset"},
    {"Seed", true},
    {"State"},
    {"Active", false, "The run that Explore and the command line use for its model"},
    {"Epochs", true},
    {"Time", true},
    {"Trained on"},
    {"Validation", true, "The best AUC by content, on impressions held back from its training splits"},
    {"Tested on", false, "Figures from different splits cannot be compared; Overview sets runs side by side on one"},
    {"AUC", true, "On its test split, once training has ended"},
    {"By content", true, "That AUC without its signals: trend, freshness and fatigue"},
    {"MRR", true, "Mean reciprocal rank on its test split"},
    {"nDCG@5", true, "On its test split"},
    {"nDCG@10", true, "On its test split"},
    {"Agreement", true, "Kendall’s τ with the other system: 1 is the same order, and 0 an unrelated one"},
    {"Changed settings", false, "Where it departs from its preset"},
}};

QString listed(const std::vector<Override>& settings, const QString& separator) {
    QStringList texts;
    for (const auto& [key, value] : settings) {
        texts.append(viz::fromUtf8(key) + '=' + viz::fromUtf8(value));
    }
    return texts.join(separator);
}

QString stateOf(const RunRow& row) {
    if (row.entry) {
        if (row.entry->stopping) {
            return RunTable::tr("Stopping");
        }
        return row.underWay ? RunTable::tr("Training") : RunTable::tr("Queued");
    }
    switch (row.run->state) {
    case RunState::Training:
        return RunTable::tr("Unfinished");
    case RunState::Stopped:
        return RunTable::tr("Stopped");
    case RunState::Finished:
        if (row.run->origin == Origin::Kept) {
            return RunTable::tr("Kept");
        }
        if (row.run->origin == Origin::Trained && row.run->epochs == 0) {
            return RunTable::tr("Untrained");
        }
        return row.run->origin == Origin::Imported ? RunTable::tr("Imported") : RunTable::tr("Finished");
    case RunState::Failed:
        break;
    }
    return RunTable::tr("Failed");
}

QString textOf(const TrainRequest& request, int column) {
    switch (column) {
    case RunTable::Model:
        return modelName(request.model);
    case RunTable::Name:
        return viz::fromUtf8(request.name);
    case RunTable::TrainOn:
        return viz::fromUtf8(splitsText(request.data.trainOn));
    case RunTable::TestOn:
        return request.data.testOn.empty() ? "–" : viz::fromUtf8(request.data.testOn);
    case RunTable::Preset:
        return viz::fromUtf8(presetName(request.preset));
    case RunTable::Seed:
        return QString::number(request.seed);
    case RunTable::Changes:
        return listed(request.overrides, ", ");
    default:
        return {};
    }
}

QString textOf(const Run& run, int column) {
    const auto metric = [&](double Metrics::* which) { return run.test ? viz::number(*run.test.*which, 3) : "–"; };
    switch (column) {
    case RunTable::Number:
        return QString::number(run.origin == Origin::Kept ? run.keptFrom : run.id);
    case RunTable::Epochs:
        return run.origin == Origin::Imported ? "–" : QString::number(run.epochs);
    case RunTable::Duration:
        return run.origin != Origin::Trained ? "–" : durationText(run.seconds);
    case RunTable::Validation:
        return run.validationAuc ? viz::number(*run.validationAuc, 3) : "–";
    case RunTable::Auc:
        return metric(&Metrics::auc);
    case RunTable::ContentAuc:
        return run.contentAuc ? viz::number(*run.contentAuc, 3) : "–";
    case RunTable::Mrr:
        return metric(&Metrics::mrr);
    case RunTable::Ndcg5:
        return metric(&Metrics::ndcg5);
    case RunTable::Ndcg10:
        return metric(&Metrics::ndcg10);
    case RunTable::Active:
        return run.active ? "✓" : "";
    case RunTable::Changes:
        return listed(changedSettings(run), ", ");
    default:
        return textOf(TrainRequest{run.model, run.preset, run.seed, {}, run.data, run.name}, column);
    }
}

} // namespace

QString RunRow::title() const {
    return run ? runTitle(*run)
               : modelName(entry->request.model) + ' ' + viz::fromUtf8(presetName(entry->request.preset));
}

bool RunRow::isSame(const RunRow& other) const {
    return (run && other.run && run->id == other.run->id) ||
           (entry && other.entry && entry->ticket == other.entry->ticket);
}

RunTable::RunTable(OpenWorkspace& openWorkspace, TrainQueue& queue, QObject* parent)
    : QAbstractTableModel(parent), openWorkspace_(openWorkspace), queue_(queue) {
    connect(&openWorkspace, &OpenWorkspace::runsChanged, this, &RunTable::refresh);
    connect(&openWorkspace, &OpenWorkspace::agreementsChanged, this, &RunTable::refresh);
    connect(&queue, &TrainQueue::changed, this, &RunTable::refresh);
    connect(&queue, &TrainQueue::progressed, this, &RunTable::refresh);
    refresh();
}

int RunTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int RunTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(headings.size());
}

QVariant RunTable::data(const QModelIndex& index, int role) const {
    const RunRow& row = rows_[index.row()];
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
        if (column == State) {
            return stateOf(row);
        }
        if (const auto& other = openWorkspace_.otherSystem(); column == Agreement && other && row.run) {
            const auto agreement = other->agreementWith(*row.run);
            return agreement && agreement->tau ? viz::number(*agreement->tau, 2) : "–";
        }
        return row.run ? textOf(*row.run, column) : textOf(row.entry->request, column);
    case Qt::ToolTipRole:
        if (!row.run) {
            return {};
        }
        return viz::plainTooltip(tr("%1, started %2 on %3\n%4")
                                     .arg(row.title(), momentText(row.run->started, "UTC"),
                                          viz::fromUtf8(row.run->device), listed(row.run->settings, ", ")));
    case Qt::FontRole:
        return viz::font(viz::Type::Row, column == Model || column == Auc ? QFont::DemiBold : QFont::Normal);
    case Qt::ForegroundRole:
        return column == Number || column == Changes ? viz::theme().muted : viz::theme().ink;
    case Qt::TextAlignmentRole:
        return headerData(column, Qt::Horizontal, role);
    default:
        return {};
    }
}

QVariant RunTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) {
        return {};
    }
    const Heading& heading = headings.at(section);
    switch (role) {
    case Qt::DisplayRole:
        return tr(heading.title);
    case Qt::ToolTipRole:
        return viz::plainTooltip(tr(heading.meaning));
    case Qt::TextAlignmentRole:
        return heading.numeric ? Qt::AlignRight : Qt::AlignLeft;
    default:
        return {};
    }
}

void RunTable::refresh() {
    std::vector<RunRow> rows;
    for (const Run& run : openWorkspace_.runs()) {
        rows.push_back({.run = run});
    }
    const auto place = [&rows](const TrainQueue::Entry& entry, bool underWay) {
        const auto stored =
            std::ranges::find_if(rows, [&](const RunRow& row) { return row.run && row.run->id == entry.run; });
        RunRow& row = stored == rows.end() ? rows.emplace_back() : *stored;
        row.entry = entry;
        row.underWay = underWay;
    };
    for (const auto& entry : queue_.entries()) {
        place(entry, &entry == &queue_.entries().front());
    }
    for (const auto& entry : queue_.leaving()) {
        place(entry, false);
    }
    if (rows.size() != rows_.size()) {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    } else if (!rows.empty()) {
        rows_ = std::move(rows);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
    emit refreshed();
}

} // namespace newsglass::ui
