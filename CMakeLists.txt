cmake_minimum_required(VERSION 3.25)
project(Newsglass VERSION 0.1.0 LANGUAGES CXX)

option(NEWSGLASS_WINDOW "Build the window and the tests, which need Qt" ON)
option(NEWSGLASS_FUZZERS "Link the fuzzers, and instrument what they test" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
# Otherwise an upgrade of a system package leaves precompiled headers that Ninja thinks fresh and clang refuses.
add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/packaging/cmake)
include(NewsglassLayer)

find_package(ArrowWheel REQUIRED)
find_package(CLI11 REQUIRED)
find_package(CURL 7.85 REQUIRED)
find_package(Gumbo REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n data)
find_package(LibArchive REQUIRED)
find_package(LibTorch REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(SQLiteCpp REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(datasets)
add_subdirectory(core)

if(NEWSGLASS_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS PrintSupport Svg Test Widgets)
    find_package(QCustomPlotQt6 REQUIRED)
    add_subdirectory(viz)
    add_subdirectory(ui)
endif()

add_subdirectory(app)
add_subdirectory(packaging)

enable_testing()
add_subdirectory(tests/gpu)
if(NEWSGLASS_WINDOW)
    add_subdirectory(tests)
endif()
