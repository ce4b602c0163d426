newsglass_tests(datasets console_main.cpp newsglass_datasets Arrow::Parquet LibArchive::LibArchive)
target_precompile_headers(test_datasets PRIVATE <QTemporaryDir> <QTest> <filesystem> <stop_token>)
set_source_files_properties(written_files.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON) # Qt's `signals` breaks Arrow.
set_source_files_properties(export_cases_test.cpp PROPERTIES
    COMPILE_DEFINITIONS NEWSGLASS_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
