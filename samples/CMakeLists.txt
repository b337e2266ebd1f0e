# A game needs the runtime and nothing else, and may do without exceptions and RTTI.
add_executable(headless headless/main.cpp)
target_link_libraries(headless PRIVATE kiln::runtime)
target_compile_options(headless PRIVATE -fno-exceptions -fno-rtti)

find_package(fmt REQUIRED)
kiln_sources(sources asset_maker)
add_executable(asset_maker ${sources})
target_link_libraries(asset_maker PRIVATE kiln_runtime_internals fmt::fmt PkgConfig::stb)

add_test(NAME samples_assets_are_fresh
         COMMAND sh -ec "\"$0\" made; cd made; for folder in */assets; do diff -r $folder \"$1/$folder\"; done"
                 $<TARGET_FILE:asset_maker> ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME samples_starter_plays
         COMMAND sh -ec "\"$0\" build \"$1\" -o packs --cache-dir cache; \"$2\" packs/starter.kpak"
                 $<TARGET_FILE:kiln> ${CMAKE_CURRENT_SOURCE_DIR}/starter
                 $<TARGET_FILE:headless>)

# A game with types of its own reads them through a header that is made from its schemas.
set(project ${CMAKE_CURRENT_SOURCE_DIR}/own_types)
set(header ${CMAKE_CURRENT_BINARY_DIR}/generated/game_types.h)
add_custom_command(OUTPUT ${header} COMMAND kiln schema ${project} --header ${header} VERBATIM
                   DEPENDS kiln ${project}/types/game.yaml ${project}/layout.lock)
add_executable(own_types own_types/main.cpp ${header})
target_include_directories(own_types PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(own_types PRIVATE kiln::runtime)
target_compile_options(own_types PRIVATE -fno-exceptions -fno-rtti)

add_test(NAME samples_own_types_plays
         COMMAND sh -ec "\"$0\" build \"$1\" -o packs --cache-dir cache; \"$2\" packs/own_types.kpak"
                 $<TARGET_FILE:kiln> ${project} $<TARGET_FILE:own_types>)
set_property(TEST samples_own_types_plays PROPERTY PASS_REGULAR_EXPRESSION
             "wisp: 30 health, [45] motes\n  1 Ember, 0.20 kg, rare\n  12 Coin, 0.01 kg\n")

file(GLOB projects CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(project IN LISTS projects)
  cmake_path(GET project PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
