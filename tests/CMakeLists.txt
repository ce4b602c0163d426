find_package(rapidcheck REQUIRED)

add_library(newsglass_test_support STATIC support/suite.cpp)
target_include_directories(newsglass_test_support PUBLIC .)
target_link_libraries(newsglass_test_support PUBLIC Qt6::Test rapidcheck)

# newsglass_tests(NAME MAIN LIBRARIES...) makes one program, test_NAME, of the sources below the calling folder.
# Each *_test.cpp among them becomes a CTest test.
function(newsglass_tests name main)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(test_${name} ${sources} ${PROJECT_SOURCE_DIR}/tests/support/${main})
    set_target_properties(test_${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_compile_options(test_${name} PRIVATE -O0) # Optimising a test takes longer than running it.
    target_link_libraries(test_${name} PRIVATE newsglass_test_support ${ARGN})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${name}/${suite} COMMAND test_${name} ${suite})
        set_tests_properties(${name}/${suite} PROPERTIES TIMEOUT 600
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;RC_PARAMS=seed=1;XDG_CONFIG_HOME=${PROJECT_BINARY_DIR}/tests/config/${suite}")
    endforeach()
endfunction()

add_subdirectory(app)
add_subdirectory(benchmarks)
add_subdirectory(core)
add_subdirectory(datasets)
add_subdirectory(fuzz)
add_subdirectory(python)
add_subdirectory(screenshots)
add_subdirectory(ui)
add_subdirectory(viz)
