# The program in bin/, its helpers in libexec/onnx-graft/, and the libraries that came from the conda prefix in
# lib/onnx-graft/. These places are fixed, since the program finds the rest from where it lies.
set(linux_files "${PROJECT_SOURCE_DIR}/packaging/linux")
cmake_path(GET GRAFT_DOT_PLUGIN PARENT_PATH dot_plugin_folder)
set_target_properties(onnx-graft-runtime PROPERTIES INSTALL_RPATH "$ORIGIN/../../lib/onnx-graft")
set_target_properties(onnx-graft-layout PROPERTIES INSTALL_RPATH "${dot_plugin_folder}")

install(TARGETS onnx-graft DESTINATION bin)
install(TARGETS onnx-graft-runtime onnx-graft-layout onnx-graft-player DESTINATION libexec/onnx-graft)
install(CODE "set(prefix [[${GRAFT_PREFIX}]])")
install(CODE [[
    # The loader's own answer: CMake's search gives up when the system has another version of the same library.
    execute_process(COMMAND ldd "$<TARGET_FILE:onnx-graft-runtime>" OUTPUT_VARIABLE needed COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCHALL "=> [^\n]+ \\(" needed "${needed}")
    foreach(library IN LISTS needed)
        string(REGEX REPLACE "^=> (.*) \\($" "\\1" library "${library}")
        cmake_path(IS_PREFIX prefix "${library}" NORMALIZE is_private)
        if(is_private)
            cmake_path(NORMAL_PATH library)
            file(INSTALL "${library}" DESTINATION "${CMAKE_INSTALL_PREFIX}/lib/onnx-graft" FOLLOW_SYMLINK_CHAIN)
        endif()
    endforeach()
]])

install(FILES "${linux_files}/onnx-graft.desktop" DESTINATION share/applications)
install(FILES "${linux_files}/org.onnx_graft.Graft.metainfo.xml" DESTINATION share/metainfo)
install(FILES "${linux_files}/mime.xml" DESTINATION share/mime/packages RENAME onnx-graft.xml)
install(FILES "${linux_files}/onnx-graft.1" DESTINATION share/man/man1)
install(FILES "${linux_files}/completion.bash" DESTINATION share/bash-completion/completions RENAME onnx-graft)
install(FILES "${linux_files}/completion.zsh" DESTINATION share/zsh/vendor-completions RENAME _onnx-graft)
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/graft.svg" DESTINATION share/icons/hicolor/scalable/apps RENAME onnx-graft.svg)
install(FILES "${PROJECT_SOURCE_DIR}/README.md" "${linux_files}/copyright" DESTINATION share/doc/onnx-graft)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" "${PROJECT_SOURCE_DIR}/resources/examples" DESTINATION share/doc/onnx-graft)
