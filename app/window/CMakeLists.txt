add_executable(newsglass main.cpp)
target_compile_definitions(newsglass PRIVATE NEWSGLASS_VERSION="${PROJECT_VERSION}")
target_link_libraries(newsglass PRIVATE newsglass_ui CLI11::CLI11)
