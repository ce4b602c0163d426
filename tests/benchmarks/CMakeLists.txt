# Built with the tests so that they cannot rot, but never run by CTest: their results depend on the machine.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

add_executable(bench_kills kill_benchmark.cpp)
target_link_libraries(bench_kills PRIVATE newsglass_core SQLiteCpp)

add_executable(bench_import import_benchmark.cpp)
target_link_libraries(bench_import PRIVATE newsglass_core)

add_executable(bench_explain explain_benchmark.cpp)
target_link_libraries(bench_explain PRIVATE newsglass_core)

add_executable(bench_overview overview_benchmark.cpp)
target_link_libraries(bench_overview PRIVATE newsglass_ui)

add_executable(bench_editorial editorial_benchmark.cpp)
target_link_libraries(bench_editorial PRIVATE newsglass_ui)

add_library(newsglass_window_driving STATIC frame_timing.cpp window_driving.cpp)
target_link_libraries(newsglass_window_driving PUBLIC newsglass_ui)

add_executable(bench_views view_benchmark.cpp)
target_link_libraries(bench_views PRIVATE newsglass_window_driving)

add_executable(bench_scale scale/changes.cpp scale/generator.cpp scale/main.cpp scale/measures.cpp scale/window.cpp)
target_link_libraries(bench_scale PRIVATE newsglass_window_driving CLI11::CLI11)
set_source_files_properties(scale/main.cpp PROPERTIES COMPILE_OPTIONS -O0) # CLI11 is slow to optimise.

add_executable(bench_random_actions
    random_actions.cpp random_actions_fence.cpp random_actions_neighbour.cpp random_actions_user.cpp
    random_actions_watchdog.cpp)
target_link_libraries(bench_random_actions PRIVATE newsglass_window_driving Qt6::Test SQLiteCpp)
set_target_properties(bench_random_actions PROPERTIES AUTOMOC ON)

set_target_properties(bench_explain bench_overview bench_random_actions bench_scale bench_views PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
