add_executable(newsglass main.cpp)
target_link_libraries(newsglass PRIVATE newsglass_program newsglass_ui)
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0) # CLI11 is slow to optimise.
