add_executable(onnx-graft-runtime helpers/runtime_main.cpp)
target_link_libraries(onnx-graft-runtime PRIVATE graft_runtime_engine)

add_executable(onnx-graft-layout helpers/layout_main.cpp)
target_link_libraries(onnx-graft-layout PRIVATE graft_layout_engine)
