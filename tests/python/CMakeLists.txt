# Each test_*.py is a CTest test. PYTHON_TOOLS is the folder of packages that ./dev installs; Arrow's wheel is beside it.
cmake_path(GET ARROW PARENT_PATH arrow_wheel)
file(GLOB suites CONFIGURE_DEPENDS test_*.py)
foreach(file IN LISTS suites)
    cmake_path(GET file STEM suite)
    add_test(NAME python/${suite} COMMAND /usr/bin/python3 -m pytest -q -rs -p no:cacheprovider ${file})
    set_tests_properties(python/${suite} PROPERTIES TIMEOUT 600 ENVIRONMENT
        "PYTHONPATH=${PROJECT_SOURCE_DIR}/app/python/src:${PYTHON_TOOLS}:${arrow_wheel};PYTHONPYCACHEPREFIX=${PROJECT_BINARY_DIR}/tests/bytecode;NEWSGLASS_CLI=$<TARGET_FILE:newsglass-cli>;QT_QPA_PLATFORM=offscreen")
endforeach()
