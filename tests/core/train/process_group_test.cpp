#include "core/store/run_store.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"

#include <netinet/in.h>
#include <unistd.h>

#include <future>

using namespace newsglass;
using namespace newsglass::test;

namespace {

int freePort() {
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    const bool found = bind(probe, generic, size) == 0 && getsockname(probe, generic, &size) == 0;
    close(probe);
    return found ? ntohs(address.sin_port) : 0;
}

} // namespace

class ProcessGroupTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_;

    /// Two Gloo ranks on loopback: this thread leads, and another follows in `followed`.
    static void together(const std::filesystem::path& followed, const std::function<void(const ProcessGroup&)>& lead) {
        const int port = freePort();
        auto follower = std::async(std::launch::async, [&] {
            Workspace own = Workspace::open(followed);
            followTraining(own, ProcessGroup({.rank = 1, .size = 2, .host = "127.0.0.1", .port = port}, {}), {});
        });
        {
            const ProcessGroup group({.rank = 0, .size = 2, .host = "127.0.0.1", .port = port}, {});
            lead(group);
            dismiss(group);
        }
        follower.get();
    }

    static RunId complete(Training training) {
        while (training.advance()) {
        }
        return training.run();
    }

    static double weightGap(const Workspace& workspace, RunId one, RunId other) {
        const NamedArrays theirs = TrainedRecommender::load(workspace, other).weights();
        double largest = 0;
        for (const auto& [name, array] : TrainedRecommender::load(workspace, one).weights()) {
            const auto floats = [](const Array& of) { return std::vector(of.floats().begin(), of.floats().end()); };
            largest = std::max(largest, gap(floats(array), floats(theirs.at(name))));
        }
        return largest;
    }

    /// Each rank draws its own dropout, so there is none.
    static void compareWithOneProcess(SmallWorkspace& workspace, const char* model, std::vector<Override> changes) {
        changes.insert(changes.end(), {{"dropout", "0"}, {"learning_rate", "0.001"}});
        const TrainRequest request = SmallWorkspace::request(model, changes);
        RunId shared = 0;
        together(workspace->file(), [&](const ProcessGroup& group) {
            shared = complete(Training::start(*workspace, request, {}, &group));
        });
        // One step moves a weight by about the learning rate.
        QCOMPARE_LT(weightGap(*workspace, shared, workspace.train(request)), 1e-4);
        QVERIFY(workspace->run(shared).device.ends_with("2 processes"));
    }

private slots:
    void initTestCase() {
        qunsetenv("GLOO_SOCKET_IFNAME");
        // Torch's flight recorder adds each group to one map without a lock, and here two ranks share a process.
        qputenv("TORCH_FR_BUFFER_SIZE", "0");
    }

    void twoRanksTakeTheStepsOfOneProcessWithTheJointBatch() {
        compareWithOneProcess(workspace_, "nrms", {{"batch", "1000"}, {"word_updates", "dense"}});
        compareWithOneProcess(workspace_, "cast", {{"batch", "32"}, {"word_updates", "lazy"}});
    }

    // Few steps, and not of NRMS: its pools' biases get gradients of mere rounding, which Adam follows at full speed.
    void aRankWithoutAnImpressionChangesNothing() {
        Dataset few = smallDataset();
        few.splits[0].impressions.resize(12);
        SmallWorkspace workspace(few);
        compareWithOneProcess(workspace, "cast", {{"batch", "1"}, {"word_updates", "lazy"}});
    }

    void aSharedRunResumesToTheSameResult() {
        const TrainRequest request = SmallWorkspace::request("gazrec", {{"epochs", "2"}});
        RunId whole = 0;
        RunId halved = 0;
        together(workspace_->file(), [&](const ProcessGroup& group) {
            whole = complete(Training::start(*workspace_, request, {}, &group));
            Training training = Training::start(*workspace_, request, {}, &group);
            training.advance();
            halved = training.run();
        });
        together(workspace_->file(),
                 [&](const ProcessGroup& group) { complete(Training::resume(*workspace_, halved, {}, &group)); });
        QCOMPARE(workspace_->run(halved).epochs, 2);
        QCOMPARE(weightGap(*workspace_, whole, halved), 0);
    }

    void ranksWithDifferentDataAreRefused() {
        Dataset changed = smallDataset();
        changed.splits[0].impressions[3].candidates.front() += 1;
        SmallWorkspace other(changed);
        const auto train = [&](const ProcessGroup& group) {
            complete(Training::start(*workspace_, SmallWorkspace::request("nrms"), {}, &group));
        };
        QVERIFY(messageOf([&] { together(other->file(), train); }).contains("different data"));
    }

    void ranksOnDifferentKindsOfDeviceAreRefused() {
        const int port = freePort();
        const auto join = [port](int rank, Device device) {
            return messageOf(
                [&] { ProcessGroup({.rank = rank, .size = 2, .host = "127.0.0.1", .port = port}, device); });
        };
        auto onGpu = std::async(std::launch::async, join, 1, Device{0});
        QVERIFY(join(0, {}).startsWith("1 of the 2 training processes took a GPU"));
        QVERIFY(onGpu.get().startsWith("1 of the 2 training processes took a GPU"));
    }

    void theLaunchersVariablesAreChecked() {
        QCOMPARE(Placement::fromEnvironment().size, 1);
        qputenv("WORLD_SIZE", "2");
        qputenv("RANK", "2");
        QVERIFY(
            messageOf<UsageError>(Placement::fromEnvironment).startsWith("RANK must be a whole number from 0 to 1"));
        qputenv("RANK", "1");
        qputenv("MASTER_ADDR", "127.0.0.1");
        qputenv("MASTER_PORT", "29500");
        QCOMPARE(Placement::fromEnvironment().rank, 1);
        QCOMPARE(Placement::fromEnvironment().port, 29500);
        qunsetenv("WORLD_SIZE");
    }
};

NEWSGLASS_SUITE(ProcessGroupTest);
#include "process_group_test.moc"
