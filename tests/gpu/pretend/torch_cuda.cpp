// Stands in for libtorch_cuda.so. The programs link only Torch's CPU library, so this can take its CUDA dispatch key.
// A tensor's memory is the host's, behind a pointer that cannot be followed. An operator checks that its tensors share
// a card, and then runs on the CPU. It says nothing of real kernels, streams, NCCL or speed.

#include "cards.h"
#include "usage.h"

#include <ATen/EmptyTensor.h>
#include <ATen/detail/CUDAHooksInterface.h>
#include <ATen/native/CPUFallback.h>
#include <ATen/native/ForeachUtils.h>
#include <ATen/ops/_indices_native.h>
#include <ATen/ops/_nnz_native.h>
#include <ATen/ops/_reshape_alias_native.h>
#include <ATen/ops/_sparse_coo_tensor_with_dims_and_tensors_native.h>
#include <ATen/ops/_sparse_coo_tensor_with_dims_native.h>
#include <ATen/ops/_values_native.h>
#include <ATen/ops/as_strided_native.h>
#include <ATen/ops/dense_dim_native.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/sparse_dim_native.h>
#include <ATen/ops/unfold_native.h>
#include <ATen/ops/view_native.h>
#include <c10/core/CPUAllocator.h>
#include <c10/core/impl/FakeGuardImpl.h>
#include <c10/util/ScopeExit.h>
#include <torch/library.h>

#include <atomic>
#include <bit>

namespace newsglass::pretend {
namespace {

using at::Tensor;
using Guard = c10::impl::FakeGuardImpl<c10::kCUDA>;

constexpr int oldestGeneration = 7;
constexpr int neededDriver = 13000;

struct Counters {
    std::atomic<std::size_t> bytes;
    std::atomic<std::size_t> peakBytes;
    std::atomic<long> operators;
    std::atomic<long> hostReads;
};
Counters usage;

/// Set while an operator runs on the CPU, whose own copies do not count.
thread_local bool standingIn = false;

const Card& cardOf(c10::DeviceIndex index) {
    static const std::vector<Card> all = cards();
    return all.at(index);
}

/// Turns a host pointer into a device pointer, and back.
char* flipped(const void* pointer) {
    return std::bit_cast<char*>(std::bit_cast<std::uintptr_t>(pointer) ^ (std::uintptr_t{1} << 62));
}

class CardMemory : public c10::Allocator {
public:
    c10::DataPtr allocate(std::size_t bytes) override {
        const c10::DeviceIndex card = Guard::getDeviceIndex();
        TORCH_CHECK_WITH(OutOfMemoryError, usage.bytes + bytes <= cardOf(card).megabytes << 20, "CUDA out of memory.");
        usage.peakBytes = std::max<std::size_t>(usage.peakBytes, usage.bytes += bytes);
        auto* block = new Block{c10::GetDefaultCPUAllocator()->allocate(bytes), bytes};
        return {flipped(block->host.get()), block, &release, {c10::kCUDA, card}};
    }
    void copy_data(void* to, const void* from, std::size_t bytes) const override {
        default_copy_data(flipped(to), flipped(from), bytes);
    }

private:
    struct Block {
        c10::DataPtr host;
        std::size_t bytes;
    };

