cmake_minimum_required(VERSION 3.25)
project(onnx-graft VERSION 0.1.0 DESCRIPTION "A desktop editor for ONNX models" LANGUAGES CXX)

option(GRAFT_BUILD_TESTS "Build the tests and the benchmarks" ON)
option(GRAFT_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)
option(GRAFT_SANITIZE "Use ASan and UBSan, and build the fuzzers; needs Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# moc needs no library to be built first.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# The helper programs are found beside the executable that starts them.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(packaging/cmake/dependencies.cmake)
include(packaging/cmake/targets.cmake)

add_subdirectory(model)
add_subdirectory(widgets)
add_subdirectory(app)
include(packaging/cmake/install.cmake)

if(GRAFT_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
