# Finds LibTorch below LIBTORCH: the `torch` folder of PyTorch's wheel, an unpacked LibTorch, or a conda prefix.
#
# PyTorch's own TorchConfig.cmake demands a CUDA toolkit, and its libtorch.so loads CUDA at start-up. LibTorch::LibTorch
# links the CPU library alone; core loads libtorch_cuda from beside it when there is a GPU to use.
set(LIBTORCH "$ENV{LIBTORCH}" CACHE PATH "The folder that holds LibTorch's include/ and lib/")

find_path(LibTorch_INCLUDE_DIR ATen/ATen.h PATHS ${LIBTORCH}/include NO_DEFAULT_PATH NO_CACHE)
find_library(LibTorch_CPU_LIBRARY torch_cpu PATHS ${LIBTORCH}/lib NO_DEFAULT_PATH NO_CACHE)
find_library(LibTorch_C10_LIBRARY c10 PATHS ${LIBTORCH}/lib NO_DEFAULT_PATH NO_CACHE)

if(LibTorch_INCLUDE_DIR)
    file(STRINGS ${LibTorch_INCLUDE_DIR}/torch/headeronly/version.h LibTorch_VERSION REGEX "define TORCH_VERSION_(MAJOR|MINOR|PATCH) ")
    list(TRANSFORM LibTorch_VERSION REPLACE "[^0-9]" "")
    list(JOIN LibTorch_VERSION . LibTorch_VERSION)
endif()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LibTorch
    REQUIRED_VARS LibTorch_CPU_LIBRARY LibTorch_C10_LIBRARY LibTorch_INCLUDE_DIR
    REASON_FAILURE_MESSAGE "Run ./dev build, or set LIBTORCH to a copy of LibTorch 2.11 or later.")

if(LibTorch_FOUND AND NOT TARGET LibTorch::LibTorch)
    add_library(LibTorch::LibTorch INTERFACE IMPORTED)
    target_include_directories(LibTorch::LibTorch INTERFACE ${LibTorch_INCLUDE_DIR})
    target_link_libraries(LibTorch::LibTorch INTERFACE ${LibTorch_CPU_LIBRARY} ${LibTorch_C10_LIBRARY})
    # LibTorch is built with GCC, which names some templates as clang did up to version 17.
    target_compile_options(LibTorch::LibTorch INTERFACE $<$<CXX_COMPILER_ID:Clang>:-fclang-abi-compat=17>)
endif()
