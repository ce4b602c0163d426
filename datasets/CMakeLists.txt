newsglass_layer(datasets)
target_link_libraries(newsglass_datasets PRIVATE
    Arrow::Parquet ICU::uc ICU::i18n ICU::data Gumbo::Gumbo LibArchive::LibArchive nlohmann_json::nlohmann_json)
# libstdc++ 12 trips the warning inside its own std::stable_sort.
target_compile_options(newsglass_datasets PRIVATE -O2 -Wno-deprecated-declarations)
target_precompile_headers(newsglass_datasets PRIVATE <algorithm> <chrono> <filesystem> <functional> <map> <set> <span> <stop_token> <unordered_map>)

# The demo's text is built in as one string: a JSON object with each file under its name.
file(GLOB texts CONFIGURE_DEPENDS demo/text/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${texts})
set(demo_text "{}")
foreach(file IN LISTS texts)
    cmake_path(GET file STEM name)
    file(READ ${file} text)
    string(JSON demo_text ERROR_VARIABLE error SET "${demo_text}" ${name} "${text}")
    if(error)
        message(FATAL_ERROR "${file}: ${error}")
    endif()
endforeach()
file(CONFIGURE OUTPUT demo_text.inc CONTENT "R\"json(@demo_text@)json\"\n" @ONLY)
set_source_files_properties(demo/prose.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
