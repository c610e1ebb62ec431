# The window is a library, so that tests can drive it.
add_library(graft_window STATIC)
graft_sources(graft_window window)
target_link_libraries(graft_window PUBLIC graft_widgets graft_language)
target_precompile_headers(graft_window PRIVATE ${GRAFT_COMMON_HEADERS} ${GRAFT_WIDGET_HEADERS})
set_target_properties(graft_window PROPERTIES AUTOMOC ON)

add_executable(onnx-graft)
graft_sources(onnx-graft . cli)
target_link_libraries(onnx-graft PRIVATE graft_window)
target_precompile_headers(onnx-graft PRIVATE ${GRAFT_COMMON_HEADERS})
target_compile_definitions(onnx-graft PRIVATE GRAFT_VERSION="${PROJECT_VERSION}")

add_executable(onnx-graft-runtime helpers/runtime_main.cpp)
target_link_libraries(onnx-graft-runtime PRIVATE graft_runtime_engine graft_language)

add_executable(onnx-graft-layout helpers/layout_main.cpp)
target_link_libraries(onnx-graft-layout PRIVATE graft_layout_engine)

add_executable(onnx-graft-player helpers/player_main.cpp)
target_link_libraries(onnx-graft-player PRIVATE Qt6::Multimedia)

add_dependencies(onnx-graft onnx-graft-runtime onnx-graft-layout onnx-graft-player)
