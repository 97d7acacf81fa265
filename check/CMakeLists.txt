keymaze_library(check USES keymaze::maze)
