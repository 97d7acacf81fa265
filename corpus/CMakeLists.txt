if(NOT KEYMAZE_BUILD_TESTS)
  return()
endif()

add_executable(corpus_case corpus_case.cpp)
keymaze_set_warnings(corpus_case)
target_link_libraries(corpus_case PRIVATE keymaze::check keymaze::reference)

# Dropping in mazes/DIALECT/NAME.in and NAME.ans adds a test.
file(GLOB inputs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/mazes mazes/*/*.in)
foreach(input IN LISTS inputs)
  add_test(NAME corpus.${input} COMMAND corpus_case ${CMAKE_CURRENT_SOURCE_DIR}/mazes/${input})
endforeach()
