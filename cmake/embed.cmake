# Builds files into a program, so that it needs none beside it.

if(CMAKE_SCRIPT_MODE_FILE)
  set(rows "")
  foreach(name IN LISTS FILES)
    file(READ ${FOLDER}/${name} digits HEX)
    string(LENGTH "${digits}" size)
    math(EXPR size "${size} / 2")
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${digits}")
    string(APPEND rows "    {\"${name}\", {\"${escaped}\", ${size}}},\n")
  endforeach()
  file(WRITE ${OUTPUT} "#include \"source/embedded.h\"
std::span<const kiln::EmbeddedFile> kiln::${FUNCTION}() {
  static constexpr EmbeddedFile files[] = {\n${rows}  };
  return files;
}\n")
  return()
endif()

# Gives `target` the definition of `function`, which source/embedded.h declares, with every file
# below `folder` but snapshots, and what a build or the generator leaves there.
function(kiln_embed target function folder)
  set(folder ${PROJECT_SOURCE_DIR}/${folder})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
  list(FILTER files EXCLUDE REGEX "^(baked|snapshots|\\.kiln)/|\\.schema\\.json$")
  list(TRANSFORM files PREPEND ${folder}/ OUTPUT_VARIABLE inputs)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  add_custom_command(
    OUTPUT ${output} DEPENDS ${inputs} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DFOLDER=${folder} "-DFILES=${files}"
            -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
  target_sources(${target} PRIVATE ${output})
endfunction()
