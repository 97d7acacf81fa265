# `cmake --install` and `cpack`: the program, the libraries with their headers, and the manual.
include(CMakePackageConfigHelpers)

list(TRANSFORM libraries PREPEND keymaze_ OUTPUT_VARIABLE library_targets)
install(TARGETS keymaze_all ${library_targets} EXPORT keymaze-targets)
foreach(folder IN LISTS libraries)
  install(DIRECTORY ${folder}/include/ TYPE INCLUDE)
endforeach()
if(KEYMAZE_BUILD_PROGRAM)
  install(TARGETS keymaze)
endif()
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC PATTERN __pycache__ EXCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/keymaze)
write_basic_package_version_file(keymaze-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT keymaze-targets NAMESPACE keymaze:: DESTINATION ${package_folder})
install(FILES cmake/keymaze-config.cmake ${PROJECT_BINARY_DIR}/keymaze-config-version.cmake
        DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The keymaze authors")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3, libfmt-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, librapidcheck-dev")
include(CPack)
