# Without Qt Test, since a GPU server seldom has Qt.
add_executable(test_gpu gpu_test.cpp)
set_target_properties(test_gpu PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(test_gpu PRIVATE newsglass_core LibTorch::LibTorch)
add_test(NAME gpu/cuda COMMAND test_gpu)
add_test(NAME gpu/same_operators_on_the_cpu COMMAND test_gpu portable)
set_tests_properties(gpu/cuda PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped")
