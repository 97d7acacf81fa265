find_package(nlohmann_json REQUIRED)

keymaze_library(explain USES keymaze::maze keymaze::pitfalls
                PRIVATE keymaze::solver nlohmann_json::nlohmann_json)
foreach(file page.html page.css replay.css dom.js replay.js sprites.js terrain.js board.js
             layers.js story.js narration.js player.js main.js)
  string(MAKE_C_IDENTIFIER ${file} name)
  keymaze_embed(keymaze_explain ${name} page/${file})
endforeach()

keymaze_tests(explain keymaze::explain keymaze::reference nlohmann_json::nlohmann_json)
if(KEYMAZE_BUILD_TESTS)
  add_test(NAME explain.lesson
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/lesson_test.sh $<TARGET_FILE:keymaze>)
endif()
