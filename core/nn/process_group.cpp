#include "core/nn/process_group.h"

#include "core/nn/nccl_link.h"
#include "core/nn/own_address.h"
#include "core/nn/tensor.h"
#include "datasets/error.h"

#include <ATen/ops/from_blob.h>
#include <c10/core/DeviceGuard.h>
#include <torch/csrc/distributed/c10d/PrefixStore.hpp>
#include <torch/csrc/distributed/c10d/ProcessGroupGloo.hpp>
#include <torch/csrc/distributed/c10d/TCPStore.hpp>

#include <charconv>
#include <dlfcn.h>

namespace newsglass {
namespace {

/// How long the others wait while the leader validates. One that dies is noticed at once, by its closed connection.
constexpr std::chrono::hours longestWait{24};

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

int numberIn(const char* name, int least, int most) {
    const std::string text = variable(name);
    int number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (failure != std::errc() || end != text.data() + text.size() || number < least || number > most) {
        throw UsageError(c10::str(name, " must be a whole number from ", least, " to ", most, ", not \"", text,
                                  "\". torchrun sets it; to train alone, unset WORLD_SIZE."));
    }
    return number;
}

/// Gloo would listen where this host's name resolves to, which on Debian is 127.0.1.1. The others can reach the address
/// on the route to the meeting. On the meeting's own host that may be loopback too, so there the route to a process on
/// another host decides. If there is none, Gloo stays on loopback.
c10::intrusive_ptr<c10d::ProcessGroupGloo::Options> glooOptions(c10d::Store& addresses, const Placement& placement) {
    using Gloo = c10d::ProcessGroupGloo;
    std::string own = ownAddressTowards(placement.host);
    addresses.set(std::to_string(placement.rank), own);
    if (!variable("GLOO_SOCKET_IFNAME").empty()) {
        return Gloo::Options::create_default(longestWait);
    }
    for (int rank = 0; rank < placement.size && isLoopback(own); ++rank) {
        addresses.wait({std::to_string(rank)}, longestWait);
        own = ownAddressTowards(addresses.get_to_str(std::to_string(rank)));
    }
    auto options = Gloo::Options::create(longestWait);
    options->devices.push_back(Gloo::createDeviceForHostname(own));
    return options;
}

c10::intrusive_ptr<c10d::Backend> ncclLink(const c10::intrusive_ptr<c10d::Store>& store, int rank, int size) {
    void* library = dlopen("libnewsglass_nccl.so", RTLD_NOW);
    if (library == nullptr) {
        throw Error(std::string("Training on several GPUs needs a build made where NCCL is installed (") + dlerror() +
                    "). Build with ./dev on this machine, or use --device cpu.");
    }
    c10::intrusive_ptr<c10d::Backend> made;
    reinterpret_cast<decltype(&newsglassNccl)>(dlsym(library, "newsglassNccl"))(store, rank, size, made);
    return made;
}

void await(const c10::intrusive_ptr<c10d::Work>& work) {
    try {
        work->wait();
    } catch (const std::runtime_error& failure) {
        throw Error(std::string("Another training process has gone; see its messages. (") + failure.what() + ")");
    }
}

} // namespace

Placement Placement::fromEnvironment() {
    constexpr int most = 65'535;
    const int size = variable("WORLD_SIZE").empty() ? 1 : numberIn("WORLD_SIZE", 1, most);
    if (size == 1) {
        return {};
    }
    const int rank = numberIn("RANK", 0, size - 1);
    if (variable("MASTER_ADDR").empty()) {
        throw UsageError(
            "MASTER_ADDR must name the host of rank 0. torchrun sets it; to train alone, unset WORLD_SIZE.");
    }
    return {.rank = rank,
            .size = size,
            .localRank = variable("LOCAL_RANK").empty() ? 0 : numberIn("LOCAL_RANK", 0, rank),
            .host = variable("MASTER_ADDR"),
            .port = numberIn("MASTER_PORT", 1, most),
            .hosted = variable("TORCHELASTIC_USE_AGENT_STORE") == "True"};
}

struct ProcessGroup::Links {
    c10::OptionalDeviceGuard current;
    c10::intrusive_ptr<c10d::Backend> host;
    c10::intrusive_ptr<c10d::Backend> gpu; ///< Null on the CPU.

    c10d::Backend& carrying(const Tensor& values) const { return values.is_cpu() ? *host : *gpu; }
};

ProcessGroup::ProcessGroup(const Placement& placement, Device device)
    : rank_(placement.rank), size_(placement.size), links_(std::make_unique<Links>()) {
    const auto meeting = c10::make_intrusive<c10d::TCPStore>(
        placement.host, c10d::TCPStoreOptions{.port = static_cast<std::uint16_t>(placement.port),
                                              .isServer = rank_ == 0 && !placement.hosted,
                                              .numWorkers = size_});
    // torchrun's store outlives a restart, and with it the last attempt's addresses.
    const auto corner = [&](const char* name) {
        return c10::make_intrusive<c10d::PrefixStore>(name + variable("TORCHELASTIC_RESTART_COUNT"), meeting);
    };
    links_->host = c10::make_intrusive<c10d::ProcessGroupGloo>(corner("gloo"), rank_, size_,
                                                               glooOptions(*corner("address"), placement));
    const Tensor onGpus = at::empty({1}, at::kLong).fill_(device.gpu >= 0 ? 1 : 0);
    sum(onGpus);
    if (const auto count = onGpus.item<std::int64_t>(); count > 0 && count < size_) {
        throw Error(c10::str(count, " of the ", size_,
                             " training processes took a GPU, and the rest the CPU. Run "
                             "newsglass-cli doctor on each host, or give them all --device cpu."));
    }
    if (device.gpu >= 0) {
        links_->current.reset_device(torchDevice(device));
        links_->gpu = ncclLink(corner("nccl"), rank_, size_);
    }
}

ProcessGroup::~ProcessGroup() {
    if (links_->gpu) {
        links_->gpu->shutdown();
    }
}

void ProcessGroup::sum(const Tensor& values) const {
    std::vector list{values};
    await(links_->carrying(values).allreduce(list));
}

void ProcessGroup::share(const Tensor& values) const {
    std::vector list{values.detach()};
    await(links_->carrying(values).broadcast(list));
}

std::string ProcessGroup::share(const std::string& text) const {
    const Tensor length = at::empty({1}, at::kLong).fill_(std::ssize(text));
    share(length);
    std::string shared = text;
    shared.resize(length.item<std::int64_t>());
    if (!shared.empty()) {
        share(at::from_blob(shared.data(), {std::ssize(shared)}, at::kByte));
    }
    return shared;
}

bool ProcessGroup::all(bool holds) const {
    const Tensor dissent = at::empty({1}, at::kInt).fill_(holds ? 0 : 1);
    sum(dissent);
    return dissent.item<int>() == 0;
}

} // namespace newsglass
