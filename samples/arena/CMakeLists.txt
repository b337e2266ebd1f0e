# A game on SDL2 and OpenGL 3.3. Of Kiln it needs only `kiln::runtime` and `kiln_add_content`.
find_package(PkgConfig REQUIRED)
pkg_check_modules(arena_libraries REQUIRED IMPORTED_TARGET sdl2 epoxy stb)
find_package(glm REQUIRED)

kiln_add_content(arena_content PROJECT .)
get_target_property(baked arena_content KILN_OUTPUT_DIRECTORY)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_executable(arena ${sources})
add_dependencies(arena arena_content)
target_link_libraries(arena PRIVATE kiln::runtime PkgConfig::arena_libraries glm::glm)
target_compile_options(arena PRIVATE -fno-exceptions -fno-rtti)
target_compile_definitions(arena PRIVATE ARENA_PACK="${baked}/arena.kpak")

kiln_unite_targets()  # Only for a quicker build.
