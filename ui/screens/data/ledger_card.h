#pragma once

#include "datasets/ledger.h"
#include "ui/state/open_workspace.h"

#include <QWidget>

namespace newsglass::ui {

/// A line for each thing that became of a log's rows, and their sum.
QWidget* makeLedgerLines(const Ledger& ledger);

/// The ledger of the workspace's latest import or addition. It hides itself while there is none.
QWidget* makeLatestImportCard(OpenWorkspace& openWorkspace, QWidget* parent);

} // namespace newsglass::ui
