# What both programs share.
add_library(newsglass_program STATIC stop_signals.cpp terminal_text.cpp)
target_include_directories(newsglass_program PUBLIC .)
target_compile_definitions(newsglass_program PUBLIC NEWSGLASS_VERSION="${PROJECT_VERSION}")
target_link_libraries(newsglass_program PUBLIC CLI11::CLI11 Threads::Threads PRIVATE ICU::uc)

add_custom_target(programs)
add_subdirectory(cli)
if(NEWSGLASS_WINDOW)
    add_subdirectory(window)
    add_dependencies(programs newsglass)
endif()
