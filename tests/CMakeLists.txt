find_package(Qt6 REQUIRED COMPONENTS Test)

# The tests look for it when they run, since it may be installed after the first build.
if(NOT GRAFT_ONNX_TEST_DATA)
    set(GRAFT_ONNX_TEST_DATA /usr/share/libonnx-testdata/data CACHE PATH "ONNX's backend test data" FORCE)
endif()

add_library(graft_test_support STATIC)
graft_sources(graft_test_support support)
target_link_libraries(graft_test_support PUBLIC graft_model Qt6::Test PRIVATE graft_onnx)
target_compile_definitions(graft_test_support PRIVATE GRAFT_ONNX_TEST_DATA="${GRAFT_ONNX_TEST_DATA}"
    PUBLIC GRAFT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" GRAFT_IS_SANITIZED=$<BOOL:${GRAFT_SANITIZE}>)

# One program for each folder, since linking is the slow part; ctest runs each <name>_test.cpp of it by itself.
function(graft_test_program folder)
    set(program graft-${folder}-tests)
    add_executable(${program})
    graft_sources(${program} ${folder})
    target_link_libraries(${program} PRIVATE graft_test_support ${ARGN})
    target_precompile_headers(${program} PRIVATE ${GRAFT_COMMON_HEADERS} <QTest>)
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    add_dependencies(${program} onnx-graft)
    file(GLOB suites CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/${folder}" "${folder}/*_test.cpp")
    list(TRANSFORM suites REPLACE "_test.cpp" "")
    foreach(suite IN LISTS suites)
        add_test(NAME ${folder}/${suite} COMMAND ${program} ${suite})
        set_tests_properties(${folder}/${suite} PROPERTIES TIMEOUT 1800)
    endforeach()
endfunction()

graft_test_program(model graft_document graft_language graft_runtime_engine)
graft_test_program(window graft_window)

add_library(graft-test-ops MODULE)
graft_sources(graft-test-ops custom_ops)
target_link_libraries(graft-test-ops PRIVATE graft_onnxruntime)
add_dependencies(graft_test_support graft-test-ops)
target_compile_definitions(graft_test_support INTERFACE GRAFT_CUSTOM_OPS="$<TARGET_FILE:graft-test-ops>"
    GRAFT_ORT_LIBRARY="$<TARGET_FILE:onnxruntime::onnxruntime>")

# Without the sanitizers it is only compiled, so that it is linted and keeps compiling.
if(GRAFT_SANITIZE)
    add_executable(graft-fuzz)
    target_link_options(graft-fuzz PRIVATE -fsanitize=fuzzer)
    target_compile_options(graft_graph PRIVATE -fsanitize=fuzzer-no-link)
    target_compile_options(graft_model PRIVATE -fsanitize=fuzzer-no-link)
    add_dependencies(graft-fuzz onnx-graft-runtime onnx-graft-layout)
else()
    add_library(graft-fuzz OBJECT)
endif()
graft_sources(graft-fuzz fuzz)
target_link_libraries(graft-fuzz PRIVATE graft_test_support graft_document)

add_executable(graft-bench)
graft_sources(graft-bench benchmarks)
target_link_libraries(graft-bench PRIVATE graft_window graft_test_support graft_onnxruntime)
target_precompile_headers(graft-bench PRIVATE ${GRAFT_COMMON_HEADERS})

add_dependencies(graft-bench onnx-graft)
