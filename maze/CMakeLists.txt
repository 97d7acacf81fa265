keymaze_library(maze)
keymaze_tests(maze keymaze::maze)
