find_package(hwy REQUIRED)

keymaze_library(solver USES keymaze::maze)
# Only Highway's headers are used: loading libhwy.so calibrates a timer, which takes 4 ms.
get_target_property(highway_headers hwy::hwy INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(keymaze_solver SYSTEM PRIVATE ${highway_headers})
keymaze_tests(solver keymaze::solver keymaze::reference)
