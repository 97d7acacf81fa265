find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(keymaze_bench ${sources})
keymaze_set_warnings(keymaze_bench)
target_link_libraries(keymaze_bench PRIVATE
  keymaze::solver keymaze::reference fmt::fmt benchmark::benchmark
  $<TARGET_NAME_IF_EXISTS:keymaze_properties> $<TARGET_NAME_IF_EXISTS:keymaze_check>)
