# It makes the manual's pictures, so CTest does not run it.
add_executable(screenshots screenshots.cpp ../ui/user.cpp)
target_include_directories(screenshots PRIVATE ..)
target_compile_options(screenshots PRIVATE -O0)
target_link_libraries(screenshots PRIVATE newsglass_window_driving Qt6::Test)
set_target_properties(screenshots PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
