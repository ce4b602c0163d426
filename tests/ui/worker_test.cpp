// It needs nothing but Worker and Steps, so that `test_jobs` builds in seconds for ThreadSanitizer.
#include "support/suite.h"
#include "ui/jobs/steps.h"

#include <QTest>

#include <latch>
#include <numeric>
#include <random>

namespace newsglass::test {
namespace {

using ui::Delivery;
using ui::JobContext;
using ui::Worker;

/// Stands in for a client, which would need all of core. No job here touches it.
std::shared_ptr<api::Client> noClient(const std::function<void()>& released = [] {}) {
    alignas(api::Client) static std::array<std::byte, sizeof(api::Client)> room;
    return {reinterpret_cast<api::Client*>(room.data()), [released](api::Client* /*client*/) { released(); }};
}

Delivery endless(JobContext& job) {
    for (;;) {
        job.progress.check();
        std::this_thread::yield();
    }
}

bool drain(const Worker& thread) {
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

ui::Job taskFor(Fate& fate, unsigned kind) {
    const auto work = [&fate, kind](JobContext& job) -> Delivery {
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
    std::unique_ptr<Worker> thread = std::make_unique<Worker>(noClient());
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
            thread = std::make_unique<Worker>(noClient());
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
        Worker thread(noClient());
        QList<int> received;
        const auto slow = [&](JobContext& /*job*/) -> Delivery {
            started.count_down();
            release.wait();
            return [&] { received.append(1); };
        };
        thread.add(this, {.work = slow});
        started.wait();
        thread.retire(this);
        thread.add(this, {.work = [&](JobContext& /*job*/) -> Delivery { return [&] { received.append(2); }; }});
        release.count_down();
        QVERIFY(drain(thread));
        QCOMPARE(received, QList{2});
    }

    void aStoppedJobSaysSo() {
        Worker thread(noClient());
        bool cancelled = false;
        thread.stop(thread.add(this, {.work = endless, .cancelled = [&] { cancelled = true; }}));
        QVERIFY(drain(thread));
        QVERIFY(cancelled);
    }

    void aFailureArrivesAsItsFirstLine() {
        Worker thread(noClient());
        QString failure;
        thread.add(this,
                   {.work = [](JobContext& /*job*/) -> Delivery { throw std::runtime_error("No good.\nframe #0"); },
                    .failed = [&](const QString& message) { failure = message; }});
        QVERIFY(drain(thread));
        QCOMPARE(failure, "No good.");
    }

    void aJobEndsUnheardWithItsOwner() {
        Worker thread(noClient());
        bool heard = false;
        {
            QObject owner;
            thread.add(&owner, {.work = endless, .cancelled = [&] { heard = true; }});
        }
        QVERIFY(drain(thread));
        QVERIFY(!heard);
    }

    void closingLetsGoOfTheClientOnTheThread() {
        std::thread::id releaser;
        Worker thread(noClient([&] { releaser = std::this_thread::get_id(); }));
        bool closed = false;
        connect(&thread, &Worker::closed, this, [&] { closed = true; });
        thread.add(this, {.work = endless});
        thread.close();
        QVERIFY(QTest::qWaitFor([&] { return closed; }, 60'000));
        QVERIFY(releaser != std::thread::id() && releaser != std::this_thread::get_id());
    }

    void otherJobsRunBetweenStepsAndAFailureDoesNotEndThem() {
        Worker thread(noClient());
        QStringList heard;
        int started = 0;
        ui::Steps steps(thread, this, [&]() -> std::optional<ui::Job> {
            if (++started > 3) {
                return {};
            }
            return ui::jobOf(
                [step = started](JobContext& /*job*/) { return step == 2 ? throw Error("No good.") : step; },
                [&](int step) { heard << QString::number(step); }, [&](const QString& message) { heard << message; });
        });
        steps.goOn();
        steps.goOn();
        thread.add(this, {.work = [&](JobContext& /*job*/) -> Delivery { return [&] { heard << "other"; }; }});
        QVERIFY(drain(thread));
        QCOMPARE(heard, QStringList({"1", "other", "No good.", "3"}));
    }

    void aRestartDropsTheStepUnderWayAndNeverDoublesTheNext() {
        Worker thread(noClient());
        QList<int> heard;
        int started = 0;
        ui::Steps steps(thread, this, [&]() -> std::optional<ui::Job> {
            const auto receive = [&](int step) {
                heard << step;
                steps.restart();
            };
            const auto compute = [step = ++started](JobContext& /*job*/) { return step; };
            return heard.size() < 2 ? std::optional(ui::jobOf(
                                          compute, receive, [](const QString& /*message*/) {}))
                                    : std::nullopt;
        });
        steps.goOn();
        steps.restart();
        QVERIFY(thread.isBusyFor(this) && !thread.isBusyFor(&thread));
        QVERIFY(drain(thread));
        QCOMPARE(heard, QList({2, 3}));
        QCOMPARE(started, 5); // Asked twice in vain after the last step, and never while the third was under way.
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
