# Without Qt Test, since a GPU server seldom has Qt.
add_executable(test_gpu gpu_test.cpp)
set_target_properties(test_gpu PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(test_gpu PRIVATE newsglass_core LibTorch::LibTorch)
add_test(NAME gpu/cuda COMMAND test_gpu)
set_tests_properties(gpu/cuda PROPERTIES SKIP_RETURN_CODE 77)

# The pretend GPU. A program looks for Torch's CUDA library beside its CPU library, so that is loaded through a link.
set(pretend ${CMAKE_CURRENT_BINARY_DIR}/pretend)
add_library(pretend_driver MODULE pretend/driver.cpp)
target_compile_options(pretend_driver PRIVATE -fno-sanitize=all) # Python loads it too.
add_library(pretend_torch_cuda MODULE pretend/torch_cuda.cpp)
target_link_libraries(pretend_torch_cuda PRIVATE LibTorch::LibTorch)
set_target_properties(pretend_driver PROPERTIES OUTPUT_NAME cuda SUFFIX .so.1 LIBRARY_OUTPUT_DIRECTORY ${pretend})
set_target_properties(pretend_torch_cuda PROPERTIES OUTPUT_NAME torch_cuda LIBRARY_OUTPUT_DIRECTORY ${pretend})
file(MAKE_DIRECTORY ${pretend})
file(CREATE_LINK ${LibTorch_CPU_LIBRARY} ${pretend}/libtorch_cpu.so SYMBOLIC)
set(on_pretend ${PROJECT_BINARY_DIR}/tests/bin/on_pretend_gpu)
file(GENERATE OUTPUT ${on_pretend} CONTENT "#!/bin/sh
export LD_LIBRARY_PATH='${pretend}:${LIBTORCH}/lib:${LIBTORCH}/../nvidia/cu13/lib' LD_PRELOAD='${pretend}/libtorch_cpu.so'
OMP_NUM_THREADS=1 exec \"$@\"
" FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)

add_executable(bench_step step_benchmark.cpp)
add_executable(test_gpu_memory memory_test.cpp)
foreach(program bench_step test_gpu_memory)
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${program} PRIVATE newsglass_core LibTorch::LibTorch)
endforeach()

# pretend_test(NAME SETTING EXPECTED COMMAND...) passes if the command's output on the pretend GPU matches.
function(pretend_test name setting expected)
    add_test(NAME gpu/${name} COMMAND ${on_pretend} ${ARGN})
    set_tests_properties(gpu/${name} PROPERTIES ENVIRONMENT "${setting}" PASS_REGULAR_EXPRESSION "${expected}")
endfunction()

set(doctor $<TARGET_FILE:newsglass-cli> doctor)
pretend_test(every_model "PRETEND_CARDS=8 100 8 16000" "All agree on cuda:1" $<TARGET_FILE:test_gpu>)
pretend_test(short_of_memory "PRETEND_CARDS=7 1000" "All the same step" $<TARGET_FILE:test_gpu_memory>)
pretend_test(mixed_devices_fail "" "FAIL aten::index_select mixes devices" $<TARGET_FILE:test_gpu> mix-devices)
pretend_test(old_card_passed_over "PRETEND_CARDS=6 9000 8 2000" "no code for that card.*takes cuda:1" ${doctor})
pretend_test(old_card_alone "PRETEND_CARDS=6 9000" "no code for that card.*takes cpu" ${doctor})
pretend_test(full_card "PRETEND_CARDS=8 20" "only 20 MB free.*another program.*takes cpu" ${doctor})
pretend_test(driver_too_old_for_any_build "PRETEND_DRIVER=11040" "too old for PyTorch.*version 525.*takes cpu" ${doctor})
pretend_test(old_driver "PRETEND_DRIVER=12020" "supports CUDA 12.2, is too old.*version 580.*takes cpu" ${doctor})
