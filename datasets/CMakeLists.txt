newsglass_layer(datasets)
target_link_libraries(newsglass_datasets PRIVATE
    Arrow::Parquet ICU::uc ICU::i18n ICU::data Gumbo::Gumbo LibArchive::LibArchive nlohmann_json::nlohmann_json)
# libstdc++ 12 trips the warning inside its own std::stable_sort.
target_compile_options(newsglass_datasets PRIVATE -O2 -Wno-deprecated-declarations)
target_precompile_headers(newsglass_datasets PRIVATE <algorithm> <chrono> <filesystem> <functional> <map> <set> <span> <stop_token> <unordered_map>)
