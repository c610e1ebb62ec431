add_library(graft_widgets STATIC)
graft_sources(graft_widgets common plots canvas help dialogs tensors panels answers run teach train deploy)
target_link_libraries(graft_widgets PUBLIC graft_document Qt6::Widgets PRIVATE Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(graft_widgets PRIVATE ${GRAFT_COMMON_HEADERS} ${GRAFT_WIDGET_HEADERS})
set_target_properties(graft_widgets PROPERTIES AUTOMOC ON)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg" "${PROJECT_SOURCE_DIR}/resources/examples/*"
    "${PROJECT_SOURCE_DIR}/resources/lessons/*")
qt_add_resources(graft_widgets resources PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${resources})

# The manual keeps its folders, so that the links between its pages work in the program too.
file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/CHANGELOG.md"
    "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/how-to/*.md" "${PROJECT_SOURCE_DIR}/docs/images/*")
qt_add_resources(graft_widgets manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})
