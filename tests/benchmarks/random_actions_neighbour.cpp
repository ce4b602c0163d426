#include "random_actions_neighbour.h"

#include "core/store/sql.h"
#include "core/store/workspace.h"

#include <QCoreApplication>

#include <cstdio>

namespace newsglass::bench {

int Neighbour::commitOnce(const std::filesystem::path& file) {
    sql::exec(Workspace::open(file).database(), "INSERT INTO neighbour_commits VALUES (randomblob(2000))");
    return 0;
}

Neighbour::Neighbour(std::filesystem::path file) : file_(std::move(file)) {
    sql::exec(Workspace::open(file_).database(), "CREATE TABLE neighbour_commits (filling BLOB)");
    process_.setProcessChannelMode(QProcess::ForwardedChannels);
    QObject::connect(&process_, &QProcess::finished, &beat_, [this](int status, QProcess::ExitStatus ending) {
        ++(status == 0 && ending == QProcess::NormalExit ? commits_ : failures_);
    });
    QObject::connect(&beat_, &QTimer::timeout, &process_, [this] {
        if (process_.state() == QProcess::NotRunning) {
            process_.start(QCoreApplication::applicationFilePath(), {std::string(commitFlag).c_str(), file_.c_str()});
        }
    });
    beat_.start(2000);
}

void Neighbour::finishAndVerify() {
    beat_.stop();
    process_.waitForFinished(-1);
    const Workspace workspace = Workspace::open(file_);
    const std::string integrity = sql::row(workspace.database(), "PRAGMA integrity_check").text(0);
    const auto kept =
        static_cast<int>(sql::row(workspace.database(), "SELECT count(*) FROM neighbour_commits").integer(0));
    std::printf("Other processes made %d commits, and %d failed. The file holds %d; its integrity check says: %s\n",
                commits_, failures_, kept, integrity.c_str());
    if (integrity != "ok" || kept != commits_ || failures_ > 0 ||
        sql::query(workspace.database(), "PRAGMA foreign_key_check").step()) {
        throw Error("The workspace is damaged, or has lost commits.");
    }
}

} // namespace newsglass::bench
