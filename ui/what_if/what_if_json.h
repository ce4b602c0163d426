#pragma once

#include "core/store/workspace.h"
#include "ui/what_if/what_if.h"

#include <QJsonObject>

namespace newsglass::ui {

/// Only edited and written articles are spelt out; the rest go by id.
QJsonObject whatIfToJson(const WhatIf& whatIf);
/// Skips what names an article that `workspace` does not have.
WhatIf whatIfFromJson(const QJsonValue& json, const Workspace& workspace);

} // namespace newsglass::ui
