file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(newsglass-cli ${sources})
target_link_libraries(newsglass-cli PRIVATE newsglass_core newsglass_program)
target_precompile_headers(newsglass-cli PRIVATE <CLI/CLI.hpp> <core/api/report.h>)
# Parsing arguments is not worth the time that optimising CLI11 takes.
target_compile_options(newsglass-cli PRIVATE -O0)
add_dependencies(programs newsglass-cli)
set_target_properties(newsglass-cli PROPERTIES BUILD_RPATH $ORIGIN) # For libnewsglass_nccl.so.
