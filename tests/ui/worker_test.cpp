// It needs nothing but ui/jobs/job_thread, so that `test_jobs` builds in seconds for ThreadSanitizer.
#include "support/suite.h"
#include "ui/jobs/job_thread.h"

#include <QTest>

#include <latch>
#include <numeric>
#include <random>

namespace newsglass::test {
namespace {

using ui::Delivery;
using ui::JobThread;

Delivery endless(JobThread::Context& job) {
    for (;;) {
        job.progress.check();
        std::this_thread::yield();
    }
}

bool drain(const JobThread& thread) {
    return QTest::qWaitFor([&] { return thread.isIdle(); }, 60'000);
}

/// What became of one job of the stress test.
struct Fate {
    const QObject* owner = nullptr;
    bool outlasts = false;
    bool silenced = false; ///< Nothing more of it may arrive.
    bool ran = false;      ///< Only the job's thread writes this.
    std::vector<int> parts;
    int endings = 0;
    int violations = 0;

    void hear() { violations += silenced || endings > 0 ? 1 : 0; }
    void end() {
        hear();
        ++endings;
    }
};

JobThread::Task taskFor(Fate& fate, unsigned kind) {
    const auto work = [&fate, kind](JobThread::Context& job) -> Delivery {
        fate.ran = true;
        for (unsigned part = 0; part < kind % 5; ++part) {
            job.progress.report("Working", part / 5.0);
            job.deliver([&fate, made = std::vector<int>(20, part)] {
                fate.hear();
                fate.parts.push_back(made.back());
            });
            std::this_thread::yield();
        }
        if (kind % 7 == 0) {
            throw Error("No good.");
        }
        return [&fate] { fate.end(); };
    };
    return {.work = work,
            .failed = [&fate](const QString& /*message*/) { fate.end(); },
            .cancelled = [&fate] { fate.end(); },
            .progressed = [&fate](const QString& /*stage*/, double /*fraction*/) { fate.hear(); },
            .outlastsClosing = fate.outlasts};
}

/// A thread with its owners and the fates of its jobs.
struct Lane {
    std::deque<Fate> fates;
    std::array<std::unique_ptr<QObject>, 3> owners{std::make_unique<QObject>(), std::make_unique<QObject>(),
                                                   std::make_unique<QObject>()};
    std::unique_ptr<JobThread> thread = std::make_unique<JobThread>();
    int latest = 0;

    /// With null, everyone's.
    void silence(const QObject* owner) {
        for (Fate& fate : fates) {
            fate.silenced = fate.silenced || !owner || fate.owner == owner;
        }
    }

    void act(std::mt19937& random) {
        auto& owner = owners.at(random() % owners.size());
        if (const unsigned roll = random() % 100; roll < 60) {
            latest = thread->add(owner.get(), taskFor(fates.emplace_back(Fate{owner.get()}), random()));
        } else if (roll < 75) {
            thread->stop(latest - static_cast<int>(random() % 3));
        } else if (roll < 82) {
            thread->retire(owner.get());
            silence(owner.get());
        } else if (roll < 86) {
            silence(owner.get());
            owner = std::make_unique<QObject>();
        } else if (roll < 88) {
            QObject passer;
            thread->add(&passer, taskFor(fates.emplace_back(Fate{.outlasts = true}), random()));
            fates.back().silenced = true;
            silence(nullptr);
            thread = std::make_unique<JobThread>();
            latest = 0;
        } else {
            QCoreApplication::processEvents();
        }
    }
};

} // namespace

class WorkerTest : public QObject {
    Q_OBJECT

private slots:
    void aRetiredJobDeliversNothing() {
        std::latch started(1);
        std::latch release(1);
        JobThread thread;
        QList<int> received;
        const auto slow = [&](JobThread::Context& /*job*/) -> Delivery {
            started.count_down();
            release.wait();
            return [&] { received.append(1); };
        };
        thread.add(this, {.work = slow});
        started.wait();
        thread.retire(this);
        thread.add(this,
                   {.work = [&](JobThread::Context& /*job*/) -> Delivery { return [&] { received.append(2); }; }});
        release.count_down();
        QVERIFY(drain(thread));
        QCOMPARE(received, QList{2});
    }

    void aStoppedJobSaysSo() {
        JobThread thread;
        bool cancelled = false;
        thread.stop(thread.add(this, {.work = endless, .cancelled = [&] { cancelled = true; }}));
        QVERIFY(drain(thread));
        QVERIFY(cancelled);
    }

    void aFailureArrivesAsItsFirstLine() {
        JobThread thread;
        QString failure;
        thread.add(this, {.work = [](JobThread::Context& /*job*/) -> Delivery {
                              throw std::runtime_error("No good.\nframe #0");
                          },
                          .failed = [&](const QString& message) { failure = message; }});
        QVERIFY(drain(thread));
        QCOMPARE(failure, "No good.");
    }

    void aJobEndsUnheardWithItsOwner() {
        JobThread thread;
        bool heard = false;
        {
            QObject owner;
            thread.add(&owner, {.work = endless, .cancelled = [&] { heard = true; }});
        }
        QVERIFY(drain(thread));
        QVERIFY(!heard);
    }

    void closingLetsGoOfTheToolsOnTheThread() {
        std::thread::id releaser;
        JobThread thread(
            std::shared_ptr<void>(nullptr, [&](void* /*tools*/) { releaser = std::this_thread::get_id(); }));
        bool closed = false;
        connect(&thread, &JobThread::closed, this, [&] { closed = true; });
        thread.add(this, {.work = endless});
        thread.close();
        QVERIFY(QTest::qWaitFor([&] { return closed; }, 60'000));
        QVERIFY(releaser != std::thread::id() && releaser != std::this_thread::get_id());
    }

    void keepsItsPromisesUnderContention() {
        std::mt19937 random(1);
        std::array<Lane, 4> lanes;
        for (int step = 0; step < 20'000; ++step) {
            lanes.at(random() % lanes.size()).act(random);
        }
        int heard = 0;
        for (const Lane& lane : lanes) {
            QVERIFY(drain(*lane.thread));
            for (const Fate& fate : lane.fates) {
                std::vector<int> inOrder(fate.parts.size());
                std::iota(inOrder.begin(), inOrder.end(), 0);
                QCOMPARE(fate.parts, inOrder);
                QCOMPARE(fate.violations, 0);
                QVERIFY(fate.silenced || fate.endings == 1);
                QVERIFY(fate.ran || !fate.outlasts);
                heard += fate.endings;
            }
        }
        QVERIFY(heard > 0);
    }
};

NEWSGLASS_SUITE(WorkerTest);

} // namespace newsglass::test

#include "worker_test.moc"
