#include "support/suite.h"
#include "ui/jobs/worker.h"
#include "user.h"

#include <latch>

namespace newsglass::test {

class WorkerTest : public QObject {
    Q_OBJECT

private slots:
    void aNewerRequestRetiresAnOlder() {
        std::latch started(1);
        std::latch release(1);
        ui::Worker worker({}, {});
        QList<int> received;
        const auto receive = [&](int value) { received.append(value); };
        const auto slow = [&](ui::JobContext& /*job*/) {
            started.count_down();
            release.wait();
            return 1;
        };
        worker.ask(this, slow, receive);
        started.wait();
        worker.ask(this, [](ui::JobContext& /*job*/) { return 2; }, receive);
        release.count_down();
        EVENTUALLY(!received.isEmpty());
        QCOMPARE(received, QList{2});
    }

    void aStoppedJobSaysSo() {
        ui::Worker worker({}, {});
        bool cancelled = false;
        const auto endless = [](ui::JobContext& job) -> ui::Delivery {
            for (;;) {
                job.progress.check();
                std::this_thread::yield();
            }
        };
        worker.stop(worker.add(this, {.work = endless, .cancelled = [&] { cancelled = true; }}));
        EVENTUALLY(cancelled);
    }

    void aFailureArrivesAsItsFirstLine() {
        ui::Worker worker({}, {});
        QString failure;
        worker.add(this, {.work = [](ui::JobContext& /*job*/) -> ui::Delivery { throw Error("No good.\nframe #0"); },
                          .failed = [&](const QString& message) { failure = message; }});
        EVENTUALLY(failure == "No good.");
    }

    void nothingReachesAnOwnerThatIsGone() {
        ui::Worker worker({}, {});
        QList<int> received;
        const auto receive = [&](int value) { received.append(value); };
        {
            QObject owner;
            worker.ask(&owner, [](ui::JobContext& /*job*/) { return 1; }, receive);
        }
        worker.ask(this, [](ui::JobContext& /*job*/) { return 2; }, receive);
        EVENTUALLY(!received.isEmpty());
        QCOMPARE(received, QList{2});
    }
};

NEWSGLASS_SUITE(WorkerTest);

} // namespace newsglass::test

#include "worker_test.moc"
