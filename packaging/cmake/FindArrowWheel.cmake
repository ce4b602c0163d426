# Finds Apache Arrow and its Parquet library below ARROW: the `pyarrow` folder of Arrow's wheel, or a prefix.
# Debian 12 has no package of it, and the wheel has no CMake files.
set(ARROW "$ENV{ARROW}" CACHE PATH "The folder that holds Arrow's include/ and its libraries")

find_path(ArrowWheel_INCLUDE_DIR parquet/arrow/reader.h PATHS ${ARROW}/include NO_DEFAULT_PATH NO_CACHE)
file(GLOB ArrowWheel_ARROW ${ARROW}/libarrow.so.* ${ARROW}/lib/libarrow.so)
file(GLOB ArrowWheel_PARQUET ${ARROW}/libparquet.so.* ${ARROW}/lib/libparquet.so)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(ArrowWheel
    REQUIRED_VARS ArrowWheel_ARROW ArrowWheel_PARQUET ArrowWheel_INCLUDE_DIR
    REASON_FAILURE_MESSAGE "Run ./dev build, or set ARROW to a copy of Apache Arrow.")

if(ArrowWheel_FOUND AND NOT TARGET Arrow::Parquet)
    add_library(Arrow::Parquet INTERFACE IMPORTED)
    target_include_directories(Arrow::Parquet INTERFACE ${ArrowWheel_INCLUDE_DIR})
    target_link_libraries(Arrow::Parquet INTERFACE ${ArrowWheel_PARQUET} ${ArrowWheel_ARROW})
    # As LibTorch, it is built with GCC.
    target_compile_options(Arrow::Parquet INTERFACE $<$<CXX_COMPILER_ID:Clang>:-fclang-abi-compat=17>)
endif()
