newsglass_tests(app console_main.cpp newsglass_core nlohmann_json::nlohmann_json)
target_compile_definitions(test_app PRIVATE NEWSGLASS_CLI="$<TARGET_FILE:newsglass-cli>" NEWSGLASS_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(test_app newsglass-cli)
