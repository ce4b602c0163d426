newsglass_layer(datasets)
target_link_libraries(newsglass_datasets PRIVATE ICU::uc ICU::data nlohmann_json::nlohmann_json)
target_compile_options(newsglass_datasets PRIVATE -O2)