    static void release(void* context) {
        const std::unique_ptr<Block> block(static_cast<Block*>(context));
        usage.bytes -= block->bytes;
    }
};
CardMemory memory;
const c10::AllocatorRegisterer<c10::kCUDA> registration(&memory);
constexpr c10::DispatchKeySet onCard(c10::DispatchKey::CUDA);

/// The same memory as a tensor of the CPU.
Tensor onHost(const Tensor& tensor) {
    return tensor.is_cuda()
               ? at::from_blob(flipped(tensor.storage().data()) + tensor.storage_offset() * tensor.itemsize(),
                               tensor.sizes(), tensor.strides(), at::TensorOptions(tensor.dtype()))
               : tensor;
}

Tensor& copy(Tensor& to, const Tensor& from, bool /*nonBlocking*/) {
    if (to.numel() > 0) {
        usage.hostReads += !standingIn && to.is_cpu() ? 1 : 0;
        usage.operators += !standingIn && to.is_cuda() && from.is_cuda() ? 1 : 0;
        onHost(to).copy_(onHost(from));
    }
    return to;
}

/// Takes an operator's result back to its output on the card.
Tensor copyResizing(const Tensor& from, const Tensor& to) {
    if (from.sizes() != to.sizes()) {
        const c10::DeviceGuard guard(to.device());
        const Tensor room = at::detail::empty_generic(from.sizes(), &memory, onCard, to.scalar_type(), {});
        to.unsafeGetTensorImpl()->set_storage_keep_dtype(room.storage());
        to.unsafeGetTensorImpl()->set_sizes_and_strides(room.sizes(), room.strides(), 0);
    }
    Tensor target = to;
    return copy(target, from, false);
}

Tensor empty(at::IntArrayRef sizes, std::optional<at::ScalarType> type, std::optional<at::Layout> /*layout*/,
             std::optional<at::Device> device, std::optional<bool> pinned, std::optional<at::MemoryFormat> format) {
    TORCH_CHECK(!pinned.value_or(false), "Only dense CPU tensors can be pinned");
    const c10::OptionalDeviceGuard guard(device);
    return at::detail::empty_generic(sizes, &memory, onCard, c10::dtype_or_default(type), format);
}

Tensor emptyStrided(at::IntArrayRef sizes, at::IntArrayRef strides, std::optional<at::ScalarType> type,
                    std::optional<at::Layout> /*layout*/, std::optional<at::Device> device,
                    std::optional<bool> /*pinned*/) {
    const c10::OptionalDeviceGuard guard(device);
    return at::detail::empty_strided_generic(sizes, strides, &memory, onCard, c10::dtype_or_default(type));
}

/// Throws as a GPU would, unless all tensors but the CPU's scalars are on one card that has kernels.
void requireOneCard(const std::string& name, at::ArrayRef<c10::IValue> arguments) {
    std::optional<at::Device> card;
    for (const c10::IValue& argument : arguments) {
        for (const Tensor& tensor : argument.isTensorList() ? argument.toTensorVector()
                                    : argument.isTensor()   ? std::vector{argument.toTensor()}
                                                            : std::vector<Tensor>()) {
            if (tensor.defined() && (tensor.is_cuda() || tensor.dim() > 0)) {
                TORCH_CHECK(tensor.is_cuda() && tensor.device() == card.value_or(tensor.device()), name,
                            " mixes devices");
                card = tensor.device();
            }
        }
    }
    TORCH_CHECK(!card || cardOf(card->index()).generation >= oldestGeneration,
                "CUDA error: no kernel image is available for execution on the device");
}

void runOnCpu(const c10::OperatorHandle& handle, torch::jit::Stack* stack) {
    const std::string& name = handle.operator_name().name;
    const auto arguments = torch::jit::last(*stack, handle.schema().arguments().size());
    requireOneCard(name, arguments);
    if (name == "aten::_fused_adamw_") {
        TORCH_CHECK(
            at::native::check_fast_path_restrictions({arguments[0].toTensorVector(), arguments[1].toTensorVector(),
                                                      arguments[2].toTensorVector(), arguments[3].toTensorVector()}),
            "The fused optimiser needs one type, device and layout");
    }
    ++(name == "aten::_local_scalar_dense" || name == "aten::nonzero" ? usage.hostReads : usage.operators);
    const auto restore = c10::make_scope_exit([before = std::exchange(standingIn, true)] { standingIn = before; });
    at::native::cpu_fallback(handle, stack, /*error_on_views=*/true);
}

struct Hooks : at::CUDAHooksInterface {
    explicit Hooks(at::CUDAHooksArgs /*arguments*/) {}

    void init() const override {}
    bool hasCUDA() const override { return driverVersion() >= neededDriver; }
    bool isBuilt() const override { return true; }
    bool isAvailable() const override { return hasCUDA(); }
    bool hasPrimaryContext(c10::DeviceIndex /*card*/) const override { return true; }
    c10::DeviceIndex deviceCount() const override { return static_cast<c10::DeviceIndex>(cards().size()); }
    c10::DeviceIndex getCurrentDevice() const override { return Guard::getDeviceIndex(); }
    c10::Allocator* getPinnedMemoryAllocator() const override { return c10::GetCPUAllocator(); }
};

const at::RegistererCUDAHooksRegistry hooks("CUDAHooks", at::CUDAHooksRegistry(),
                                            at::RegistererCUDAHooksRegistry::DefaultCreator<Hooks>);
C10_REGISTER_GUARD_IMPL(CUDA, Guard);

} // namespace

TORCH_LIBRARY_IMPL(_, CUDA, library) {
    library.fallback(torch::CppFunction::makeFromBoxedFunction<&runOnCpu>());
}

// Memory and views cannot go by way of the CPU.
TORCH_LIBRARY_IMPL(aten, CUDA, library) {
    library.impl("empty.memory_format", empty);
    library.impl("empty_strided", emptyStrided);
    library.impl("copy_", copy);
    library.impl("_copy_from_and_resize", copyResizing);
    library.impl("as_strided", at::native::as_strided_tensorimpl);
    library.impl("view", at::native::view);
    library.impl("_reshape_alias", at::native::_reshape_alias);
    library.impl("unfold", at::native::unfold);
    // CUDA has one kernel for each of these, where other devices loop over the list.
    for (const char* name : {"_fused_adamw_", "_foreach_add_.Scalar", "_foreach_add_.List", "_foreach_lerp_.Scalar",
                             "_foreach_norm.Scalar"}) {
        library.impl(name, torch::CppFunction::makeFromBoxedFunction<&runOnCpu>());
    }
}

// The word vectors' gradients are sparse.
TORCH_LIBRARY_IMPL(aten, SparseCUDA, library) {
    library.impl("_sparse_coo_tensor_with_dims_and_tensors", at::native::new_with_dims_and_tensor_sparse_symint);
    library.impl("_sparse_coo_tensor_with_dims", at::native::new_with_dims_sparse);
    library.impl("_values", at::native::_values_sparse);
    library.impl("_indices", at::native::_indices_sparse);
    library.impl("_nnz", at::native::_nnz_sparse);
    library.impl("sparse_dim", at::native::sparse_dim_sparse);
    library.impl("dense_dim", at::native::dense_dim_sparse);
}

} // namespace newsglass::pretend

void takePretendUsage(newsglass::pretend::Usage& usage) {
    auto& counters = newsglass::pretend::usage;
    usage = {counters.peakBytes.exchange(counters.bytes), counters.operators.exchange(0),
             counters.hostReads.exchange(0)};
}
