newsglass_tests(ui window_main.cpp newsglass_ui)
target_precompile_headers(test_ui PRIVATE <QAbstractItemView> <QApplication> <QTest> <filesystem> <functional>)
target_compile_definitions(test_ui PRIVATE NEWSGLASS_PROGRAM="$<TARGET_FILE:newsglass>")
add_dependencies(test_ui newsglass)
