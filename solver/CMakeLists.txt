keymaze_library(solver USES keymaze::maze)
keymaze_tests(solver keymaze::solver keymaze::reference)
