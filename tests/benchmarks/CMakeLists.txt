# Built with the tests so that they cannot rot, but never run by CTest: their results depend on the machine.
add_executable(bench_explain explain_benchmark.cpp)
target_link_libraries(bench_explain PRIVATE newsglass_core)
set_target_properties(bench_explain PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
