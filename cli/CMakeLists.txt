find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)

keymaze_library(cli
  USES keymaze::check
  PRIVATE keymaze::judge keymaze::explain CLI11::CLI11 nlohmann_json::nlohmann_json pugixml::pugixml)
target_compile_definitions(keymaze_cli PRIVATE KEYMAZE_VERSION="${PROJECT_VERSION}")

add_executable(keymaze main.cpp)
keymaze_set_warnings(keymaze)
target_link_libraries(keymaze PRIVATE keymaze::cli)
set_target_properties(keymaze PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

keymaze_tests(cli keymaze::cli nlohmann_json::nlohmann_json pugixml::pugixml)
if(KEYMAZE_BUILD_TESTS)
  # The mistakes seen in published solutions, each in a small program, from source to verdict.
  add_test(NAME cli.real_mistakes
           COMMAND ${PROJECT_SOURCE_DIR}/scripts/zoo /real- --keymaze $<TARGET_FILE:keymaze>)
endif()
