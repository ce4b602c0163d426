newsglass_layer(core)
# Torch is private: what includes core's Torch-free headers cannot reach it.
target_link_libraries(newsglass_core
    PUBLIC newsglass_datasets
    PRIVATE ICU::uc ICU::data LibTorch::LibTorch nlohmann_json::nlohmann_json SQLiteCpp Threads::Threads ${CMAKE_DL_LIBS})
