# What `cmake --install` installs. docs/install.md lists it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Builds that, and none of the tests.
add_custom_target(installable)
add_dependencies(installable kiln_runtime)

set_property(TARGET kiln_runtime PROPERTY EXPORT_NAME runtime)
install(TARGETS kiln_runtime EXPORT kiln INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY runtime_loader/include/kiln TYPE INCLUDE)
install(FILES LICENSE NOTICES.md README.md TYPE DOC)

if(KILN_BUILD_COMPILER)
  add_dependencies(installable kiln)
  install(TARGETS kiln EXPORT kiln)
  install(TARGETS kiln-import)
  install(DIRECTORY docs samples TYPE DOC PATTERN .kiln EXCLUDE PATTERN baked EXCLUDE)
endif()

if(TARGET kiln_shell_files)
  add_dependencies(installable kiln_shell_files)
  set(shell ${PROJECT_BINARY_DIR}/shell)
  install(FILES ${shell}/kiln.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${shell}/kiln.bash RENAME kiln
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES ${shell}/_kiln DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
  install(FILES ${shell}/kiln.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/kiln)
install(EXPORT kiln NAMESPACE kiln:: FILE kiln-targets.cmake DESTINATION ${package_folder})
configure_file(cmake/kiln-config.cmake.in package/kiln-config.cmake @ONLY)
# A program that was written against a release works with every later one.
write_basic_package_version_file(${PROJECT_BINARY_DIR}/package/kiln-config-version.cmake
                                 COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/package/kiln-config.cmake
              ${PROJECT_BINARY_DIR}/package/kiln-config-version.cmake
              cmake/kiln_add_content.cmake cmake/kiln_find_zstd.cmake
        DESTINATION ${package_folder})

# Installs the system's copy of a licence as licenses/NAME, or else adds it to `missing_licenses`.
function(kiln_install_license name file)
  if(EXISTS ${file})
    file(REAL_PATH ${file} file)
    install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licenses RENAME ${name})
  else()
    set(missing_licenses ${missing_licenses} ${file} PARENT_SCOPE)
  endif()
endfunction()

# These libraries are compiled into ours, so their licences go along. NOTICES.md has the rest.
set(missing_licenses "")
kiln_install_license(Apache-2.0 /usr/share/common-licenses/Apache-2.0)
kiln_install_license(highway /usr/share/doc/libhwy-dev/copyright)
kiln_install_license(xxhash /usr/share/doc/libxxhash-dev/copyright)
if(KILN_BUILD_COMPILER)
  kiln_install_license(cli11 /usr/share/doc/libcli11-dev/copyright)
  kiln_install_license(draco /usr/share/doc/libdraco-dev/copyright)
  kiln_install_license(assimp /usr/share/doc/libassimp-dev/copyright)
  kiln_install_license(fmt /usr/share/doc/libfmt-dev/copyright)
  kiln_install_license(nlohmann-json /usr/share/doc/nlohmann-json3-dev/copyright)
  kiln_install_license(stb /usr/share/doc/libstb-dev/copyright)
  kiln_install_license(tinygltf /usr/share/doc/libtinygltf-dev/copyright)
  kiln_install_license(tinyobjloader /usr/share/doc/libtinyobjloader-dev/copyright)
  kiln_install_license(meshoptimizer /usr/share/doc/libmeshoptimizer-dev/copyright)
endif()

if(TARGET kiln_shell_files AND PROJECT_IS_TOP_LEVEL)
  include(cmake/package.cmake)
endif()
