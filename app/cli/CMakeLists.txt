file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(newsglass-cli ${sources})
target_include_directories(newsglass-cli PRIVATE ..)
target_compile_definitions(newsglass-cli PRIVATE NEWSGLASS_VERSION="${PROJECT_VERSION}")
target_link_libraries(newsglass-cli PRIVATE newsglass_core CLI11::CLI11 nlohmann_json::nlohmann_json)
# Parsing arguments is not worth the half minute that optimising CLI11 takes.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
add_dependencies(programs newsglass-cli)
set_target_properties(newsglass-cli PROPERTIES BUILD_RPATH $ORIGIN) # For libnewsglass_nccl.so.
