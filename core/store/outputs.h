#pragma once

#include "core/store/workspace.h"
#include "datasets/log_reader.h"

#include <iosfwd>

/// The one way in which a picture, a report, numbers, predictions or tensors reach a file.
namespace newsglass::store {

/// Notes a file's size and checksum, though not its path, so that no output replaces it wherever it is moved.
void noteImported(Workspace& workspace, const std::filesystem::path& file);
/// Notes each file or archive that gave rows to the log at `path`.
void noteImported(Workspace& workspace, const std::filesystem::path& path, const LogOptions& options,
                  const Ledger& ledger);

/// Throws Error if `target` cannot be written, or is a workspace, a file that `workspace` imported, or anything
/// else that may be someone's data.
void requireReplaceable(const Workspace& workspace, const std::filesystem::path& target);

/// Writes `target` whole or not at all, if it is replaceable and no other kind of output. A link stays a link, and a
/// replaced file keeps its mode. A pipe or a device, such as /dev/stdout, is written as it is.
void writeOutput(const Workspace& workspace, const std::filesystem::path& target,
                 const std::function<void(std::ostream&)>& write);
void writeOutput(const Workspace& workspace, const std::filesystem::path& target, std::string_view bytes);

} // namespace newsglass::store
