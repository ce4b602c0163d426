newsglass_tests(viz widgets_main.cpp newsglass_viz)
