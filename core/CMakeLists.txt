newsglass_layer(core)
# Torch is private: what includes core's Torch-free headers cannot reach it.
target_link_libraries(newsglass_core
    PUBLIC newsglass_datasets
    PRIVATE CURL::libcurl ICU::uc ICU::data LibTorch::LibTorch nlohmann_json::nlohmann_json SQLiteCpp Threads::Threads
        ${CMAKE_DL_LIBS})

target_precompile_headers(newsglass_core PRIVATE <ATen/TensorOperators.h> <ATen/core/Tensor.h> <filesystem> <stop_token>)
set_source_files_properties(nn/edges.cpp nn/kernels.cpp text/cooccurrence.cpp PROPERTIES
    COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
