# Benchmarks use only the public API, on content that is baked with them. `./dev bench` runs them.
add_executable(models_bench models_bench.cpp)
target_compile_definitions(models_bench PRIVATE KILN_PROGRAM="$<TARGET_FILE:kiln>")
add_dependencies(models_bench kiln)

add_custom_target(benchmarks)
add_dependencies(benchmarks models_bench)

# Each of these writes its own content, and bakes it with the compiler.
file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  if(NOT TARGET ${name})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE kiln::runtime)
    target_compile_definitions(${name} PRIVATE KILN_PROGRAM="$<TARGET_FILE:kiln>"
                               KILN_STARTER="${PROJECT_SOURCE_DIR}/samples/starter")
    add_dependencies(${name} kiln)
    add_dependencies(benchmarks ${name})
  endif()
endforeach()
target_compile_definitions(particles_bench PRIVATE KILN_EFFECTS="${CMAKE_CURRENT_SOURCE_DIR}/particles")

# libyaml's bare parse is the floor of a check.
find_package(PkgConfig REQUIRED)
pkg_check_modules(libyaml REQUIRED IMPORTED_TARGET yaml-0.1)
target_link_libraries(compile_bench PRIVATE PkgConfig::libyaml)

# osgParticle runs beside Kiln where it is installed.
target_sources(headline_bench PRIVATE osg_peer.cpp)
pkg_check_modules(OSG_PARTICLE QUIET IMPORTED_TARGET openscenegraph-osgParticle)
if(OSG_PARTICLE_FOUND)
  target_link_libraries(headline_bench PRIVATE PkgConfig::OSG_PARTICLE)
  target_compile_definitions(headline_bench PRIVATE KILN_WITH_OSG)
endif()
