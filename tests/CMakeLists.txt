find_package(Qt6 REQUIRED COMPONENTS Test)

find_path(GRAFT_ONNX_TEST_DATA node/test_abs/model.onnx PATHS /usr/share/libonnx-testdata/data DOC "ONNX's backend test data")

add_library(graft_test_support STATIC)
graft_sources(graft_test_support support)
target_link_libraries(graft_test_support PUBLIC graft_model Qt6::Test PRIVATE graft_onnx)
target_compile_definitions(graft_test_support PRIVATE GRAFT_ONNX_TEST_DATA="${GRAFT_ONNX_TEST_DATA}")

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
        set_tests_properties(${folder}/${suite} PROPERTIES TIMEOUT 600)
    endforeach()
endfunction()

graft_test_program(model)
graft_test_program(window graft_window)

add_executable(graft-bench)
graft_sources(graft-bench benchmarks)
target_link_libraries(graft-bench PRIVATE graft_window graft_test_support)
target_precompile_headers(graft-bench PRIVATE ${GRAFT_COMMON_HEADERS})
add_dependencies(graft-bench onnx-graft)
