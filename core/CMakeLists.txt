newsglass_layer(core)
# Torch is private: what includes core's Torch-free headers cannot reach it.
target_link_libraries(newsglass_core
    PUBLIC newsglass_datasets nlohmann_json::nlohmann_json
    PRIVATE CURL::libcurl ICU::uc ICU::data LibTorch::LibTorch OpenSSL::Crypto SQLiteCpp
        Threads::Threads ${CMAKE_DL_LIBS})

target_precompile_headers(newsglass_core PRIVATE
    <core/nn/tensor.h> <core/runtime/trained_recommender.h> <core/store/sql.h> <core/store/workspace.h> <core/values/json.h>
    <core/values/lexicon.h> <core/values/random.h> <filesystem> <stop_token>)
set_source_files_properties(nn/edges.cpp nn/kernels.cpp nn/softmax_kernels.cpp text/cooccurrence.cpp PROPERTIES
    COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
# PyTorch's wheel has Gloo built in, but not the headers that its own Gloo header names. Debian's serve to parse that.
set_source_files_properties(nn/process_group.cpp PROPERTIES COMPILE_DEFINITIONS USE_C10D_GLOO SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS "-isystem${LIBTORCH}/include/torch/csrc/api/include")

# The script that serves a Python function is built in, so that the user's interpreter needs no package of ours.
set(host ${PROJECT_SOURCE_DIR}/app/python/src/newsglass/host.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${host})
file(READ ${host} python_host)
file(CONFIGURE OUTPUT python_host.inc CONTENT "R\"python(@python_host@)python\"\n" @ONLY)
set_source_files_properties(recommend/connected/line_transport.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})

# The link between GPUs needs NVIDIA's wheels beside PyTorch's, which are there only on a machine with a GPU.
cmake_path(GET LIBTORCH PARENT_PATH wheels)
set(cuda ${wheels}/nvidia/cu13/include)
set(nccl ${wheels}/nvidia/nccl/include)
if(EXISTS ${nccl}/nccl.h AND EXISTS ${cuda}/crt/host_config.h)
    add_library(newsglass_nccl MODULE nn/nccl_link.cpp)
    set_target_properties(newsglass_nccl PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    target_compile_definitions(newsglass_nccl PRIVATE USE_C10D_NCCL)
    target_include_directories(newsglass_nccl SYSTEM PRIVATE
        ${cuda} ${cuda}/cccl ${nccl} ${LIBTORCH}/include/torch/csrc/api/include)
    target_link_libraries(newsglass_nccl PRIVATE LibTorch::LibTorch ${LIBTORCH}/lib/libtorch_cuda.so ${LIBTORCH}/lib/libc10_cuda.so)
    add_dependencies(newsglass_core newsglass_nccl)
endif()
