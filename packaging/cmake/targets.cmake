find_program(GRAFT_CCACHE ccache)
if(GRAFT_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without these settings ccache gives up on every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros "${GRAFT_CCACHE}")
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold GRAFT_HAS_MOLD)
if(GRAFT_HAS_MOLD)
    add_link_options(-fuse-ld=mold)
endif()
add_link_options(LINKER:--as-needed)

add_compile_options(-Wall -Wextra)
if(GRAFT_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
endif()
if(GRAFT_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)
include_directories("${PROJECT_SOURCE_DIR}")

# graft_sources(<target> <folder>...) gives a target the sources of whole folders, so that a new file needs no entry.
# Each folder is compiled as one unit, except in the debug preset.
function(graft_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
        target_sources(${target} PRIVATE ${sources})
        string(MAKE_C_IDENTIFIER "${folder}" group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

set(GRAFT_COMMON_HEADERS <algorithm> <functional> <map> <memory> <optional> <set> <string> <unordered_map>
    <unordered_set> <variant> <vector> <QCoreApplication> <QJsonObject> <QStringList>)
set(GRAFT_WIDGET_HEADERS <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit> <QMouseEvent>
    <QPainter> <QPushButton> <QTreeWidget> <QUndoStack>)
