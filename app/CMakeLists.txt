# The window is a library, so that tests can drive it.
add_library(graft_window STATIC)
graft_sources(graft_window window)
target_link_libraries(graft_window PUBLIC graft_widgets)
target_precompile_headers(graft_window PRIVATE ${GRAFT_COMMON_HEADERS} ${GRAFT_WIDGET_HEADERS})
set_target_properties(graft_window PROPERTIES AUTOMOC ON)

file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_lrelease(graft_window TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled_catalogues OPTIONS -silent)
qt_add_resources(graft_window translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled_catalogues})

add_executable(onnx-graft)
graft_sources(onnx-graft . cli)
target_link_libraries(onnx-graft PRIVATE graft_window)
target_precompile_headers(onnx-graft PRIVATE ${GRAFT_COMMON_HEADERS})
target_compile_definitions(onnx-graft PRIVATE GRAFT_VERSION="${PROJECT_VERSION}")

add_executable(onnx-graft-runtime helpers/runtime_main.cpp)
target_link_libraries(onnx-graft-runtime PRIVATE graft_runtime_engine)

add_executable(onnx-graft-layout helpers/layout_main.cpp)
target_link_libraries(onnx-graft-layout PRIVATE graft_layout_engine)

add_dependencies(onnx-graft onnx-graft-runtime onnx-graft-layout)
