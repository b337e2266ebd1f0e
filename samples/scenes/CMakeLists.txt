# Five scenes as action sequences, in C++ and in YAML. tests/scenes/ plays them too.
add_library(scenes_game STATIC scenes.cpp script.cpp)
target_include_directories(scenes_game PUBLIC .)
target_link_libraries(scenes_game PUBLIC kiln::runtime)
target_compile_options(scenes_game PRIVATE -fno-exceptions -fno-rtti)

add_executable(scenes main.cpp)
target_link_libraries(scenes PRIVATE scenes_game)
target_compile_options(scenes PRIVATE -fno-exceptions -fno-rtti)

add_test(NAME samples_scenes_play COMMAND scenes)
set_property(TEST samples_scenes_play PROPERTY PASS_REGULAR_EXPRESSION "all five scenes are over")
