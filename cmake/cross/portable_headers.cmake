# The host's header-only libraries serve any platform, but lie among headers that do not. So they
# are linked into a folder of their own.
set(KILN_PORTABLE_HEADERS ${CMAKE_BINARY_DIR}/portable_headers)
file(MAKE_DIRECTORY ${KILN_PORTABLE_HEADERS})
foreach(name doctest fmt hwy nlohmann xxhash.h)
  file(CREATE_LINK /usr/include/${name} ${KILN_PORTABLE_HEADERS}/${name} SYMBOLIC)
endforeach()
set(CMAKE_INCLUDE_PATH ${KILN_PORTABLE_HEADERS})
