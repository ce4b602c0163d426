file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(newsglass-cli ${sources})
target_link_libraries(newsglass-cli PRIVATE newsglass_core newsglass_program nlohmann_json::nlohmann_json)
target_precompile_headers(newsglass-cli PRIVATE <core/runtime/trained_recommender.h> <core/store/other_store.h> <nlohmann/json.hpp>)
# Parsing arguments is not worth the half minute that optimising CLI11 takes.
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
add_dependencies(programs newsglass-cli)
set_target_properties(newsglass-cli PROPERTIES BUILD_RPATH $ORIGIN) # For libnewsglass_nccl.so.
