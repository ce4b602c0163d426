newsglass_tests(viz widgets_main.cpp newsglass_viz)
target_precompile_headers(test_viz PRIVATE <QApplication> <QPainter> <QTest>)
