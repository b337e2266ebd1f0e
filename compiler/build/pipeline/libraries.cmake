# Only libcurl's headers: it is loaded when a shared cache is first asked for something.
pkg_check_modules(libcurl REQUIRED libcurl)
target_include_directories(kiln_compiler PRIVATE ${libcurl_INCLUDE_DIRS})
target_link_libraries(kiln_front PRIVATE ${CMAKE_DL_LIBS})
