newsglass_tests(ui window_main.cpp newsglass_ui newsglass_tensor_checks)
target_precompile_headers(test_ui PRIVATE <QAbstractItemView> <QApplication> <QTest> <ui/shell/main_window.h> <ui/views/model_view.h>)
target_compile_definitions(test_ui PRIVATE NEWSGLASS_PROGRAM="$<TARGET_FILE:newsglass>")
add_dependencies(test_ui newsglass newsglass-cli)
set_source_files_properties(neighbours_test.cpp PROPERTIES COMPILE_DEFINITIONS
    "NEWSGLASS_CLI=\"$<TARGET_FILE:newsglass-cli>\";NEWSGLASS_FIXTURES=\"${PROJECT_SOURCE_DIR}/tests/fixtures\"")
set_source_files_properties(guided_story_test.cpp view_options_test.cpp PROPERTIES
    COMPILE_DEFINITIONS NEWSGLASS_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")

# The job code alone, which is quick to build with ThreadSanitizer.
add_executable(test_jobs EXCLUDE_FROM_ALL worker_test.cpp ../support/console_main.cpp
    ${PROJECT_SOURCE_DIR}/ui/jobs/steps.cpp ${PROJECT_SOURCE_DIR}/ui/jobs/steps.h
    ${PROJECT_SOURCE_DIR}/ui/jobs/worker.cpp ${PROJECT_SOURCE_DIR}/ui/jobs/worker.h)
set_target_properties(test_jobs PROPERTIES AUTOMOC ON EXPORT_COMPILE_COMMANDS OFF
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_include_directories(test_jobs PRIVATE $<TARGET_PROPERTY:newsglass_ui,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(test_jobs PRIVATE newsglass_test_support Threads::Threads)
