# Built with the tests so that they cannot rot, but never run by CTest: their results depend on the machine.
add_executable(bench_explain explain_benchmark.cpp)
target_link_libraries(bench_explain PRIVATE newsglass_core)

add_executable(bench_overview overview_benchmark.cpp)
target_link_libraries(bench_overview PRIVATE newsglass_ui)
set_target_properties(bench_overview PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

add_executable(bench_views view_benchmark.cpp frame_timing.cpp)
target_link_libraries(bench_views PRIVATE newsglass_ui)

set_target_properties(bench_explain bench_views PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
