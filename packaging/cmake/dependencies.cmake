# Where packaging/dev installs ONNX and ONNX Runtime. A system that has recent versions of both needs no such prefix.
if(DEFINED ENV{GRAFT_PREFIX})
    set(graft_default_prefix "$ENV{GRAFT_PREFIX}")
elseif(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(graft_default_prefix "$ENV{XDG_CACHE_HOME}/onnx-graft/deps")
else()
    set(graft_default_prefix "$ENV{HOME}/.cache/onnx-graft/deps")
endif()
set(GRAFT_PREFIX "${graft_default_prefix}" CACHE PATH "A conda prefix with ONNX and ONNX Runtime")

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Multimedia Svg PrintSupport LinguistTools)
find_package(QCustomPlotQt6 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Graphviz REQUIRED IMPORTED_TARGET libgvc libcgraph)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(Sound REQUIRED IMPORTED_TARGET sndfile samplerate)
find_library(GRAFT_DOT_PLUGIN gvplugin_dot_layout HINTS ${Graphviz_LIBRARY_DIRS} PATH_SUFFIXES graphviz REQUIRED)

list(APPEND CMAKE_PREFIX_PATH "${GRAFT_PREFIX}")
find_package(Protobuf CONFIG REQUIRED)
find_package(ONNX 1.17 REQUIRED)
find_package(onnxruntime 1.23 REQUIRED)

add_library(graft_onnx INTERFACE)
target_link_libraries(graft_onnx INTERFACE ONNX::onnx ONNX::onnx_proto protobuf::libprotobuf)

# Under a sanitizer, Abseil's containers would have another layout here than inside the libraries.
target_compile_definitions(graft_onnx INTERFACE $<$<BOOL:${GRAFT_SANITIZE}>:NDEBUG NDEBUG_SANITIZER>)

# conda-forge's libraries need their own C++ runtime, which is newer than the system compiler's.
get_target_property(graft_onnx_library ONNX::onnx LOCATION)
cmake_path(REPLACE_FILENAME graft_onnx_library "libstdc++.so.6" OUTPUT_VARIABLE graft_onnx_stdlib)
if(EXISTS "${graft_onnx_stdlib}")
    target_link_libraries(graft_onnx INTERFACE "${graft_onnx_stdlib}")
endif()

find_path(GRAFT_ORT_INCLUDE_DIR onnxruntime_cxx_api.h PATH_SUFFIXES onnxruntime onnxruntime/core/session REQUIRED)
add_library(graft_onnxruntime INTERFACE)
target_link_libraries(graft_onnxruntime INTERFACE onnxruntime::onnxruntime)
target_include_directories(graft_onnxruntime SYSTEM INTERFACE "${GRAFT_ORT_INCLUDE_DIR}")
