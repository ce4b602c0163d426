newsglass_tests(ui window_main.cpp newsglass_ui)
target_precompile_headers(test_ui PRIVATE <QAbstractItemView> <QApplication> <QTest> <filesystem> <functional>)
target_compile_definitions(test_ui PRIVATE NEWSGLASS_PROGRAM="$<TARGET_FILE:newsglass>")
add_dependencies(test_ui newsglass)
set_source_files_properties(guided_story_test.cpp PROPERTIES
    COMPILE_DEFINITIONS NEWSGLASS_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
