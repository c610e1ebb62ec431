# Each library sees only those below it, and none sees widgets.

add_library(graft_graph STATIC)
graft_sources(graft_graph base base/platform graph ipc ops)
target_link_libraries(graft_graph PUBLIC Qt6::Core Threads::Threads)
target_precompile_headers(graft_graph PRIVATE ${GRAFT_COMMON_HEADERS})

add_library(graft_model STATIC)
graft_sources(graft_model formula io annotations tokenizer sound runtime inputs answers losses inspect layout gradients verify diff measure files passes
    passes/clean passes/contrib passes/convert passes/edit passes/explain passes/quantize passes/shapes passes/simplify passes/training
    training explain origin playground recovery)
target_link_libraries(graft_model PUBLIC graft_graph Qt6::Gui PRIVATE PkgConfig::Zip PkgConfig::Sound) # Gui for QImage
target_precompile_headers(graft_model PRIVATE ${GRAFT_COMMON_HEADERS})

add_library(graft_document STATIC)
graft_sources(graft_document document document/live lessons)
target_link_libraries(graft_document PUBLIC graft_model Qt6::Gui) # for QUndoStack
target_precompile_headers(graft_document PRIVATE ${GRAFT_COMMON_HEADERS})
set_target_properties(graft_document PROPERTIES AUTOMOC ON)

# Graft's catalogues, and Qt's own for its standard buttons and dialogs.
add_library(graft_language STATIC)
graft_sources(graft_language base/language)
target_link_libraries(graft_language PUBLIC Qt6::Core)
file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_lrelease(graft_language TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled_catalogues OPTIONS -silent)
foreach(catalogue IN LISTS catalogues)
    string(REGEX REPLACE ".*/graft_(.*)\\.ts" "qtbase_\\1.qm" name "${catalogue}")
    if(EXISTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/${name}")
        configure_file("${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/${name}" "${name}" COPYONLY)
        list(APPEND compiled_catalogues "${CMAKE_CURRENT_BINARY_DIR}/${name}")
    endif()
endforeach()
qt_add_resources(graft_language translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled_catalogues})

# The insides of the two helper programs. Nothing else links ONNX, ONNX Runtime or Graphviz.
add_library(graft_runtime_engine STATIC)
graft_sources(graft_runtime_engine runtime/engine)
target_link_libraries(graft_runtime_engine PUBLIC graft_graph PRIVATE graft_onnx graft_onnxruntime)
target_compile_definitions(graft_runtime_engine PRIVATE ORT_API_MANUAL_INIT) # the user may choose another library
# So that the loops of the training kernels are vectorized, and use fused multiply-adds.
target_compile_options(graft_runtime_engine PRIVATE -fopenmp-simd -fno-math-errno -fno-trapping-math -ffp-contract=fast)
target_precompile_headers(graft_runtime_engine PRIVATE ${GRAFT_COMMON_HEADERS} <onnx/onnx_pb.h> <onnx/defs/schema.h>)

add_library(graft_layout_engine STATIC)
graft_sources(graft_layout_engine layout/engine)
target_link_libraries(graft_layout_engine PUBLIC graft_graph PRIVATE PkgConfig::Graphviz "${GRAFT_DOT_PLUGIN}")
