# Most of a build goes on the standard library's templates, once for each file. So each folder is
# compiled as one unit, but for the files that have been edited in this checkout: the scripts list
# those in build/edited-files, and each then rebuilds alone in a few seconds.
option(KEYMAZE_QUICK_FIRST_BUILD "Compile each folder as one unit" ON)

set(keymaze_edited_files)
set(edited_list ${PROJECT_SOURCE_DIR}/build/edited-files)
if(KEYMAZE_QUICK_FIRST_BUILD AND EXISTS ${edited_list})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${edited_list})
  file(STRINGS ${edited_list} keymaze_edited_files)
  list(TRANSFORM keymaze_edited_files PREPEND ${PROJECT_SOURCE_DIR}/)
endif()

cmake_host_system_information(RESULT memory_mib QUERY TOTAL_PHYSICAL_MEMORY)
if(EXISTS /sys/fs/cgroup/memory.max)
  file(STRINGS /sys/fs/cgroup/memory.max container_bytes REGEX "^[0-9]+$")
  if(container_bytes)
    math(EXPR memory_mib "${container_bytes} >> 20")
  endif()
endif()

# Until a file is edited, an optimised program is compiled apart from the libraries, as only two
# units. That is quicker, and is all that `scripts/run` needs, but the two take 4 GB between them.
set(keymaze_program_in_two_units OFF)
if(KEYMAZE_QUICK_FIRST_BUILD AND NOT keymaze_edited_files AND CMAKE_BUILD_TYPE STREQUAL Release
   AND memory_mib GREATER 6000)
  set(keymaze_program_in_two_units ON)
endif()

function(keymaze_build_quickly target)
  if(NOT KEYMAZE_QUICK_FIRST_BUILD)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  set_source_files_properties(${keymaze_edited_files} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  # GCC collects its garbage often, to stay small. A folder needs about 1 GB without that. And each
  # folder is no header, whatever the warning for a header's private types may think.
  target_compile_options(${target} PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1000000 -Wno-subobject-linkage>)
endfunction()

# keymaze_merged_library(NAME FOLDERS folder... SOURCES file...): some of these folders' sources once
# more, as one unit. The folders' own targets give the warnings, and enforce which may use which.
function(keymaze_merged_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;SOURCES")
  list(TRANSFORM arg_SOURCES PREPEND ${PROJECT_SOURCE_DIR}/)
  add_library(${name} OBJECT ${arg_SOURCES})
  keymaze_build_quickly(${name})
  set_target_properties(${name} PROPERTIES CXX_EXTENSIONS OFF EXPORT_COMPILE_COMMANDS OFF)
  target_compile_features(${name} PUBLIC cxx_std_20)
  target_compile_options(${name} PRIVATE -w $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=4000000>)
  foreach(folder IN LISTS arg_FOLDERS)
    set(own keymaze_${folder})
    target_include_directories(${name} PUBLIC $<TARGET_PROPERTY:${own},INTERFACE_INCLUDE_DIRECTORIES>
                                       PRIVATE $<TARGET_PROPERTY:${own},INCLUDE_DIRECTORIES>)
    target_compile_definitions(${name} PRIVATE $<TARGET_PROPERTY:${own},COMPILE_DEFINITIONS>)
    get_target_property(uses ${own} LINK_LIBRARIES)
    list(FILTER uses EXCLUDE REGEX "^keymaze::")
    target_link_libraries(${name} PRIVATE ${uses})
  endforeach()
endfunction()

# Gives PROGRAM every folder's sources: in one unit those where a run spends its time, and in
# another, lightly optimised, the rest.
function(keymaze_link_two_units program)
  set(folders ${libraries} ${program_folders})
  set(rest)
  foreach(folder IN LISTS folders)
    get_target_property(sources keymaze_${folder} SOURCES)
    list(TRANSFORM sources PREPEND ${folder}/)
    list(APPEND rest ${sources})
  endforeach()
  set(hot ${rest})
  list(FILTER hot INCLUDE REGEX "^(maze|reference|solver|pitfalls|properties)/|^cli/solve.cpp")
  list(FILTER hot EXCLUDE REGEX
       "^maze/(dialect_file/|built_in|prose)|^properties/(mutation/|properties|enumerate)")
  list(REMOVE_ITEM rest ${hot})
  keymaze_merged_library(keymaze_searches FOLDERS ${folders} SOURCES ${hot})
  keymaze_merged_library(keymaze_commands FOLDERS ${folders} SOURCES ${rest})
  keymaze_optimise_lightly(keymaze_commands)
  target_link_libraries(${program} PRIVATE keymaze_searches keymaze_commands)
endfunction()

# For code that takes no time worth measuring: it waits for other programs, or draws a picture.
# Debugging builds keep their own flags.
function(keymaze_optimise_lightly)
  foreach(target IN LISTS ARGN)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
  endforeach()
endfunction()
