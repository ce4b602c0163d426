# Qt Test and Torch cannot share a source file, so the checks that need tensors are built apart and return plain values.
add_library(newsglass_tensor_checks STATIC ../support/tensor_checks.cpp ../support/toy_model.cpp)
target_include_directories(newsglass_tensor_checks PUBLIC ..)
target_link_libraries(newsglass_tensor_checks PUBLIC newsglass_core PRIVATE LibTorch::LibTorch)

newsglass_tests(core console_main.cpp newsglass_tensor_checks SQLiteCpp)
target_precompile_headers(test_core PRIVATE <QTemporaryDir> <QTest> <core/runtime/trained_recommender.h> <core/train/training.h>)
set_source_files_properties(store/damage_test.cpp data/erase_test.cpp store/faults_test.cpp
    store/old_format_test.cpp data/parts_test.cpp store/search_test.cpp models/other_code_test.cpp
    PROPERTIES COMPILE_DEFINITIONS NEWSGLASS_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
