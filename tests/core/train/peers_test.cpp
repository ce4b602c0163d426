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

    double weightGap(RunId one, RunId other) {
        const NamedArrays theirs = Recommender::load(*workspace_, other).weights();
        double largest = 0;
        for (const auto& [name, array] : Recommender::load(*workspace_, one).weights()) {
            const auto floats = [](const Array& of) { return std::vector(of.floats().begin(), of.floats().end()); };
            largest = std::max(largest, gap(floats(array), floats(theirs.at(name))));
        }
        return largest;
    }

private slots:
    void initTestCase() { qputenv("GLOO_SOCKET_IFNAME", "lo"); }

    // Each rank draws its own dropout, so there is none. With a batch of 1, the second rank has no impression.
    // That makes hundreds of steps, so it takes whole word vectors: on short ones a pool's bias has a gradient of mere
    // rounding, which Adam follows at full speed.
    void twoRanksTakeTheStepsOfOneProcessWithTheJointBatch() {
        for (const auto& [model, batch, words, start] :
             {std::array{"nrms", "1000", "dense", "2"}, {"cast", "32", "lazy", "2"}, {"nrms", "1", "lazy", "0"}}) {
            const TrainRequest request = SmallWorkspace::request(model, {{"dropout", "0"},
                                                                         {"batch", batch},
                                                                         {"word_updates", words},
                                                                         {"word_start", start},
                                                                         {"learning_rate", "0.001"}});
            RunId shared = 0;
            together(workspace_->file(),
                     [&](const Peers& peers) { shared = complete(Training::start(*workspace_, request, {}, &peers)); });
            // One step moves a weight by about the learning rate.
            QCOMPARE_LT(weightGap(shared, workspace_.train(request)), 1e-4);
            QVERIFY(workspace_->run(shared).device.ends_with("2 processes"));
        }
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
        QCOMPARE(weightGap(whole, halved), 0);
    }

    void ranksWithDifferentDataAreRefused() {
        Dataset changed = smallDataset();
        std::ranges::reverse(changed.splits[0].impressions[3].candidates);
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
