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

class PeersTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_;

    /// Two Gloo ranks on loopback: this thread leads, and another follows in `followed`.
    static void together(const std::filesystem::path& followed, const std::function<void(const Peers&)>& lead) {
        const int port = freePort();
        auto follower = std::async(std::launch::async, [&] {
            Workspace own = Workspace::open(followed);
            followTraining(own, Peers({.rank = 1, .size = 2, .host = "127.0.0.1", .port = port}, {}), {});
        });
        {
            const Peers peers({.rank = 0, .size = 2, .host = "127.0.0.1", .port = port}, {});
            lead(peers);
            dismiss(peers);
        }
        follower.get();
    }

    static RunId complete(Training training) {
        while (training.advance()) {
        }
        return training.run();
    }

    static double weightGap(const Workspace& workspace, RunId one, RunId other) {
        const NamedArrays theirs = Recommender::load(workspace, other).weights();
        double largest = 0;
        for (const auto& [name, array] : Recommender::load(workspace, one).weights()) {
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
        together(workspace->file(),
                 [&](const Peers& peers) { shared = complete(Training::start(*workspace, request, {}, &peers)); });
        // One step moves a weight by about the learning rate.
        QCOMPARE_LT(weightGap(*workspace, shared, workspace.train(request)), 1e-4);
        QVERIFY(workspace->run(shared).device.ends_with("2 processes"));
    }

private slots:
    void initTestCase() { qputenv("GLOO_SOCKET_IFNAME", "lo"); }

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
        together(workspace_->file(), [&](const Peers& peers) {
            whole = complete(Training::start(*workspace_, request, {}, &peers));
            Training training = Training::start(*workspace_, request, {}, &peers);
            training.advance();
            halved = training.run();
        });
        together(workspace_->file(),
                 [&](const Peers& peers) { complete(Training::resume(*workspace_, halved, {}, &peers)); });
        QCOMPARE(workspace_->run(halved).epochs, 2);
        QCOMPARE(weightGap(*workspace_, whole, halved), 0);
    }

    void ranksWithDifferentDataAreRefused() {
        Dataset changed = smallDataset();
        changed.splits[0].impressions[3].candidates.front() += 1;
        SmallWorkspace other(changed);
        const auto train = [&](const Peers& peers) {
            complete(Training::start(*workspace_, SmallWorkspace::request("nrms"), {}, &peers));
        };
        QVERIFY(messageOf([&] { together(other->file(), train); }).contains("different data"));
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

NEWSGLASS_SUITE(PeersTest);
#include "peers_test.moc"
