// Empty as a part of core. core/CMakeLists.txt builds it again, as a library of its own, where there is NCCL.
#ifdef USE_C10D_NCCL
#include "nccl_link.h"

#include <torch/csrc/distributed/c10d/ProcessGroupNCCL.hpp>

void newsglassNccl(const c10::intrusive_ptr<c10d::Store>& store, int rank, int size,
                   c10::intrusive_ptr<c10d::Backend>& made) {
    made = c10::make_intrusive<c10d::ProcessGroupNCCL>(store, rank, size);
}
#endif
