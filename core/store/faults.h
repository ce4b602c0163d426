#pragma once

#include "datasets/error.h"

#include <filesystem>
#include <string>

namespace SQLite {
class Database;
class Exception;
} // namespace SQLite

/// What can go wrong with a workspace's file, in words that name it. docs/reference/workspace.md lists them.
namespace newsglass::store {

/// The file is whole, but cannot take a write now: it is read-only or locked, or its disk is full.
class Unwritable : public Error {
public:
    using Error::Error;
};

/// Throws what SQLite's failure means for `file`.
[[noreturn]] void fail(const SQLite::Exception& failure, const std::filesystem::path& file);
[[noreturn]] void fail(const SQLite::Exception& failure, const SQLite::Database& database);

/// Throws Error for a damaged file. `what` goes on from "FILE is damaged: ".
[[noreturn]] void damaged(const SQLite::Database& database, const std::string& what);
/// Throws Error for a `part` that could not be read, such as "the weights of run 3".
[[noreturn]] void unreadable(const SQLite::Database& database, const std::string& part, const std::exception& cause);

/// Returns what `read` decodes from bytes. Whatever it throws is reported as damage to `part`.
template <class Read>
auto decoded(const SQLite::Database& database, const std::string& part, Read read) {
    try {
        return read();
    } catch (const std::exception& cause) {
        unreadable(database, part, cause);
    }
}

/// Runs `write` and ignores Unwritable. It is for a write that only saves working something out again.
template <class Write>
void ifWritable(Write write) {
    try {
        write();
    } catch (const Unwritable&) { // NOLINT(bugprone-empty-catch): the caller still has it.
    }
}

/// Throws Unwritable. `cause` goes on from "Cannot write FILE: ".
[[noreturn]] void cannotWrite(const std::filesystem::path& file, const std::string& cause);

/// Throws Unwritable now, rather than after long work, if the file or its folder is read-only.
void requireWritePermission(const std::filesystem::path& file);
/// Does `requireWritePermission` for a workspace, which must not lie on a network disk either.
void requireWritable(const std::filesystem::path& file);

} // namespace newsglass::store
