#pragma once

#include <torch/csrc/distributed/c10d/Backend.hpp>
#include <torch/csrc/distributed/c10d/Store.hpp>

/// The one function of libnewsglass_nccl.so. It is a library apart because it links CUDA, which the programs must start
/// without.
extern "C" void newsglassNccl(const c10::intrusive_ptr<c10d::Store>& store, int rank, int size,
                              c10::intrusive_ptr<c10d::Backend>& made);
