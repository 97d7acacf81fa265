keymaze_library(reference USES keymaze::maze)
keymaze_tests(reference keymaze::reference)
