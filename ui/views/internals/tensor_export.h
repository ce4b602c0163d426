#pragma once

#include "core/values/trace.h"

#include <memory>

class QWidget;

namespace newsglass::ui {

class Worker;

/// Asks for a file, offering `stem`, and writes the trace there as labelled safetensors on `writer`.
void exportTensors(QWidget* parent, Worker& writer, const std::shared_ptr<const Trace>& trace, const std::string& stem);

} // namespace newsglass::ui
