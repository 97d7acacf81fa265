keymaze_library(pitfalls USES keymaze::maze)
keymaze_tests(pitfalls keymaze::pitfalls keymaze::reference)
