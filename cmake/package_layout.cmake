# CPack runs this between installing the files and packing them.
if(CPACK_KILN_MISSING_LICENSES)
  list(JOIN CPACK_KILN_MISSING_LICENSES "\n  " files)
  message(FATAL_ERROR "A package must carry these licences, which this system lacks:\n  ${files}")
endif()

# Debian has its own places for some files.
if(CPACK_GENERATOR STREQUAL "DEB")
  set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
  file(COPY_FILE ${share}/doc/kiln/LICENSE ${share}/doc/kiln/copyright)
  execute_process(COMMAND gzip -9n ${share}/man/man1/kiln.1 COMMAND_ERROR_IS_FATAL ANY)
endif()
