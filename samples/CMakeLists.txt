# A game needs the runtime and nothing else, and may do without exceptions and RTTI.
add_executable(headless headless/main.cpp)
target_link_libraries(headless PRIVATE kiln::runtime)
target_compile_options(headless PRIVATE -fno-exceptions -fno-rtti)

find_package(fmt REQUIRED)
kiln_sources(sources asset_maker)
add_executable(asset_maker ${sources})
target_link_libraries(asset_maker PRIVATE kiln_runtime_internals fmt::fmt PkgConfig::stb)

add_test(NAME samples_assets_are_fresh
         COMMAND sh -ec "mkdir -p assets; \"$0\" assets; diff -r assets \"$1\""
                 $<TARGET_FILE:asset_maker> ${CMAKE_CURRENT_SOURCE_DIR}/starter/assets)
add_test(NAME samples_starter_plays
         COMMAND sh -ec "\"$0\" build \"$1\" -o packs --cache-dir cache; \"$2\" packs/starter.kpak"
                 $<TARGET_FILE:kiln> ${CMAKE_CURRENT_SOURCE_DIR}/starter
                 $<TARGET_FILE:headless>)
